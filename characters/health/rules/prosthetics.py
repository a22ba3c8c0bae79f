"""What implants put in the way of a blow: dermal armor, wings, a tail and extra limbs."""

from dataclasses import dataclass, replace

from characters.gear.rules.book import DamageType
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.armor import Plate, best_plate
from characters.health.rules.locations import Location
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant, Implants
from core.dice.roller import SIDES, Roller

WINGS_UP_TO = 4
TAIL_FROM, LONG_TAIL_FROM = 5, 4


@dataclass(frozen=True, slots=True)
class Graze:
    """A hit that wings or a tail took in their wearer's place."""

    implant: Implant
    points: int  # never more than 1

    @property
    def place(self) -> str:
        return "wings" if self.implant.is_a(Kind.WINGS) else "tail"


def dermal_plates(implants: Implants) -> tuple[Plate, ...]:
    return (Plate(None, "Dermal armor", implants.bar, ("full",), lasting=True),) if implants.bar else ()


def in_the_way(implants: Implants, part: BodyPart, angle: Angle, roller: Roller) -> Implant | None:
    """A tail has its chance before wings, which would otherwise take every hit to the back."""
    behind = angle is Angle.BEHIND
    if behind and part is BodyPart.ABDOMEN and (tail := implants.first(Kind.TAIL)):
        least = LONG_TAIL_FROM if tail.is_a(Kind.LONG_TAIL) else TAIL_FROM
        if roller.single("location_tail") >= least:
            return tail
    if (wings := implants.first(Kind.WINGS)) is None:
        return None
    if part is BodyPart.ARM:
        return wings if behind or roller.single("location_limb") <= WINGS_UP_TO else None
    return wings if behind and part.is_torso else None


def own_bar(implant: Implant, against: DamageType) -> tuple[Plate | None, int]:
    plates = [Plate(None, implant.name, entry.bar, ("full",), lasting=True) for entry in implant.entries if entry.bar]
    return best_plate(plates, BodyPart.CHEST, against)


def among_limbs(implants: Implants, location: Location, roller: Roller) -> Location:
    """A hit on a limb falls at random among all of that sort and side. One that is metal takes no injury."""
    if not (location.part.is_limb and location.side):
        return location
    legs = not location.part.is_upper_limb
    other_side = "left" if location.side == "right" else "right"
    extra = [
        each
        for each in implants.working(Kind.EXTRA_LIMB)
        if each.is_leg == legs and other_side not in each.part.lower()
    ]
    struck = (roller.single("location_limb") - 1) * (len(extra) + 1) // SIDES if extra else 0
    if not struck:
        return location
    spots = tuple(replace(spot, wound=(), fatigue=()) for spot in location.spots)
    return replace(location, name=f"extra {location.side} {'leg' if legs else 'arm'}", spots=spots, times=1)
