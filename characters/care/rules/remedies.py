"""Medipacks, stimpatches and wound patches."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from characters.gear.rules.book import ITEMS, Item
from characters.health.rules.ailments import AILMENTS
from characters.health.rules.hero import TOP_LEVEL
from characters.health.rules.injuries import inflict
from characters.health.rules.vitality import Health
from characters.health.rules.wounds import strain
from characters.stats.rules.book import NORMAL_HUMAN
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach, note
from core.rulebook.tables import Row, read_table

MEDIPACK, STIMPATCH, WOUND_PATCH = "medipack", "stimpatch", "wound-patch"
STAUNCHING = ("combat-medipack", "clan-lssu")  # their figures are unknown, and so are a medipack's


@dataclass(frozen=True, slots=True)
class Remedy:
    kind: str
    level: int
    items: tuple[Item, ...]
    fatigue: int
    heals: int
    strength: int
    addiction: int
    trueborn_addiction: int
    staunches: bool = False

    @property
    def summary(self) -> str:
        effect = {
            MEDIPACK: f"Sheds {-self.fatigue} fatigue, ends stun, and eases injury by {self.strength} for 15 minutes.",
            STIMPATCH: f"Sheds {-self.fatigue} fatigue, and gives +{self.strength} to stay conscious.",
            WOUND_PATCH: f"Heals {self.heals} damage, but deals {self.fatigue} fatigue and stuns.",
        }[self.kind]
        return f"{effect} Stops bleeding." if self.staunches else effect


def _remedy(row: Row) -> Remedy:
    names = ("fatigue", "heals", "strength", "addiction", "trueborn_addiction")
    figures: dict[str, Any] = {name: row.integer(name) for name in names}
    return Remedy(row["kind"], row.integer("level"), tuple(ITEMS[key] for key in row.split("items")), **figures)


REMEDIES = read_table(Path(__file__).parent.parent / "data" / "remedies.csv", _remedy)
BY_ITEM = {item.key: remedy for remedy in REMEDIES for item in remedy.items}


def remedy_for(item: Item, patient: Health) -> Remedy | None:
    """An item works at its own level or at the patient's Hero level, whichever is higher."""
    if not (own := BY_ITEM.get(item.key)):
        return None
    level = max(own.level, _allowed_level(own, patient))
    remedy = next(each for each in REMEDIES if (each.kind, each.level) == (own.kind, level))
    return replace(remedy, staunches=item.key in STAUNCHING)


def dosed(patient: Health, remedy: Remedy) -> Health:
    now, dose = patient.condition, inflict(AILMENTS[remedy.kind], remedy.strength)
    if remedy.kind == WOUND_PATCH:
        healed = patient.now(damage=max(0, now.damage - remedy.heals), stunned=True)
        return replace(strain(healed, fatigue=remedy.fatigue).after, injuries=(*patient.injuries, dose))
    eased = patient.now(fatigue=max(0, now.fatigue + remedy.fatigue), stunned=now.stunned and remedy.kind != MEDIPACK)
    eased = eased.now(bleeding=now.bleeding and not remedy.staunches)
    return replace(eased, injuries=(*(each for each in patient.injuries if not each.is_a(remedy.kind)), dose))


def objections(patient: Health, remedy: Remedy) -> Iterator[Advice]:
    if remedy.level > _allowed_level(remedy, patient):
        yield breach("Hero Mode", f"This item is of level {remedy.level}, which the house rules do not allow here.")
    most = patient.present_body if remedy.level == TOP_LEVEL else 1
    if remedy.kind == WOUND_PATCH and sum(each.is_a(WOUND_PATCH) for each in patient.injuries) >= most:
        yield breach("Wound patch", f"No more than {most} a day should do any good.")


def addiction(remedy: Remedy, patient: Profile) -> Advice:
    trueborn = patient.phenotype is not NORMAL_HUMAN
    strength = remedy.trueborn_addiction if trueborn else remedy.addiction
    others = "" if trueborn else f" ({remedy.trueborn_addiction} for a trueborn)"
    return note("Addiction", f"It is addictive, at Drug Strength {strength}{others}. The GM calls any check.")


def _allowed_level(remedy: Remedy, patient: Health) -> int:
    hero = patient.hero
    return {MEDIPACK: hero.medipack, STIMPATCH: hero.stimpatch, WOUND_PATCH: hero.wound_patch}[remedy.kind]
