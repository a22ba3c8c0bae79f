"""What a suit takes out of a wearer who was never trained for one."""

from characters.sheet.rules import Gait
from characters.suits.rules.book import Grade
from characters.suits.rules.suit import Battlesuit
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import Status
from combat.fighters.rules.suits import JET_GAITS
from core.dice.checks import Check
from core.dice.modifiers import Modifier

ROLL = "exertion"
GRAPPLED = Status("Fought in melee", "suit melee", value=-1)
JOLTED = Status("Struck by heavy weapons", "suit jolt", value=-2)
BY_GAIT = {Gait.RUN: Modifier("Ran", -1), Gait.EVADE: Modifier("Ran", -1), Gait.SPRINT: Modifier("Sprinted", -2)}
ON_JETS = Modifier("Used its jets", -2)
HEAVY_SKILLS = ("support-weapons", "artillery", "gunnery")
MARGIN_FOR_A_POINT = 2


def is_heavy(arm: Arm) -> bool:
    return bool(arm.item and arm.item.weapon and arm.item.weapon.skill.key in HEAVY_SKILLS)


def is_untrained(fighter: Fighter) -> bool:
    return fighter.suit is not None and not fighter.suit_trained


def check_due(fighter: Fighter) -> Check | None:
    """At the end of a turn in which it moved, fought in melee or was struck by heavy weapons."""
    suit, stance, health = fighter.suit, fighter.stance, fighter.health
    strains = [Modifier(each.name, each.value) for each in stance.every(GRAPPLED.key, JOLTED.key)]
    if suit is None or fighter.suit_trained or health.down or not (stance.gait or strains):
        return None
    return health.body_check("Untrained in a suit").plus(
        Modifier("Light power armor", int(suit.grade is Grade.POWER_ARMOR)),
        Modifier("Clan suit", -2 * suit.clan),
        Modifier("Quad suit", 2 * suit.quad),
        *_pace(suit, stance.gait),
        *strains,
        *health.hindrances(attribute="BOD"),
        *fighter.penalties,
    )


def fatigue(margin: int) -> int:
    return max(0, -margin) // MARGIN_FOR_A_POINT


def _pace(suit: Battlesuit, gait: Gait | None) -> list[Modifier]:
    if suit.jet_mp and gait is JET_GAITS[suit.jets]:
        return [ON_JETS]
    return [BY_GAIT[gait]] if gait in BY_GAIT else []
