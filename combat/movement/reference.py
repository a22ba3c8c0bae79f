from characters.sheet.rules import RUNNING_M, Gait
from combat.movement.rules.gaits import COSTS
from combat.movement.rules.moves import CROUCHING, EXTRA_PER_METRE, LEAPS, STANDING_UP
from combat.personal.rules.budget import Cost
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic

TABLES = Tables(Topic.COMBAT, __file__)

RATES = {
    Gait.WALK: "STR + RFL",
    Gait.RUN: f"Walk + {RUNNING_M} + Running",
    Gait.SPRINT: "Run × 2",
    Gait.EVADE: "As a run",
    Gait.CRAWL: "Walk ÷ 4",
    Gait.CLIMB: "Walk ÷ 2 + Climbing",
    Gait.SWIM: "Walk + Swimming",
}


@TABLES.built(
    "movement",
    "Movement",
    "Gait",
    "Metres in a turn",
    "Action",
    note="Divisions round up. Untrained, climbing and swimming are halved, rounded down, and take a Complex action.",
)
def _movement(house: HouseRules) -> Rows:
    return [(gait.capitalize(), rate, COSTS.get(gait, Cost.SIMPLE)) for gait, rate in RATES.items()]


@TABLES.built("terrain", "Terrain and posture", "Going", "Extra metres")
def _terrain(house: HouseRules) -> Rows:
    yield from ((f"Each metre of {ground} ground", extra) for ground, extra in EXTRA_PER_METRE.items() if extra)
    yield "Each metre up or down", 1
    yield from ((f"Leaping {way}", extra) for way, extra in LEAPS.items())
    yield "Crouching", CROUCHING
    yield "Standing up", STANDING_UP
