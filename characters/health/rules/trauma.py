"""What a hit does at its location, beyond its damage."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.health.rules.ailments import KINDS, Mark
from characters.health.rules.anatomy import BodyPart
from characters.health.rules.injuries import Injuries, Injury, at_site
from characters.health.rules.locations import Location

SHATTERED_BY = 3  # hits on one arm or hand


@dataclass(frozen=True, slots=True)
class Trauma:
    injuries: Injuries = ()
    passing: tuple[str, ...] = ()  # effects that are settled at once, such as "dazed"
    fatal: bool = False

    def has(self, mark: Mark) -> bool:
        return any(injury.has(mark) for injury in self.injuries)

    @property
    def mechanical(self) -> "Trauma":
        """All that is left of it in something with no nerves or blood."""
        return Trauma(tuple(injury for injury in self.injuries if injury.is_a("wounded")))

    @property
    def words(self) -> tuple[str, ...]:
        seen = [each.replace("-", " ") for each in ("dazed", "internal-damage") if each in self.passing]
        return (*(injury.name.lower() for injury in self.injuries), *seen, *(["beheaded"] if self.fatal else []))


def trauma_at(location: Location, earlier: Injuries, points: int, *, standard: bool) -> Trauma:
    """Standard damage reads a row's wound effects, and fatigue alone its fatigue effects."""
    effects = [(spot, each) for spot in location.spots for each in (spot.wound if standard else spot.fatigue)]
    severs = standard and location.severs
    if severs and location.part.is_limb:
        effects.append((location.spots[0], "severed"))
    fresh = (at_site(kind, spot.site, points, location.side, spot.place) for spot, kind in effects if kind in KINDS)
    return Trauma(
        tuple(each for injury in fresh for each in complicated(injury, earlier)),
        tuple(kind for _, kind in effects if kind not in KINDS),
        fatal=severs and location.part is BodyPart.HEAD,
    )


def complicated(injury: Injury, earlier: Injuries) -> Iterator[Injury]:
    """The injury with whatever it brings on, or what it turns into on top of earlier ones."""
    site = injury.ailment.site
    if site and injury.is_a("wounded") and site.part.is_upper_limb:
        here = [each for each in earlier if (each.ailment.site, each.side) == (site, injury.side)]
        if any(each.has(Mark.USELESS) for each in here):
            return
        if sum(each.is_a("wounded") for each in here) + 1 >= SHATTERED_BY:
            injury = at_site("shattered", site, injury.points, injury.side, injury.place)
    yield injury
    if site and injury.has(Mark.INTERNAL_BLEEDING):
        yield at_site("internal-bleeding", site, injury.points, injury.side, injury.place)
