"""The wording that a fighter's page and its printed sheet share."""

from combat.battlelords.fighters.rules.chances import BRACKET_ENDS
from combat.battlelords.fighters.rules.fighter import Fighter, Matrix, Weapon
from core.spelling import counted

BRACKET_RANGES = [f"{end} m" for end in BRACKET_ENDS]


def states(fighter: Fighter) -> list[str]:
    out = "Dead" if fighter.dead else "Unconscious" if fighter.unconscious else ""
    return list(filter(None, [out, "Addicted" if fighter.addicted else ""]))


def weapon(of: Weapon) -> str:
    figures = {
        "Damage": of.damage,
        "ROF": f"{of.rate_of_fire}/{of.period}" if of.period > 1 else of.rate_of_fire,
        "MN": of.malfunction,
        "SS": of.system_shock,
        "Parry": of.parry,
        "IR": of.integrity_reduction,
        "Enc": of.encumbrance,
        "Skill:": of.skill or None,
    }
    return " · ".join(f"{label}\N{NO-BREAK SPACE}{value}" for label, value in figures.items() if value is not None)


def load(of: Weapon) -> str:
    return "" if of.rounds is None else f"{of.rounds} of {of.quantity} rounds"


def matrix(of: Matrix) -> str:
    parts = [
        f"Bracket {of.bracket}",
        f"{counted(of.generation_time, 'segment')} to generate",
        f"{of.range_m} m" if of.range_m else "Touch",
        of.damage and f"{of.damage} damage",
        of.boost and f"+{of.boost} for each extra point",
        of.resisted_by and f"{of.resisted_by.label} survival resists",
        of.duration,
        of.area,
        of.effect,
    ]
    return " · ".join(str(part) for part in parts if part)
