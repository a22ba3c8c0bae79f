"""Adding, changing, banning and deleting one entry."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import cast
from uuid import UUID

from characters.homebrew.rules.brewing import Brewery, book_row, changes_nothing, name_of
from characters.homebrew.rules.kinds import KINDS, Cells
from characters.homebrew.selectors import ENTRIES, Rows, Shown, brewery_of, rows_of
from characters.homebrew.services import holders
from core.access.claims import Right
from core.access.homebrew import HomebrewEntry
from core.access.models import Campaign
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import differing, named
from core.rulebook.marks import Brew
from core.users.models import User

NAMED_BY_OTHERS = ("skill", "trait")


def add(
    *, actor: User, campaign_id: UUID, kind: str, name: str, cells: Cells | None = None, banned: bool = False
) -> Done[HomebrewEntry]:
    """Add an entry to a campaign. With the name of one of the book's, `cells` change that one and `banned` bans it."""
    with adding_to(actor, campaign_id, Right.RUN) as change, _blaming_cells():
        rows = rows_of(campaign_id)
        brewery = brewery_of(rows)
        brew = brewery.draft(KINDS[kind], name, cells or {}, banned=banned)
        if present := brewery.named(KINDS[kind], name):
            raise Invalid(f"{name_of(present)} is in the homebrew already. Edit it there.", field="name")
        if changes_nothing(brew):
            raise Invalid(f"That is {name_of(brew)} as the book has it. Change a figure, or ban it.", field="name")
        row = _save(change, rows, brewery, brew, "Banned" if banned else "Changed" if book_row(brew) else "Added")
    return change.done(row)


def edit(
    *, actor: User, homebrew_id: UUID, name: str = "", cells: Cells | None = None, banned: bool | None = None
) -> Done[HomebrewEntry]:
    """Cells that are left out stay as they are. Whoever has the entry gets the new figures at once."""
    with editing(actor, ENTRIES, homebrew_id, Right.RUN) as (change, row), _blaming_cells():
        rows = rows_of(row.campaign_id)
        brewery, banned = brewery_of(rows), row.banned if banned is None else banned
        typed = {key: cell for key, cell in row.cells.items() if key != "name"} | dict(cells or {})
        brew = brewery.draft(KINDS[row.kind], name or row.name, typed, banned=banned, key=row.key)
        if changes_nothing(brew):
            row = _save(change, rows, brewery, replace(row.brew, archived=True), "Went back to the book for")
        elif brew != row.brew:
            verb = "Changed" if banned == row.banned else "Banned" if banned else "Lifted the ban on"
            row = _save(change, rows, brewery, brew, verb)
    return change.done(row)


def archive(*, actor: User, homebrew_id: UUID) -> Done[HomebrewEntry]:
    """An entry of the book goes back to what the book says. Any other stays with those who have it."""
    with editing(actor, ENTRIES, homebrew_id, Right.RUN) as (change, row):
        (row,) = store(change, {(row.kind, row.key): row}, [replace(row.brew, archived=True)])
        change.announce(f"Homebrew: {'Went back to the book for' if book_row(row.brew) else 'Deleted'} {row}")
    return change.done(row)


def restore(*, actor: User, homebrew_id: UUID) -> Done[HomebrewEntry]:
    """Bring back what was deleted."""
    with editing(actor, ENTRIES, homebrew_id, Right.RUN, archived=True) as (change, row):
        rows = rows_of(row.campaign_id)
        brewery = brewery_of(rows)
        if brewery.named(KINDS[row.kind], row.name):
            raise Conflict(f"The homebrew already has {row}.")
        row = _save(change, rows, brewery, replace(row.brew, archived=False), "Brought back")
    return change.done(row)


def store(change: Change, rows: Rows, brews: Sequence[Brew]) -> list[HomebrewEntry]:
    """The one way to write homebrew, since catalogues are remembered by the campaign's stamp."""
    campaign, stored, new, edits = cast(Campaign, change.campaign), [], [], []
    for brew in brews:
        values = {"cells": dict(brew.cells), "banned": brew.banned, "archived": brew.archived, **named(name_of(brew))}
        if row := rows.get((brew.kind, brew.key)):
            edits.append((row, differing(row, values)))
        else:
            new.append(row := HomebrewEntry(campaign=campaign, kind=brew.kind, key=brew.key, **values))
        stored.append(row)
    renamed = [(row, row.name) for row, values in edits if "name" in values]
    with holders.refitting(change, {brew.key for brew in brews}):
        change.update_all(edits)
        change.create_all(new)
        change.update(campaign, homebrew_stamp=uuid.uuid4())
    for row, old in renamed:
        holders.rename(change, row.brew, old)
    return stored


def _save(change: Change, rows: Rows, brewery: Brewery, brew: Brew, verb: str) -> HomebrewEntry:
    brewery.put(brew)
    entry = brewery.read(brew)
    if brew.kind in NAMED_BY_OTHERS:
        brewery.check_dependants()
    change.warn(*brewery.reminders(entry))
    (row,) = store(change, rows, [brew])
    differences = () if brew.archived else Shown(brew, entry).differences
    lines = tuple(f"{each.heading}: {each.house}, where the book has {each.book}" for each in differences)
    change.announce(Report(f"Homebrew: {verb} {row}", lines=lines))
    return row


@contextmanager
def _blaming_cells() -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        field = error.field if error.field in (None, "name") else f"cells.{error.field}"
        raise Invalid(error.message, field=field) from None
