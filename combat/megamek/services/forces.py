"""Machines from a .mul: all of them or none."""

from collections import Counter
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import IO, cast
from uuid import UUID

from characters.identity.models import Character
from characters.identity.selectors import visible
from combat.designs.models import Design
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition, Loss
from combat.machines.scars import save_conditions
from combat.machines.services import free_names, taken_names
from combat.megamek.models import Unmatched
from combat.megamek.rules import mul
from combat.megamek.rules.damage import converted
from combat.megamek.rules.forces import Fate, Force, ForceUnit, Skipped
from combat.megamek.selectors import NAMES, Shelf, designs_in
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, choice, note
from core.errors import Invalid
from core.files.uploads import Upload, opened
from core.journal.change import Change
from core.outcome import Done
from core.records import named, searchable
from core.spelling import counted, some_of
from core.users.models import User


@dataclass(frozen=True)
class Arrival:
    unit: ForceUnit
    design: Design | None
    namesake: Character | None  # the one character who has its pilot's name

    @property
    def devastated(self) -> bool:
        return self.unit.fate is Fate.DEVASTATED

    @cached_property
    def condition(self) -> Condition | None:
        return converted(self.design.blueprint, self.unit.wear, devastated=self.devastated) if self.design else None

    @property
    def damage(self) -> int | None:
        return self._total(Loss.DAMAGE)

    @property
    def criticals(self) -> int | None:
        return self._total(Loss.CRITICAL)

    def _total(self, wanted: Loss) -> int | None:
        return sum(n for (loss, _), n in self.condition.losses.items() if loss is wanted) if self.condition else None


@dataclass(slots=True)
class ForceIntake:
    file_name: str
    arrivals: list[Arrival]
    skipped: tuple[Skipped, ...]
    created: list[Machine] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return f"Imported {counted(len(self.arrivals), 'machine')} from {self.file_name}"

    @property
    def namesakes(self) -> list[Character]:
        return [each.namesake for each in self.arrivals if each.namesake]

    @property
    def advice(self) -> tuple[Advice, ...]:
        advice = []
        if missing := list(dict.fromkeys(str(each.unit.design) for each in self.arrivals if not each.design)):
            advice.append(choice("No design", f"{some_of(missing)}: kept until you import the design or pick one."))
        if skipped := [each.name for each in self.skipped]:
            advice.append(note("Left out", f"{some_of(skipped)}: not a 'Mech, vehicle or squad."))
        return tuple(advice)


def recognises(upload: Upload) -> bool:
    return not upload.is_zip and mul.recognises(upload)


def preview(
    *, actor: User, campaign_id: UUID, file: IO[bytes], only: Collection[int] | None = None, **_: object
) -> Done[ForceIntake]:
    """The units in a force, with the designs and characters that they would get. Nothing is saved."""
    intake = _sorted_out(Viewer(actor), campaign_id, *read(actor, campaign_id, file), only)
    return Done(intake, warnings=intake.advice)


def bring_in(
    change: Change,
    name: str,
    force: Force,
    *,
    only: Collection[int] | None = None,
    link_pilots: bool = False,
    pilots_own: bool = False,
    secret: bool = False,
) -> ForceIntake:
    """Make a machine of each unit. Characters can take their namesakes' seats, and own what they sit in."""
    intake = _sorted_out(change.viewer, cast(UUID, change.campaign_id), name, force, only)
    intake.created = _commission(
        change, intake.arrivals, seats=link_pilots or pilots_own, owns=pilots_own, secret=secret
    )
    change.warn(*intake.advice)
    change.describe(intake.summary)
    return intake


def read(actor: User, campaign_id: UUID, file: IO[bytes]) -> tuple[str, Force]:
    Viewer(actor).campaign(campaign_id, Right.RUN)
    with opened(file) as upload:
        force = mul.read(upload)
    if not force.units:
        causes = "".join(f" {each.name}: {each.why}" for each in force.skipped[:3])
        raise upload.problem(f"It is a MegaMek force, but it holds no machines.{causes}")
    return upload.name, force


def _sorted_out(
    viewer: Viewer, campaign_id: UUID, name: str, force: Force, only: Collection[int] | None
) -> ForceIntake:
    if only and max(only) > len(force.units):
        raise Invalid(f"The last unit in {name} is number {len(force.units):,}.", field="only")
    units = [unit for unit in force.units if only is None or unit.number in only]
    shelf = Shelf(designs_in(campaign_id).only(*NAMES))
    ids = [design.pk if (design := shelf.meant(unit.design)) else None for unit in units]
    designs = Design.objects.in_bulk(set(filter(None, ids)))
    namesakes = _namesakes(viewer, campaign_id, units)
    arrivals = [
        Arrival(unit, designs[pk] if pk else None, namesakes.pop(searchable(unit.warrior.name), None))
        for unit, pk in zip(units, ids, strict=True)
    ]
    return ForceIntake(name, arrivals, force.skipped)


def _namesakes(viewer: Viewer, campaign_id: UUID, units: list[ForceUnit]) -> dict[str, Character]:
    names = {searchable(unit.warrior.name) for unit in units} - {""}
    found = list(visible(viewer).filter(campaign=campaign_id, search_name__in=names))
    bearers = Counter(each.search_name for each in found)
    return {each.search_name: each for each in found if bearers[each.search_name] == 1}


def _commission(change: Change, arrivals: list[Arrival], *, seats: bool, owns: bool, secret: bool) -> list[Machine]:
    taken = taken_names(change)
    made: dict[Machine, Arrival] = {}
    for each in arrivals:
        stem = each.design.name if each.design else str(each.unit.design)[: limits.NAME_LENGTH]
        taken.add(name := next(free_names(taken, stem, 1)))
        warrior = each.unit.warrior
        machine = Machine(
            campaign=change.campaign,
            design=each.design,
            secret=secret,
            pilot=each.namesake if seats else None,
            owner=each.namesake if owns else None,
            crew_name=warrior.name,
            gunnery=warrior.gunnery,
            piloting=warrior.piloting,
            crew_hits=warrior.hits,
            **named(name),
        )
        made[machine] = each
        change.rely_on(*filter(None, (machine.design, machine.pilot)))
    change.create_all(list(made))
    save_conditions(change, {machine: each.condition for machine, each in made.items() if each.condition})
    change.create_all([_waiting(machine, each) for machine, each in made.items() if not each.design])
    return list(made)


def _waiting(machine: Machine, arrival: Arrival) -> Unmatched:
    locations = [asdict(each) | {"slots": list(map(asdict, each.slots))} for each in arrival.unit.wear]
    return Unmatched(machine=machine, devastated=arrival.devastated, locations=locations, **asdict(arrival.unit.design))
