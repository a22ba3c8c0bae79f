"""Homebrew from and to files. A file is read before the lock is taken, and saved whole or not at all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO
from uuid import UUID

from django.http import HttpResponse

from characters.homebrew import files
from characters.homebrew.files import Listed
from characters.homebrew.rules.brewing import Brewery, changes_nothing, name_of
from characters.homebrew.rules.kinds import GEAR, KINDS, Kind
from characters.homebrew.selectors import Shown, brewery_of, rows_of
from characters.homebrew.services.entries import NAMED_BY_OTHERS, store
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice
from core.errors import Invalid
from core.files.cells import ERRORS_SHOWN, together
from core.files.table_files import Unused
from core.files.uploads import Upload, opened
from core.journal.change import adding_to
from core.outcome import Done
from core.rulebook.marks import Brew
from core.users.models import User

MOST_ADVICE = 10


@dataclass(frozen=True, slots=True)
class HomebrewIntake:
    """What a file brings to a campaign."""

    campaign_id: UUID
    entries: list[Shown]
    replaced: list[str]  # the names of the campaign's entries that it overwrites
    unchanged: int
    unused: list[Unused]
    advice: tuple[Advice, ...]

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(each.brew.kind for each in self.entries))


def preview(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[HomebrewIntake]:
    """What a file of homebrew holds, and what could not be used. Nothing is saved."""
    Viewer(actor).campaign(campaign_id, Right.RUN)
    with opened(file) as upload:
        intake = intake_of(campaign_id, brewery_of(rows_of(campaign_id)), upload, *files.read(upload))
    return Done(intake, warnings=intake.advice)


def import_file(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[HomebrewIntake]:
    """Import CSV, XLSX or a pack: all of it or nothing. A row takes the place of the entry that has its name."""
    Viewer(actor).campaign(campaign_id, Right.RUN)
    with opened(file) as upload:
        listed, unused = files.read(upload)
    with adding_to(actor, campaign_id, Right.RUN) as change:
        rows = rows_of(campaign_id)
        intake = intake_of(campaign_id, brewery_of(rows), upload, listed, unused)
        if count := len(intake.entries):
            store(change, rows, [each.brew for each in intake.entries])
            change.warn(*intake.advice)
            change.announce(f"Homebrew: Imported {count:,} {'entries' if count > 1 else 'entry'} from {upload.name}")
    return change.done(intake)


def export(viewer: Viewer, *, campaign_id: UUID, format: str = files.PACK, kind: str = "") -> HttpResponse:
    campaign = viewer.campaign(campaign_id)
    present = [row.brew for row in campaign.homebrew.filter(archived=False)]
    kinds = [each for each in _kinds(kind) if any(brew.kind == each.key for brew in present)] or _kinds(kind)
    brews = [brew for each in kinds for brew in present if brew.kind == each.key]
    return files.write(brews, kinds, name=f"{campaign} homebrew", format=format)


def template(*, format: str = "csv", kind: str = "") -> HttpResponse:
    return files.template(_kinds(kind), format)


def _kinds(kind: str) -> list[Kind]:
    return [KINDS[kind]] if kind else list(KINDS.values())


def intake_of(
    campaign_id: UUID, brewery: Brewery, upload: Upload, listed: Sequence[Listed], unused: Sequence[Unused]
) -> HomebrewIntake:
    before = {place: brew for place, brew in brewery.brews.items() if not brew.archived}
    drafts, idle, errors = _put_all(brewery, listed)
    entries = []
    for place, row in drafts.items():
        try:
            if (brew := brewery.brews[place]) != before.get(place):
                entries.append(Shown(brew, brewery.read(brew)))
        except Invalid as error:
            errors.append((row, error))
        if len(errors) > ERRORS_SHOWN:
            break
    if errors:
        errors.sort(key=lambda each: each[0].place)
        raise together([row.problem(upload, error) for row, error in errors[: ERRORS_SHOWN + 1]])
    replaced = [each.brew for each in entries if (each.brew.kind, each.brew.key) in before]
    if any(brew.kind in NAMED_BY_OTHERS for brew in replaced):
        brewery.check_dependants()
    advice = [note for each in entries for note in brewery.reminders(each.entry)][:MOST_ADVICE]
    left_out = sorted([*unused, *idle], key=lambda each: each.line or 0)
    return HomebrewIntake(
        campaign_id, entries, list(map(name_of, replaced)), len(drafts) - len(entries), left_out, tuple(advice)
    )


def _put_all(
    brewery: Brewery, listed: Sequence[Listed]
) -> tuple[dict[tuple[str, str], Listed], list[Unused], list[tuple[Listed, Invalid]]]:
    """Returns the rows that were put, by kind and key, those that change nothing, and those that are wrong."""
    drafts: dict[tuple[str, str], Listed] = {}
    idle, errors = [], []
    for row in listed:
        try:
            brew = _draft(brewery, row)
            if twin := drafts.get((brew.kind, brew.key)):
                raise Invalid(f"That name is in {twin.where} too.", field="name")
            if changes_nothing(brew):
                idle.append(Unused(row.place, name_of(brew), "It is the same as in the book."))
            else:
                brewery.put(brew)
                drafts[brew.kind, brew.key] = row
        except Invalid as error:
            errors.append((row, error))
        if len(errors) > ERRORS_SHOWN:
            return {}, idle, errors  # what was put may name rows that were not reached
    return drafts, idle, errors


def _draft(brewery: Brewery, row: Listed) -> Brew:
    own = (kind for kind in KINDS.values() if (brew := brewery.named(kind, row.name)) and brew.kind == kind.key)
    return brewery.draft(row.kind() or next(own, GEAR), row.name, row.figures, banned=row.banned)
