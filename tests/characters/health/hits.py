"""Blows that land on a sheet, with no database."""

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow, land
from core.dice.roller import Roller
from tests.characters.support import item, profile, sheet_for

PASSED = dict.fromkeys(("consciousness", "bleeding", "knockdown", "grip"), (6, 6, 6, 6, 6)) | {"dazed": 1}


def victim(*gear, xp=None, state=None, **house):
    """BOD and WIL are 8, so that most hits leave them standing."""
    person = profile({"BOD": 800, "WIL": 800} | (xp or {}), **house)
    return sheet_for(person, *(item(name, equipped=True) for name in gear), **state or {})


def strike(sheet, damage="0B/4", blow=None, **dice):
    ap, bd = damage.split("/")
    dealt = Damage(int(ap[:-1]), DamageType(ap[-1]), int(bd.rstrip("D")), "D" * bd.endswith("D"))
    return land(Blow(dealt, **blow or {}), sheet.body, Roller(PASSED | dice))


def rolled(impact):
    return {result.roll.name: result for result in impact.harm.checks}


def terms(check):
    return {term.label: term.value for term in check.modifiers}
