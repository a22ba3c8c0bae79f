"""A roster from a spreadsheet. The file is read before the lock is taken, and saved whole or not at all."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO
from uuid import UUID

from campaigns.units import roster, roster_files
from campaigns.units.models import Personnel, Unit
from campaigns.units.roster import Member
from campaigns.units.roster_files import Listed
from campaigns.units.rules.pay import Payroll, payroll
from campaigns.units.selectors import Outfit, loss_date, read_outfit
from campaigns.units.services.oversight import review
from campaigns.units.services.recruits import recruit
from campaigns.units.services.units import editing_unit, tell
from characters.identity import selectors as characters
from characters.identity.models import Character
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice, note
from core.files.table_files import Unused
from core.files.uploads import Upload, opened
from core.journal.reports import Report
from core.outcome import Done
from core.records import searchable
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Intake:
    """What a file brings to a unit."""

    unit: Unit
    members: list[Member]
    unused: list[Unused]
    advice: tuple[Advice, ...]

    @property
    def payroll(self) -> Payroll:
        return payroll(each.wage for each in self.members)


def preview(*, actor: User, unit_id: UUID, file: IO[bytes], replace: bool = False) -> Done[Intake]:
    """Who is in a roster file, and what could not be used. Nothing is saved."""
    viewer = Viewer(actor)
    outfit = read_outfit(viewer, unit_id, Right.PLAY)
    with opened(file) as upload:
        intake = _intake(viewer, outfit, upload, *roster_files.read(upload), replace=replace)
    return Done(intake, warnings=intake.advice)


def import_roster(*, actor: User, unit_id: UUID, file: IO[bytes], replace: bool = False) -> Done[Intake]:
    """Enlist everyone in a CSV or XLSX file, or nobody. A name that is a character's links to their sheet."""
    read_outfit(Viewer(actor), unit_id, Right.PLAY)
    with opened(file) as upload:
        listed, unused = roster_files.read(upload)
    with editing_unit(actor, unit_id) as (change, unit):
        before = Outfit(unit)
        intake = _intake(change.viewer, before, upload, listed, unused, replace=replace)
        if replace:
            today = change.today
            change.update_all((row, {"archived": True, "lost_on": loss_date(row, today)}) for row in before.wages)
        change.rely_on(*(each.character for each in intake.members if each.character))
        change.create_all([each.row for each in intake.members])
        change.warn(*intake.advice)
        if change.wrote:
            text = f"{'Replaced' if replace else 'Added to'} the roster of {unit}, from {upload.name}"
            tell(change, unit, Report(text, lines=review(change, before)))
    return change.done(intake)


def _intake(
    viewer: Viewer, outfit: Outfit, upload: Upload, listed: Sequence[Listed], unused: Sequence[Unused], *, replace: bool
) -> Intake:
    unit, present = outfit.unit, [] if replace else roster.members(viewer, outfit)
    by_name = _characters_by_name(viewer, unit)
    enlisted = {each.row.character_id for each in present}
    rows: list[Personnel] = []
    left_out = list(unused)
    for each in listed:
        name = each.values.get("name", "")
        alone = each.sheet is not False and each.values.get("count", 1) == 1
        namesakes = by_name.get(searchable(name), []) if name and alone else []
        character = next((one for one in namesakes if one.pk not in enlisted), None)
        if namesakes and not character:
            left_out.append(Unused(each.line, name, "This character is on the roster already."))
            continue
        if each.sheet and not character:
            left_out.append(Unused(each.line, f"The sheet of {name or 'this row'}", "No character fits the row."))
        if not (character or each.values.get("role")):
            raise upload.problem("Role: It cannot be left empty, except for a character.", each.line)
        enlisted.add(character.pk if character else None)
        rows.append(recruit(unit, character=character, **each.values))
    members = [roster.member(viewer, row) for row in rows]
    left_out.sort(key=lambda each: each.line or 0)
    return Intake(unit, members, left_out, _repeats(present, members, skipped=len(listed) - len(rows)))


def _characters_by_name(viewer: Viewer, unit: Unit) -> dict[str, list[Character]]:
    found = defaultdict(list)
    known = characters.visible(viewer).filter(campaign=unit.campaign_id, extra=False).select_related("vitals")
    for character in known.order_by("-kind", "created_at"):
        found[character.search_name].append(character)
    return found


def _repeats(present: Sequence[Member], new: Sequence[Member], *, skipped: int) -> tuple[Advice, ...]:
    there = {(each.name, each.row.role) for each in present}
    repeated = skipped + sum((each.name, each.row.role) in there for each in new)
    if not repeated:
        return ()
    rows = f"{repeated:,} of its rows match" if repeated > 1 else "One of its rows matches"
    return (note("Imported before?", f"{rows} the roster. Except for characters, they come in a second time."),)
