from combat.battles.rules import fate, heat, unit, wreckage
from combat.battles.rules.footing import STAGGERING, UPRIGHT_TN
from combat.battles.rules.house import BATTLES
from combat.battles.rules.turn import TURN, Arm, Phase
from combat.machines.rules.crew import Quality
from core.dice.roller import NATURAL_TWELVE
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.MECHS, __file__)

STANDARD = "The three-dice rules leave this to the standard board game."
PHASES = {
    Phase.MOVE: f"The side without the initiative first, a unit each: {', '.join(arm.plural for arm in Arm)}",
    Phase.FIRE: "All at once. Damage lands as it ends",
    Phase.CLOSE: "Likewise",
    Phase.HALF_MOVE: "Half of the turn's gait, rounded down. Then heat is settled and the initiative changes hands",
}


@TABLES.built("battle-turn", "A turn of a 'Mech battle", "Step", "Rule")
def _turn(house: HouseRules) -> Rows:
    yield from ((phase.label, PHASES[phase]) for phase in TURN)
    yield "Top speed", "Twice the cruising speed, and never backwards. Infantry that run cannot fire"
    yield "Turning", "1 for each 60°. Free for infantry and in a jump"
    yield from ruled_rows(house, *BATTLES.settings)


@TABLES.built(
    "staying-upright",
    "Staying upright",
    "Circumstance",
    "Added to the number",
    note=f"2D6 must reach {UPRIGHT_TN} after {STAGGERING} damage in a phase, a critical or close combat.",
)
def _upright(house: HouseRules) -> Rows:
    yield from ((f"{quality.capitalize()} pilot", signed(quality.modifier)) for quality in Quality)
    yield from ((term.label, signed(term.value)) for term in unit.FOOTING_BY_GAIT.values())
    for each in ("damaged hip, leg or foot actuator", "gyro hit", f"full {STAGGERING} damage after the first"):
        yield f"Each {each}", signed(1)


@TABLES.built("battle-falls", "Where a 'Mech's fall lands", "1D6", "Location", note="A house table.")
def _falls(house: HouseRules) -> Rows:
    return [(face, location.label) for face, location in enumerate(fate.FALLS_ON, 1)]


@TABLES.built(
    "heat-scale", "Heat scale", "From", "Speed", "Fire", "Shutdown", "Explosion", files=["heat"], note=STANDARD
)
def _heat(house: HouseRules) -> Rows:
    for level in heat.HEAT_SCALE[1:]:
        yield level.heat, signed(-level.speed), signed(level.fire), _avoid(level.shutdown), _avoid(level.explosion)


def _avoid(tn: int) -> str:
    return "Certain" if tn > NATURAL_TWELVE else f"Avoid on {tn}+" if tn else ""


@TABLES.built("critical-effects", "What criticals do", "Part", "Effect", note=STANDARD)
def _criticals(house: HouseRules) -> Rows:
    yield "Engine", f"{signed(heat.ENGINE_HEAT)} heat a turn for each hit. The third destroys it"
    yield "Gyro", "The second hit puts the 'Mech down for good"
    yield "Sensors", f"{signed(unit.SENSOR_FIRE)} to fire. The second hit stops all fire"
    yield "Life support", f"The pilot is hurt each turn from heat {min(fate.SCORCHING.values())}"
    yield "Cockpit", "The 'Mech is destroyed"
    yield "Shoulder", f"{signed(unit.SHOULDER_FIRE)} to fire that arm's weapons"
    yield "Upper or lower arm", "+1 each to fire that arm's weapons"
    yield "Hip", "Half speed, rounded up. With every hip hit, none"
    yield "Leg or foot actuator, or a vehicle's drive", "−1 cruising speed each"
    yield "A leg lost", "It falls, and then limps at 1. A quad's first costs only 1"
    yield "Heat sink, jump jet", "One fewer"
    yield "Ammunition", "What is left in the bin explodes, and hurts the pilot"
    yield (
        "Gauss rifle",
        f"It explodes for {wreckage.GAUSS_BLASTS['gauss-rifle']}, or by its size. Its slugs do not",
    )
    yield (
        "CASE",
        "Holds a blast to its limb, or to its side's share of the torso (a house reading)",
    )
    yield "A vehicle's crew", "+1 to fire. The second hit ends it"


@TABLES.built("crew-hits-taken", "A crew with no sheet", "Hits", "Stays conscious on", note=STANDARD)
def _crew(house: HouseRules) -> Rows:
    yield from ((hits, f"{tn}+") for hits, tn in enumerate(fate.STAYS_AWAKE_ON, 1))
    yield len(fate.STAYS_AWAKE_ON) + 1, "Dead"
