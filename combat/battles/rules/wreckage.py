"""Points and criticals on a machine's record."""

from combat.battles.rules.harm import Picker
from combat.designs.rules.blueprint import Role, Section
from combat.designs.rules.parts import Part, System
from combat.designs.rules.record import STRUCTURE, TORSO_SHARE, Location
from combat.machines.rules.condition import VITAL_LOCATIONS, VITAL_SYSTEMS, Condition, Loss

# From the least to the most that a pilot would hate to lose. What is not listed matters less than any of them.
WORTH = (
    *(System.HAND, Role.HEAT_SINK, Role.JUMP_JET, System.LIFE_SUPPORT, System.LOWER_ARM, System.UPPER_ARM),
    *(System.FOOT, System.LOWER_LEG, System.UPPER_LEG, System.DRIVE, System.SHOULDER, Role.WEAPON, System.SENSORS),
    *(System.HIP, System.CREW, System.ENGINE, System.GYRO, Role.AMMUNITION, System.COCKPIT),
)
SIDE_TORSOS = (Section.LEFT_TORSO, Section.RIGHT_TORSO)
# From the board game. It is the gun that explodes, and its slugs are inert.
GAUSS_BLASTS = {
    "clan-ap-gauss-rifle": 3,
    "light-gauss-rifle": 16,
    **dict.fromkeys(("gauss-rifle", "clan-gauss-rifle", "silver-bullet-gauss-rifle"), 20),
    "heavy-gauss-rifle": 25,
    "improved-heavy-gauss-rifle": 30,
}


def damaged(condition: Condition, location: Location, points: int, *, transfers: bool) -> tuple[Condition, int]:
    """With how many of the points passed inwards."""
    over = max(0, points - condition.points_left(location)) if transfers and location not in VITAL_LOCATIONS else 0
    return condition.after(Loss.DAMAGE, location, points).after(Loss.DAMAGE, core_of(condition), over), over


def core_of(condition: Condition) -> Location:
    return next(each for each in (Location.TORSO, Location.BODY, Location.SQUAD) if each in condition.plates)


def blast(condition: Condition, part: Part) -> int:
    """The damage of a critical on it. CASE in a side torso holds that to what the side adds to the record's torso."""
    fitting, blueprint = part.fitting, condition.blueprint
    if not (fitting and fitting.weapon and condition.works(part)):
        return 0
    if fitting.role is Role.WEAPON:
        points = GAUSS_BLASTS.get(fitting.weapon.key, 0)
    else:
        points = 0 if "gauss" in fitting.weapon.name.lower() else condition.shots_in(part) * fitting.weapon.full_damage
    if fitting.section in SIDE_TORSOS and is_cased(condition, part):
        side = blueprint.armor.get(fitting.section, 0) + STRUCTURE[blueprint.tons].side_torso
        return min(points, int(side * TORSO_SHARE))
    return points


def worst_bin(condition: Condition) -> Part | None:
    live = [part for part in condition.fitted(Role.AMMUNITION) if blast(condition, part)]
    return max(live, key=lambda part: blast(condition, part), default=None)


def is_cased(condition: Condition, part: Part) -> bool:
    """CASE keeps a blast within its limb or side torso. Clan 'Mechs are built with it."""
    blueprint, section = condition.blueprint, part.fitting and part.fitting.section
    return blueprint.clan or any("CASE" in each.name.upper() for each in blueprint.fittings if each.section is section)


def pickable(condition: Condition, location: Location) -> list[Part]:
    """What a critical can still be spent on there. The rear shares the torso's parts."""
    where = Location.TORSO if location is Location.REAR else location
    return [part for part in condition.parts.values() if part.location is where and condition.works(part)]


def is_fatal(condition: Condition, part: Part) -> bool:
    """Whether one more critical on it would be the end of the machine."""
    return part.system in VITAL_SYSTEMS and condition.lost(Loss.CRITICAL, part.key) + 1 >= part.hits_to_wreck


def picked_for(picker: Picker, condition: Condition, location: Location) -> Part | None:
    """What a player who did not say would likely have picked."""

    def worth(part: Part) -> tuple[bool, int, int]:
        what = Role.AMMUNITION if blast(condition, part) else part.system or (part.fitting and part.fitting.role)
        harmless = what is Role.AMMUNITION and not blast(condition, part)
        rank = WORTH.index(what) if what in WORTH and not harmless else -1
        firepower = part.fitting.weapon.full_damage if part.fitting and part.fitting.weapon else 0
        return is_fatal(condition, part), rank, blast(condition, part) or firepower

    return (max if picker is Picker.FIRER else min)(pickable(condition, location), key=worth, default=None)
