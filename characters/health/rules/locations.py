"""Where a blow lands: by the core book's table, or by the Companion's two steps."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from characters.health.rules.anatomy import DATA, SITES, Angle, BodyPart, Side, Site
from core.dice.roller import SIDES, Roller
from core.rulebook.tables import Row, read_table
from core.spelling import listing

SHIFTS = {Angle.LEFT: -1, Angle.RIGHT: 1}
OUT_OF_REACH = {Angle.ABOVE: (BodyPart.LEG, BodyPart.FOOT), Angle.BELOW: (BodyPart.HEAD,)}
LEFT_UP_TO, CHEST_UP_TO = 3, 4
MULTIPLE, SEVERS_AT = 6, 3
AIMED_AREAS = {
    BodyPart.HEAD: "head",
    BodyPart.CHEST: "upper torso",
    BodyPart.ABDOMEN: "lower torso",
    BodyPart.ARM: "upper arm",
    BodyPart.HAND: "lower arm",
    BodyPart.LEG: "upper leg",
    BodyPart.FOOT: "lower leg",
}
AREA_PARTS = {area: part for part, area in AIMED_AREAS.items()} | {"lower arm": BodyPart.ARM, "lower leg": BodyPart.LEG}


@dataclass(frozen=True, slots=True)
class Area:
    core: str
    expanded: str
    side: Side | None


@dataclass(frozen=True, slots=True)
class Spot:
    """A row of a location table, with the effects of standard damage and those of fatigue."""

    site: Site
    multiplier: Fraction
    wound: tuple[str, ...] = ()
    fatigue: tuple[str, ...] = ()
    place: str = ""  # a creature's own word for the site, with its side


@dataclass(frozen=True, slots=True)
class Location:
    name: str  # in words that follow "in the"
    spots: tuple[Spot, ...]
    side: Side | None = None
    times: int = 1

    @property
    def part(self) -> BodyPart:
        return self.spots[0].site.part

    @property
    def multiplier(self) -> Fraction:
        return self.times * sum((spot.multiplier for spot in self.spots), Fraction())

    @property
    def severs(self) -> bool:
        return self.times == SEVERS_AT and not self.part.is_torso


def _area(row: Row) -> tuple[int, Area]:
    return row.integer("roll"), Area(row["core"], row["expanded"], Side(row["side"]) if row["side"] else None)


def _table(name: str) -> dict[str, dict[int, Spot]]:
    table: dict[str, dict[int, Spot]] = {}

    def add(row: Row) -> None:
        spot = Spot(SITES[row["site"]], Fraction(row["multiplier"]), row.split("wound"), row.split("fatigue"))
        table.setdefault(row["area"], {}).update(dict.fromkeys(map(int, row.split("rolls")), spot))

    read_table(DATA / name, add)
    return table


AREAS = dict(read_table(DATA / "hit_areas.csv", _area))
CORE, EXPANDED = _table("core_locations.csv"), _table("expanded_locations.csv")


def unrolled(aimed_at: BodyPart | None) -> Location:
    """Without hit locations, a place decides only which armor is met."""
    return Location(aimed_at or "", (Spot(SITES[aimed_at or BodyPart.CHEST], Fraction(1)),))


def by_core_table(roller: Roller, angle: Angle, aimed_at: BodyPart | None) -> Location:
    area = None if aimed_at else _roll_area(roller, angle, SHIFTS.get(angle, 0))
    name = area.core if area else str(aimed_at)
    if name == "torso":
        name = BodyPart.CHEST if roller.single("location_torso") <= CHEST_UP_TO else BodyPart.ABDOMEN
    spots = CORE[name]
    spot = spots[roller.single("location_detail") if len(spots) > 1 else 1]
    side = _side(roller, angle, area, (spot,))
    return Location(SITES[name].on(side), (spot,), side)


def in_two_steps(
    roller: Roller, angle: Angle, aimed_at: BodyPart | None, modifier_at: Callable[[BodyPart], int]
) -> Location:
    area = None if aimed_at else _roll_area(roller, angle, 0)
    name = area.expanded if area else AIMED_AREAS[BodyPart(str(aimed_at))]
    faces = [min(max(1, roller.single("location_detail") + modifier_at(AREA_PARTS[name])), SIDES)]
    times = 1
    if faces == [MULTIPLE]:
        faces = [roller.single("location_detail") for _ in range(2)]
        times += faces.count(MULTIPLE)
        while set(faces) == {MULTIPLE}:
            faces.append(roller.single("location_detail"))
    spots = tuple(EXPANDED[name][face] for face in faces if face != MULTIPLE)
    side = _side(roller, angle, area, spots)
    return Location(listing(list(dict.fromkeys(spot.site.on(side) for spot in spots))), spots, side, times)


def lingering(site: Site, wound: str) -> tuple[str, ...]:
    """The fatigue effects that share a row with a wound."""
    spots = (spot for area in EXPANDED.values() for spot in area.values())
    return next((spot.fatigue for spot in spots if spot.site == site and wound in spot.wound), ())


def _roll_area(roller: Roller, angle: Angle, shift: int) -> Area:
    """A result that the angle makes unlikely is rolled again, once."""

    def rolled() -> Area:
        return AREAS[min(max(min(AREAS), roller.roll("location").total + shift), max(AREAS))]

    first = rolled()
    return rolled() if first.core in OUT_OF_REACH.get(angle, ()) else first


def _side(roller: Roller, angle: Angle, area: Area | None, spots: tuple[Spot, ...]) -> Side | None:
    if area and area.side:
        return area.side
    if not any(spot.site.paired for spot in spots):
        return None
    return Side.LEFT if roller.single("location_side") + SHIFTS.get(angle, 0) <= LEFT_UP_TO else Side.RIGHT
