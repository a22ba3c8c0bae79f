from django.http import HttpResponse

from combat.battlelords.armory.figures import BRACKETS
from combat.battlelords.basics.rules.kinds import Hazard, Location
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import chances, power
from combat.battlelords.fighters.rules.fighter import Armor, Fighter, Weapon
from combat.battlelords.fighters.selectors import fighter_of
from combat.battlelords.sheets import lines
from core.files.pdf import pdf_response
from core.spelling import signed


def fighter_sheet(row: Battlelord, paper: str = "a4") -> HttpResponse:
    """Chances are printed even below 0 and above 100, since modifiers are still to be added by hand."""
    fighter = fighter_of(row)
    data = {
        "title": row.name,
        "lead": " · ".join([row.campaign.name, *lines.states(fighter)]),
        "figures": _figures(fighter),
        "bonuses": _bonuses(fighter),
        "brackets": lines.BRACKET_RANGES,
        "weapons": [_weapon(fighter, each) for each in fighter.weapons],
        "locations": [_location(fighter, each) for each in Location],
        "armor": [_armor(each) for each in fighter.armor],
        "survival": [(each.label, f"{chances.survival(fighter, each).value}%", "") for each in Hazard],
        "skills": [
            (name, str(level), f"{chances.skill_check(fighter, name).value}%") for name, level in fighter.skills.items()
        ],
        "matrices": [(each.name, str(power.cost(fighter, each)), lines.matrix(each)) for each in fighter.matrices],
        "criticals": [
            (each.effect, each.location.label, "Treated" if each.treated else signed(each.penalty))
            for each in fighter.criticals
        ],
        "notes": row.notes,
    }
    return pdf_response("battlelord.typ", data, paper=paper, name=row.name, files={})


def _figures(fighter: Fighter) -> list[tuple[str, str, str]]:
    temporary = f"{fighter.temporary_damage} temporary damage" if fighter.temporary_damage else ""
    return [
        ("Body Points", f"{fighter.body_points_left} / {fighter.body_points}", temporary),
        ("System Shock", f"{fighter.system_shock}%", f"Constitution {fighter.constitution}"),
        ("Initiative", signed(fighter.initiative_modifier), "on d10, lowest first"),
        ("Sprint", f"{fighter.sprint} m", "in a segment"),
        ("Power Points", f"{fighter.power_points_left} / {fighter.power_points}", f"bracket {fighter.energy_bracket}"),
        ("Encumbrance", str(fighter.encumbrance.value), ""),
    ]


def _bonuses(fighter: Fighter) -> str:
    hand = "by skill" if fighter.hand_attack_bonus is None else signed(fighter.hand_attack_bonus)
    return (
        f"Unarmed attack {chances.unarmed_attack(fighter).value}% · Hand attack bonus {hand} · "
        f"Parry bonus {signed(fighter.parry_bonus)} · Attribute bonus {signed(fighter.attribute_bonus)} · "
        f"IQ modifier {signed(fighter.iq_modifier)}"
    )


def _weapon(fighter: Fighter, weapon: Weapon) -> list[str]:
    checks = (chances.attack(fighter, weapon, bracket) for bracket in BRACKETS)
    about = " · ".join(filter(None, [lines.weapon(weapon), lines.load(weapon), weapon.fault]))
    return [weapon.name, about, *(f"{check.value}%" if check else "–" for check in checks)]


def _location(fighter: Fighter, location: Location) -> tuple[str, ...]:
    if not (cover := fighter.cover(location)):
        return location.label, "None", "", "", ""
    left = f"{cover.integrity} / {cover.full_integrity}", f"{cover.absorption} / {cover.full_absorption}"
    return location.label, cover.name, str(cover.threshold), *left


def _armor(piece: Armor) -> tuple[str, ...]:
    rolls = ", ".join(f"{hazard.label} {chance}%" for hazard, chance in piece.survival.items())
    return piece.name, "Worn" if piece.worn else "Carried", str(piece.encumbrance), rolls
