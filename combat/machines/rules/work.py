"""What it takes to put a machine right. The jobs have no price: a `Tariff` gives them one, in any currency."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from combat.designs.rules.blueprint import Kind
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location
from combat.machines.rules.condition import VITAL_LOCATIONS, VITAL_SYSTEMS, Condition, Loss
from core.errors import Invalid


class Task(StrEnum):
    PATCH = "patch"
    REBUILD = "rebuild"  # a location with no points left
    REPLACE_TROOPERS = "replace_troopers"
    MEND = "mend"  # a part with criticals
    RELOAD = "reload"


@dataclass(frozen=True, slots=True)
class Job:
    task: Task
    loss: Loss
    place: str  # the key of a location or of a part
    amount: int
    most: int  # what there is to lose there
    name: str
    part: Part | None = None

    @property
    def key(self) -> str:
        return f"{self.loss}:{self.place}"

    @property
    def vital(self) -> bool:
        """It mends something that made the machine a wreck."""
        if self.task is Task.MEND:
            return self.amount == self.most and bool(self.part and self.part.system in VITAL_SYSTEMS)
        return self.task is Task.REBUILD and self.place in VITAL_LOCATIONS


@dataclass(frozen=True, slots=True)
class Price:
    cost: int
    minutes: int


Tariff = Callable[[Job], Price]


@dataclass(frozen=True, slots=True)
class Mending:
    """A job that has been ordered."""

    loss: Loss
    place: str
    amount: int


@dataclass(frozen=True, slots=True)
class Item:
    job: Job
    price: Price


@dataclass(frozen=True, slots=True)
class Estimate:
    items: tuple[Item, ...]

    @property
    def cost(self) -> int:
        return sum(item.price.cost for item in self.items)

    @property
    def minutes(self) -> int:
        return sum(item.price.minutes for item in self.items)

    @property
    def keys(self) -> list[str]:
        return [item.job.key for item in self.items]

    def only(self, keys: Collection[str] | None) -> "Estimate":
        """None chooses everything."""
        if keys is None:
            return self
        if strange := [key for key in keys if key not in self.keys]:
            raise Invalid(f"“{strange[0]}” needs no work, or is in hand already.", field="jobs")
        return Estimate(tuple(item for item in self.items if item.job.key in keys))


def estimate(condition: Condition, tariff: Tariff) -> Estimate:
    return Estimate(tuple(Item(job, tariff(job)) for job in jobs(condition)))


def jobs(condition: Condition) -> Iterator[Job]:
    for location, plate in condition.plates.items():
        if lost := condition.lost(Loss.DAMAGE, location):
            task, name = _plating(condition, location, lost)
            yield Job(task, Loss.DAMAGE, location.value, lost, plate.points, name)
    for task, loss, verb, noun in (
        (Task.MEND, Loss.CRITICAL, "Mend", "critical"),
        (Task.RELOAD, Loss.SHOTS, "Reload", "shot"),
    ):
        for key, part in condition.parts.items():
            if lost := condition.lost(loss, key):
                name = f"{verb} {part.name} ({part.place.lower()}), {_counted(lost, noun)}"
                yield Job(task, loss, key, lost, condition.most(loss, key), name, part)


def mended(condition: Condition, mendings: Iterable[Mending]) -> Condition:
    """Only what was paid for comes off. A patch goes with its location or part, if that has been destroyed since."""
    for each in mendings:
        most = condition.most(each.loss, each.place)
        destroyed_since = each.loss is not Loss.SHOTS and each.amount < most == condition.lost(each.loss, each.place)
        if not destroyed_since:
            condition = condition.after(each.loss, each.place, -each.amount)
    return condition


def _plating(condition: Condition, location: Location, lost: int) -> tuple[Task, str]:
    if condition.blueprint.kind is Kind.INFANTRY:
        return Task.REPLACE_TROOPERS, f"Replace {_counted(lost, 'trooper')}"
    task = Task.REBUILD if condition.is_gone(location) else Task.PATCH
    return task, f"{task.capitalize()} the {condition.label(location).lower()}, {_counted(lost, 'point')}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
