"""Flying on prosthetic wings, and sprinting on leg MASC."""

from collections.abc import Iterator
from dataclasses import replace

from characters.sheet.rules import Gait
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implant_motion import NO_SPEED, flight_of
from characters.stats.rules.implants import NATURAL_LIMBS
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.paces import Pace
from combat.fighters.rules.stance import Status
from core.advice import Advice, breach, note
from core.spelling import listing

WINGED, MASC, MASC_COOLING = "winged", "masc", "masc cooling"  # the keys of statuses
GLIDING, POWERED = Status("Gliding", WINGED), Status("Flying under power", WINGED, value=1)
LAUNCH_M = 3
MASC_STRAIN = -3


def shape(fighter: Fighter) -> Fighter:
    """Wings give a pace only while they are spread, so that a roof is still something to stand on.

    In a suit or a cockpit, neither they nor leg MASC nor built-in weapons are of any use.
    """
    if fighter.is_enclosed:
        return replace(fighter, arms=tuple(arm for arm in fighter.arms if not arm.built_in))
    if fighter.stance.status(MASC):
        fighter = replace(fighter, movement={**fighter.movement, Gait.SPRINT: 2 * fighter.movement[Gait.SPRINT]})
    if fighter.stance.status(WINGED):
        pace = pace_of(fighter, powered=is_powered(fighter))
        return replace(fighter, paces={Gait.FLY: pace}, movement={**fighter.movement, Gait.FLY: pace.why.value})
    return fighter


def is_powered(fighter: Fighter) -> bool:
    status = fighter.stance.status(WINGED)
    return status is not None and status.value == POWERED.value


def pace_of(fighter: Fighter, *, powered: bool) -> Pace:
    """Without thrust it falls back on gliding, which climbs at half speed."""
    if (flight := flight_of(fighter.implants, fighter.health.house, fighter.stance.world)) is None:
        return Pace(NO_SPEED)
    return (
        Pace(flight.powered, climb_percent=100)
        if powered and flight.powered.value
        else Pace(flight.glide, climb_percent=50)
    )


def launch_advice(fighter: Fighter) -> Iterator[Advice]:
    if fighter.stance.elevation_m < LAUNCH_M and not fighter.stance.status(WINGED):
        yield breach("Wings", f"Taking off takes a leap from {LAUNCH_M} m or more above the ground.")


def masc_statuses(turn: int) -> tuple[Status, Status]:
    return (
        Status("Leg MASC", MASC, modifier=MASC_STRAIN, last_turn=turn),
        Status("Leg MASC recovering", MASC_COOLING, last_turn=turn + 1),
    )


def masc_advice(fighter: Fighter) -> Iterator[Advice]:
    if fighter.stance.status(MASC_COOLING):
        yield breach("Leg MASC", "It can be used only every other turn.")
    if fighter.implants.has(Kind.TRIPLE_STRENGTH):
        yield breach("Leg MASC", "It does not work with Triple-Strength Myomer.")


def limb_advice(fighter: Fighter) -> Iterator[Advice]:
    implants = fighter.implants
    if fighter.body.tactical and (bulky := [each.name for each in implants.in_the_way]):
        yield note("Extra limbs", f"{listing(bulky)} must come off before a cockpit or battle armor.")
    if fighter.stance.status(WINGED):
        yield note("Wings", f"The legs of {fighter.name} are limp or locked until they land, as a Complex action.")
    elif implants.has(Kind.EXTRA_LIMB) and not fighter.is_enclosed:
        text = f"{fighter.name} can use {NATURAL_LIMBS} of {implants.limbs} limbs this turn. The rest lock or go limp."
        yield note("Extra limbs", text)
