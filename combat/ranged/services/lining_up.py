"""From what was typed, the sketch and the last attack to a shot that is ready to roll."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypeVar
from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import Cover, Spot
from combat.personal.rules.attacks import Situation
from combat.personal.services.attacks import Aimed, find_arm
from combat.ranged import abilities, selectors
from combat.ranged.rules import blasts
from combat.ranged.rules.shots import Shot, ShotSetup, Sight
from combat.ranged.rules.volleys import SnapShots
from combat.ranged.selectors import Placed
from core.advice import Advice, note
from core.errors import Invalid
from core.spelling import listing, number, percent

S = TypeVar("S", bound=Shot)


@dataclass(frozen=True)
class Point:
    """What an attack is aimed at: a combatant or the ground, and those whom the user placed around it."""

    seat: Seat | None
    fighter: Fighter
    named: Sequence[Placed] = ()

    @property
    def spot(self) -> Spot | None:
        return self.fighter.stance.spot

    def caught(self, arm: Arm, seats: Iterable[Seat]) -> list[Placed]:
        """Those whom a hit on it strikes."""
        own = [(self.seat, Decimal(0))] if self.seat else []
        if not arm.damage.spreads:
            return own
        placed = {
            each[0].id: each
            for each in (*selectors.around(seats, self.spot, self.fighter.stance.elevation_m), *self.named)
        }
        house = self.fighter.health.house
        others = (each for each in placed.values() if each[0] is not self.seat)
        return own + selectors.nearest_first(each for each in others if blasts.catches(arm, each[1], house))


@dataclass(frozen=True, kw_only=True)
class Lined(Aimed[S]):
    points: Sequence[Point]  # one for each target
    evident: Sequence[Situation] = ()

    @property
    def advice(self) -> tuple[Advice, ...]:
        """With what is worth knowing only before the roll."""
        checks, found = self.attack.checks, list(super().advice)
        if len(checks) > 1:
            names = [f"{point.fighter.name} " for point in self.points] if self.points[1:] else [""] * len(checks)
            each = ", ".join(name + percent(check.chance) for name, check in zip(names, checks, strict=True))
            found.append(note("Odds", f"Roll by roll: {each}."))
        point = self.points[0]
        if others := [each for each in point.caught(self.attack.arm, self.scene.seats) if each[0] is not point.seat]:
            who = listing([f"{seat.name} at {number(metres)} m" for seat, metres in others])
            found.append(note("Splash or blast", f"A hit catches {who}."))
        return tuple(found)


def find_point(
    scene: Scene, seat: Seat, arm: Arm, target_id: UUID | None, spot: Spot | None, caught: Mapping[str, Decimal] | None
) -> Point:
    if (spot or caught) and not arm.damage.spreads:
        raise Invalid(f"{arm.name} has no area or splash effect.", field="x_m" if spot else "caught")
    named = selectors.named(scene, caught or {})
    if target_id and not spot:
        target = scene.seat(target_id, "target")
        return Point(target, target.fighter, named)
    if not (spot or named):
        others = " or a spot, or say who is near the impact" if arm.damage.spreads else ""
        raise Invalid(f"Choose a target{others}.", field="target")
    return Point(None, blasts.ground(seat.fighter, spot), named)


def line_up(
    scene: Scene,
    seat: Seat,
    *,
    kind: type[Shot] = Shot,
    weapon: str = "",
    target_id: UUID | None = None,
    spot: Spot | None = None,
    caught: Mapping[str, Decimal] | None = None,
    **options: Any,
) -> Lined[Shot]:
    arm = find_arm(seat, weapon, melee=False)
    point = find_point(scene, seat, arm, target_id, spot, caught)
    evident = selectors.evident_situations(scene, seat, point.fighter)
    if options.get("sight") is Sight.INDIRECT:
        options["modifiers"] = (*abilities.spotting(scene, seat, arm), *options.get("modifiers", ()))
    shot = kind(seat.fighter, arm, point.fighter, fill_in(seat, point, evident, **options))
    return Lined(scene, seat, point.seat or stand_in(scene, seat), shot, points=[point], evident=evident)


def line_up_snap_shots(scene: Scene, seat: Seat, **options: Any) -> Lined[Shot]:
    return line_up(scene, seat, kind=SnapShots, **options)


def stand_in(scene: Scene, seat: Seat) -> Seat:
    """The target of an attack on the ground. Whoever that strikes, only a GM may type their dice."""
    return Seat(seat.combatant, controlled=scene.by_gm)


def usual_range(seat: Seat, target: Fighter) -> Decimal | None:
    """The last attack's, where the sketch gives none, but no less than the difference in height."""
    stance, last = seat.fighter.stance, seat.combatant.last_range_m
    if stance.distance(target.stance) is not None:
        return None
    rise = Decimal(stance.rise_to(target.stance))
    return rise if rise > (last or 0) else last


def usual_cover(seat: Seat, target: Fighter) -> Cover:
    """The target's own. Off the sketch and without any, that of the last attack if it was on them."""
    last, stance = seat.combatant, target.stance
    unknown = stance.spot is None and stance.cover is Cover.NONE
    return Cover(last.last_cover) if unknown and last.last_cover and last.last_target_id == target.id else stance.cover


def fill_in(
    seat: Seat,
    point: Point,
    evident: Iterable[Situation],
    *,
    situations: Iterable[Situation] = (),
    waived: Sequence[Situation] = (),
    **typed: Any,
) -> ShotSetup:
    usual: dict[str, Any] = {"range_m": usual_range(seat, point.fighter), "cover": usual_cover(seat, point.fighter)}
    usual["veiled"] = point.seat is not None and not point.seat.shows_states
    return ShotSetup(situations=(*(each for each in evident if each not in waived), *situations), **usual | typed)
