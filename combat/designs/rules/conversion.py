"""How each location of a three-dice record was arrived at, in words."""

from combat.designs.rules.blueprint import Blueprint, Kind, Section
from combat.designs.rules.record import STRUCTURE, Location, Plate, plates


def workings(blueprint: Blueprint) -> dict[Location, str]:
    return {
        at: f"{_points(blueprint, at, plate)} {_thickness(blueprint, at, plate)}"
        for at, plate in plates(blueprint).items()
    }


def _points(blueprint: Blueprint, location: Location, plate: Plate) -> str:
    if blueprint.kind is not Kind.MECH:
        return f"{plate.points} {'troopers' if blueprint.kind is Kind.INFANTRY else 'points'}, as entered."
    armor = {section: blueprint.armor.get(section, 0) for section in Section}
    frame = STRUCTURE[blueprint.tons]
    inside = f"{frame.center_torso} + {frame.side_torso}"
    if location is Location.TORSO:
        outside = f"{armor[Section.CENTER_TORSO]} + {max(armor[Section.LEFT_TORSO], armor[Section.RIGHT_TORSO])}"
        return f"Center and one side: ¾ of armor {outside} and structure {inside}, rounded down, is {plate.points}."
    if location is Location.REAR:
        outside = f"{armor[Section.CENTER_REAR]} + {max(armor[Section.LEFT_REAR], armor[Section.RIGHT_REAR])}"
        return f"¾ of rear armor {outside} and half of structure {inside}, rounded down, is {plate.points}."
    points = armor[Section(location)]
    return f"Armor {points} and structure {plate.points - points} make {plate.points}."


def _thickness(blueprint: Blueprint, location: Location, plate: Plate) -> str:
    if blueprint.kind is Kind.INFANTRY:
        return f"Thickness {plate.thickness} from their body armor."
    if location is Location.REAR:
        return f"Thickness {plate.thickness}, one less than the front."
    return f"Thickness {plate.thickness} at {blueprint.tons} tons."
