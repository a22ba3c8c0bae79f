"""What a pilot becomes inside a ProtoMech."""

from collections.abc import Iterator
from dataclasses import replace

from characters.gear.rules.book import ARMORED_TYPES
from characters.health.rules.shapes import Build, Shape
from characters.health.rules.tactical import TacticalArmor
from characters.protomechs.rules.house import BOARDING
from characters.sheet.rules import Gait
from combat.fighters.rules.cockpits import ABOARD, Cockpit
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.paces import Pace
from combat.fighters.rules.stance import HELD, MOUNTED, Status
from combat.personal.rules.budget import Cost
from core.advice import Advice, breach
from core.dice.modifiers import Modifier, explained
from core.errors import Conflict

VERY_LARGE = 3
BOOSTED, FERAL, LADEN = "myomer booster", "feralize", "protomech load"  # the keys of statuses
IN_THE_MACHINE = Status("In a ProtoMech", ABOARD)
BOOSTING, FERALIZED = Status("Booster on", BOOSTED), Status("On Feralize", FERAL)
ENDS_OUTSIDE = (ABOARD, BOOSTED, LADEN)


def at_the_controls(fighter: Fighter) -> Cockpit:
    if not (cockpit := fighter.piloted):
        raise Conflict(f"{fighter.name} is not in a ProtoMech.")
    return cockpit


def embodied(fighter: Fighter) -> Fighter:
    """Its size, speed, weapons and armor stand in for theirs. It has no way to crawl or swim."""
    if not (cockpit := fighter.piloted):
        return fighter
    frame = cockpit.frame
    boosted = frame.myomer_booster and fighter.stance.status(BOOSTED) is not None
    movement = {
        Gait.WALK: frame.walk_m,
        Gait.RUN: frame.run_m,
        Gait.SPRINT: frame.sprint_m(boosted=boosted),
        Gait.EVADE: frame.run_m,
        **({Gait.JUMP: frame.jump_m} if frame.jump_m else {}),
    }
    paces = {Gait.FLY: Pace(explained(Modifier("Gliding MP", frame.glide_m)))} if frame.glide_m else {}
    shell = TacticalArmor(frame.name, frame.armor_left, (frame.bar,) * len(ARMORED_TYPES))
    guns = (
        Arm(None, gun.name, gun.damage, False, cockpit.gunnery, ranges=gun.ranges, shots_left=gun.shots_left)
        for gun in frame.guns
    )
    return replace(
        fighter,
        suit=None,
        stealth=(),
        size=VERY_LARGE,
        movement=movement | {gait: pace.why.value for gait, pace in paces.items()},
        paces=paces,
        arms=tuple(guns),
        body=replace(fighter.body, tactical=shell, shape=Shape(Build.UNIFORM), hands=()),
    )


def is_free_to_board(fighter: Fighter) -> bool:
    return not (fighter.suit or fighter.stance.every(MOUNTED, HELD))


def cost_of_boarding(fighter: Fighter) -> Cost:
    return Cost(fighter.health.house[BOARDING])


def load(kg: int) -> Status:
    return Status(f"Carrying {kg:,} kg", LADEN, kg)


def overloading(fighter: Fighter, kg: int) -> Iterator[Advice]:
    frame = at_the_controls(fighter).frame
    if kg > frame.lifts_kg:
        limit = f"can lift {frame.lifts_kg:,} kg" if frame.hands else "has no hands to lift with"
        yield breach("Lifting", f"{frame.name} {limit}.")


def hands_full(fighter: Fighter) -> Iterator[Advice]:
    if fighter.piloted and fighter.stance.status(LADEN):
        yield breach("Lifting", f"{fighter.name} must put the load down before using a weapon.")


def overreaching(fighter: Fighter, metres: int) -> Iterator[Advice]:
    if metres > (most := at_the_controls(fighter).leap_m):
        yield breach("Leaping", f"{fighter.name} can leap {most} m, not {metres}.")


def bad_climb(fighter: Fighter, rise_m: int) -> Iterator[Advice]:
    cockpit = at_the_controls(fighter)
    if not cockpit.frame.hands:
        yield breach("Climbing", f"{cockpit.frame.name} has no hands to climb with.")
    elif abs(rise_m) > cockpit.climb.value:
        yield breach("Climbing", f"{fighter.name} can climb {cockpit.climb.value} m in a turn, not {abs(rise_m)}.")
    if fighter.stance.gait:
        yield breach("Movement", f"{fighter.name} has already moved this turn.")
    if fighter.stance.status(LADEN):
        yield breach("Climbing", f"{fighter.name} must put the load down first.")
