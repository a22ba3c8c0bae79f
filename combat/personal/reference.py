from combat.fighters.rules.senses import LIGHT
from combat.fighters.rules.stance import Cover
from combat.personal.rules import attacks
from combat.personal.rules.budget import INCIDENTAL_ACTIONS, SIMPLE_ACTIONS, Cost
from combat.personal.rules.house import CONTINUOUS_SHARE, SPRINT_FATIGUE, STUN_STOPS_ACTIONS
from core.rulebook.columns import (
    spans_from,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.COMBAT, __file__)


@TABLES.built("actions", "A turn's actions", "Rule", "Value")
def _actions(house: HouseRules) -> Rows:
    yield "Simple actions", SIMPLE_ACTIONS
    yield "A Complex action takes", f"{Cost.COMPLEX.simple_actions} Simple"
    yield "Incidental actions", INCIDENTAL_ACTIONS
    yield from ruled_rows(house, STUN_STOPS_ACTIONS, SPRINT_FATIGUE, CONTINUOUS_SHARE)


@TABLES.built("cover", "Cover and darkness", "Circumstance", "Modifier")
def _cover(house: HouseRules) -> Rows:
    yield from ((cover.modifier.label, signed(cover.modifier.value)) for cover in Cover if cover.modifier.value)
    yield from ((name, signed(-depth)) for depth, name in enumerate(LIGHT) if depth)


@TABLES.built("attack-movement", "Movement and attacks", "Movement", "Modifier")
def _movement(house: HouseRules) -> Rows:
    yield "Attacker walked", signed(attacks.WALKING)
    yield "Attacker jumped, or flew and is no creature", signed(attacks.JUMPING.value)
    yield "Attacker moved any other way", signed(attacks.RUNNING)
    for step, metres in enumerate(spans_from(attacks.TARGET_SPEEDS_M), 1):
        yield f"Target's metres: {metres}", signed(-step)
    yield f"Target evading, down to {signed(-attacks.WORST_EVASION)}", "−Acrobatics"


@TABLES.built("situations", "Attack situations", "Situation", "Ranged", "Melee", files=["situations"])
def _situations(house: HouseRules) -> Rows:
    yield "From behind", *[signed(attacks.FROM_BEHIND)] * 2
    yield "Target stunned", *[signed(attacks.OFF_GUARD)] * 2
    for each in attacks.SITUATIONS:
        if each.value:
            yield each.name, *(signed(each.value) if each.bears_on(melee=melee) else "" for melee in (False, True))


@TABLES.built("aimed-attacks", "Aimed attacks", "Aimed at", "Modifier")
def _aimed(house: HouseRules) -> Rows:
    for value in dict.fromkeys(attacks.AIMED.values()):
        yield ", ".join(part for part in attacks.AIMED if attacks.AIMED[part] == value).capitalize(), signed(value)
