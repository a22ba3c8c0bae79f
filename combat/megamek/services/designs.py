"""Designs from an .mtf or a ZIP of them: read outside the lock, then saved at once."""

from collections import Counter
from dataclasses import dataclass, field
from typing import IO, Any
from uuid import UUID

from combat.designs.models import Design
from combat.designs.rules.blueprint import Role
from combat.machines.models import Machine
from combat.megamek import reading
from combat.megamek.reading import Found, Progress
from combat.megamek.rules.forces import Skipped
from combat.megamek.selectors import Shelf, designs_in, name_of
from combat.megamek.services.matching import match_waiting
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, note
from core.files.uploads import opened
from core.journal.change import adding_to
from core.outcome import Done
from core.records import differing
from core.spelling import counted, some_of
from core.users.models import User


@dataclass(slots=True)
class DesignIntake:
    file_name: str
    replace: bool
    new: list[Design] = field(default_factory=list)
    unchanged: list[Design] = field(default_factory=list)
    # Those that are here with other figures, and what the file has instead.
    changes: dict[Design, dict[str, Any]] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    unknown: Counter[str] = field(default_factory=Counter)  # equipment, by how many new designs carry it
    saved: bool = False
    matched: list[Machine] = field(default_factory=list)

    @property
    def created(self) -> list[Design]:
        return self.new if self.saved else []

    @property
    def replaced(self) -> list[Design]:
        return list(self.changes) if self.replace else []

    @property
    def kept(self) -> list[Design]:
        return [] if self.replace else list(self.changes)

    @property
    def unknown_equipment(self) -> list[str]:
        return [name for name, _ in self.unknown.most_common()]

    @property
    def summary(self) -> str:
        added = self.new[0].name if len(self.new) == 1 else counted(len(self.new), "design")
        replaced = f" and replaced {len(self.replaced):,}" if self.replaced else ""
        return f"Imported {added}{replaced} from {self.file_name}"

    @property
    def advice(self) -> tuple[Advice, ...]:
        listed = (
            ("Left out", [each.name for each in self.skipped], "could not be imported"),
            ("Here already", [each.name for each in self.kept], "kept as here, though the file differs"),
            ("Unknown equipment", self.unknown_equipment, "kept and flagged, with no effect in a battle"),
            ("Matched", [each.name for each in self.matched], "now with design and damage"),
        )
        return tuple(note(rule, f"{some_of(names)}: {what}.") for rule, names, what in listed if names)


def read_on(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Progress:
    Viewer(actor).campaign(campaign_id, Right.RUN)
    with opened(file) as upload:
        return reading.read_on(actor, upload)


def preview(*, actor: User, campaign_id: UUID, file: IO[bytes], replace: bool = False) -> Done[DesignIntake]:
    """Which designs are new, which are here already, and which files are bad. No design is saved."""
    intake = _sorted_out(campaign_id, *_read(actor, campaign_id, file), replace)
    return Done(intake, warnings=intake.advice)


def import_file(*, actor: User, campaign_id: UUID, file: IO[bytes], replace: bool = False) -> Done[DesignIntake]:
    """As GM, add the good designs that are not here yet. One that is here is changed only with `replace`."""
    name, found = _read(actor, campaign_id, file)
    with adding_to(actor, campaign_id, Right.RUN) as change:
        intake = _sorted_out(campaign_id, name, found, replace)
        change.create_all(intake.new)
        change.update_all((design, intake.changes[design]) for design in intake.replaced)
        intake.saved, intake.matched = True, match_waiting(change, [*intake.new, *intake.unchanged, *intake.changes])
        change.warn(*intake.advice)
        if change.wrote:
            change.describe(intake.summary)
        reading.forget(actor)
    return change.done(intake)


def _read(actor: User, campaign_id: UUID, file: IO[bytes]) -> tuple[str, list[Found]]:
    Viewer(actor).campaign(campaign_id, Right.RUN)
    with opened(file) as upload:
        found = reading.read_all(actor, upload)
    if not any("columns" in each for each in found):
        causes = "".join(f" {each['file']}: {each['problem']}" for each in found[:3])
        raise upload.problem(f"It holds no 'Mech design that can be imported.{causes}")
    return upload.name, found


def _sorted_out(campaign_id: UUID, file_name: str, found: list[Found], replace: bool) -> DesignIntake:
    intake, shelf = DesignIntake(file_name, replace), Shelf(designs_in(campaign_id))
    first_files: dict[object, str] = {}
    for each in found:
        if "problem" in each:
            intake.skipped.append(Skipped(each["file"], each["problem"]))
            continue
        design = Design(campaign_id=campaign_id, **each["columns"])
        present = shelf.same(name := name_of(design))
        if first := first_files.get(present or name.key):
            intake.skipped.append(Skipped(each["file"], f"{design} is also in {first}, which was used."))
            continue
        first_files[present or name.key] = each["file"]
        if not present:
            intake.new.append(design)
            intake.unknown.update(dict.fromkeys((f["name"] for f in design.fittings if f["role"] == Role.UNKNOWN), 1))
        elif changes := differing(present, each["columns"]):
            intake.changes[present] = changes
        else:
            intake.unchanged.append(present)
    return intake
