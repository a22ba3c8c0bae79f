"""Which protection a blow meets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from uuid import UUID

from characters.gear.rules.book import ARMORED_TYPES, DamageType
from characters.gear.rules.kit import THINNER_PARTS, Possession
from characters.gear.rules.specials import specials_of
from characters.health.rules.anatomy import Angle, BodyPart
from characters.health.rules.vitality import Condition

LEAVES_GAPS = "attacker AP +1"  # which comes to the same as a point less BAR


@dataclass(frozen=True, slots=True)
class Plate:
    """One piece of protection."""

    id: UUID | None
    name: str
    bar: tuple[int, ...]
    coverage: tuple[str, ...]
    lasting: bool = False  # hits do not wear it
    behind: bool | None = None  # set where it meets only blows from behind, or only the others


def plates_of(held: Possession) -> Iterator[Plate]:
    """A suit with thinner sleeves or legs is two plates that wear together."""
    if not (held.item.armor and held.bar):
        return
    coverage = held.item.armor.coverage
    for thinner in filter(None, map(THINNER_PARTS.fullmatch, held.item.tags)):
        if thinner["parts"].lower() == "rear":
            continue
        parts = tuple(thinner["parts"].split(" and "))
        worn = (max(0, int(full) - lost) for full, lost in zip(thinner["bar"].split("/"), held.wear, strict=True))
        yield Plate(held.id, held.name, tuple(worn), parts)
        coverage = tuple(each for each in coverage if each not in parts)
    gaps, special = LEAVES_GAPS in held.item.tags, specials_of(held.item.tags)
    if special.rear_bar:
        rear = (max(0, full - lost - gaps) for full, lost in zip(special.rear_bar, held.wear, strict=True))
        yield Plate(held.id, held.name, tuple(rear), coverage, behind=True)
    behind = False if special.rear_bar else special.rear_only or None
    yield Plate(held.id, held.name, tuple(max(0, bar - gaps) for bar in held.bar), coverage, behind=behind)


def facing(plates: Iterable[Plate], angle: Angle) -> list[Plate]:
    return [plate for plate in plates if plate.behind in (None, angle is Angle.BEHIND)]


def natural_plate(bar: Sequence[int], wear: Sequence[int]) -> Plate:
    return Plate(
        None, "Natural armor", tuple(max(0, full - lost) for full, lost in zip(bar, wear, strict=True)), ("full",)
    )


def mended(wear: Sequence[int], before: Condition, after: Condition) -> tuple[int, ...]:
    """Natural armor grows back in step with the wounds under it. What is left of its wear rounds up."""
    if after.damage < before.damage:
        return tuple(-(-lost * after.damage // before.damage) for lost in wear)
    return tuple(lost if after.damage or after.fatigue else 0 for lost in wear)


def best_plate(plates: Iterable[Plate], part: BodyPart, against: DamageType) -> tuple[Plate | None, int]:
    """With its BAR. Layers do not add up."""
    if against not in ARMORED_TYPES:
        return None, 0
    column = ARMORED_TYPES.index(against)
    ratings = ((plate, plate.bar[column]) for plate in plates if {part.coverage, "full"} & set(plate.coverage))
    return max(ratings, key=lambda rated: rated[1], default=(None, 0))


def behind_shield(
    plates: Iterable[Plate], worn: Plate | None, bar: int, against: DamageType
) -> tuple[Plate | None, int]:
    """A shield is one more layer on the arm that holds it, and takes the wear."""
    shields = [plate for plate in plates if "shield" in plate.coverage]
    if not shields or against not in ARMORED_TYPES:
        return worn, bar
    column = ARMORED_TYPES.index(against)
    shield = max(shields, key=lambda plate: plate.bar[column])
    return shield, bar + shield.bar[column]
