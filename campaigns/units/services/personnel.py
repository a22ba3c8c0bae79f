"""Who serves in a unit."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any
from uuid import UUID

from campaigns.units.models import Personnel
from campaigns.units.rules.pay import LARGEST_GROUP, ROLES, Role, Status
from campaigns.units.rules.roles import INFANTRY
from campaigns.units.selectors import FULL_UNITS, ROWS, Outfit, loss_date, status_of
from campaigns.units.services.oversight import flag, review
from campaigns.units.services.recruits import check_count, find_character, recruit
from campaigns.units.services.units import editing_unit, tell
from core.access.claims import Right
from core.advice import breach, note
from core.errors import Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import differing, with_search_name
from core.spelling import money, state_phrase
from core.users.models import User

ALIKE = ("unit", "name", "search_name", "role", "quality", "officer", "anti_mech", "agreed_salary")


def enlist(*, actor: User, unit_id: UUID, character_id: UUID | None = None, **details: Any) -> Done[Personnel]:
    """Put a character, a named person or a counted group on the roster. Their pay runs from today."""
    with editing_unit(actor, unit_id) as (change, unit):
        character = find_character(change, character_id, "character") if character_id else None
        if character and any(row.character == character for row in unit.personnel.all()):
            raise Invalid(f"{character} is already on the roster of {unit}.", field="character")
        row = change.create(recruit(unit, character=character, **details))
        _note_training(change, row)
        _report(change, Outfit(unit), f"Enlisted {row.counted} in {unit}")
    return change.done(row)


def edit(*, actor: User, personnel_id: UUID, role: Role | None = None, **values: Any) -> Done[Personnel]:
    """Change a row. The days already served keep their pay."""
    with _editing_row(actor, personnel_id) as (change, row, before):
        called = str(row)
        if row.character and values.pop("name", "") not in ("", row.name, called):
            raise Invalid("A character's name is changed on their sheet.", field="name")
        check_count(row.character, values.get("count", 1))
        values = differing(row, values | ({"role": role.key} if role else {}))
        phrases = [_phrase(name, value) for name, value in values.items()]
        if not values.get("name", row.has_own_name):
            values["name"] = ROLES[values.get("role", row.role)].name
        if "status" in values:
            values["lost_on"] = _lost_on(change, row, Status(values["status"]))
        if row.lost_on and values.get("count", row.count) < row.count:
            _flag_return(change, row)
        change.update(row, **with_search_name(values))
        if change.wrote:
            _note_training(change, row)
            _report(change, before, f"{called} of {row.unit}: {', '.join(phrases)}")
    return change.done(row)


def set_status(*, actor: User, personnel_id: UUID, status: Status, count: int | None = None) -> Done[Personnel]:
    """Change the status of a row, or of `count` of a group. Gives the row that now holds them, with any like them."""
    with _editing_row(actor, personnel_id) as (change, row, before):
        count = count or row.count
        if count > row.count:
            raise Invalid(f"This row holds only {row.count:,}.", field="count")
        if status != row.status:
            text = f"{row.unit}: {f'{count:,} of ' if count < row.count else ''}{row.counted} now {status}"
            row = _move(change, row, count, {"status": status, "lost_on": _lost_on(change, row, status)})
            _report(change, before, text)
        if status_of(row) != status:
            change.warn(note("Status", f"By their own sheet, {row} counts as {status_of(row)}."))
    return change.done(row)


def dismiss(*, actor: User, personnel_id: UUID) -> Done[Personnel]:
    """Strike a row off the roster. The next payday settles the days that they served."""
    with _editing_row(actor, personnel_id) as (change, row, before):
        change.update(row, archived=True, lost_on=loss_date(row, change.today))
        _report(change, before, f"Struck {row.counted} off the roster of {row.unit}")
    return change.done(row)


@contextmanager
def _editing_row(actor: User, personnel_id: UUID) -> Iterator[tuple[Change, Personnel, Outfit]]:
    with editing(actor, ROWS, personnel_id, Right.PLAY) as (change, row):
        yield change, row, Outfit(FULL_UNITS.get(pk=row.unit_id))


def _move(change: Change, row: Personnel, count: int, state: dict[str, Any]) -> Personnel:
    """Those who move take their share of what the row has earned."""
    alike = {name: getattr(row, name) for name in ALIKE} | state
    with_room = ROWS.filter(character=None, archived=False, count__lte=LARGEST_GROUP - count)
    others = None if row.character else with_room.filter(**alike).first()
    if count == row.count and not others:
        change.update(row, **state)
        return row
    share = row.earned * count // row.count
    rest = {"count": row.count - count} if count < row.count else {"archived": True, "lost_on": None}
    change.update(row, earned=row.earned - share, **rest)
    if others:
        change.update(others, count=others.count + count, earned=others.earned + share)
    return others or change.create(Personnel(count=count, earned=share, **alike))


def _lost_on(change: Change, row: Personnel, status: Status) -> date | None:
    """The missing who prove to be dead were lost when they went missing."""
    today = change.today
    if status.lost:
        return row.lost_on if Status(row.status).lost else row.lost_on or today
    if loss_date(row, today):
        _flag_return(change, row)
    return row.lost_on if row.character and row.character.vitals.dead else None


def _flag_return(change: Change, row: Personnel) -> None:
    text = f"{row.unit} counts fewer losses among its {row}. Losses cost reputation, so that takes the GM's word."
    flag(change, row.unit, breach("Losses", text))


def _note_training(change: Change, row: Personnel) -> None:
    if row.anti_mech and row.role != INFANTRY.key:
        change.warn(note("Pay", f"Anti-'Mech pay is meant for infantry, but {row} gets it as well."))


def _report(change: Change, before: Outfit, text: str) -> None:
    tell(change, before.unit, Report(text, lines=review(change, before)))


def _phrase(field: str, value: Any) -> str:
    if field == "agreed_salary":
        return "the usual pay" if value is None else f"salary {money(value)}"
    if field == "name" and not value:
        return "no name"
    return state_phrase(field.replace("anti_mech", "anti-'Mech"), ROLES[value].name if field == "role" else value)
