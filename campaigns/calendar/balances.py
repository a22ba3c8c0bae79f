"""Whose money a passage moved."""

from campaigns.calendar.models import Balance, Step
from campaigns.schedule.passage import Passage
from campaigns.units.selectors import UNITS
from characters.identity.models import Character


def balances_of(passage: Passage, step: Step) -> list[Balance]:
    """Unsaved rows, treasuries first. Ask before the passage's books are saved."""
    changes = passage.books.changes()
    if not changes:
        return []
    units = UNITS.filter(campaign=passage.campaign)
    people = Character.objects.filter(campaign=passage.campaign).order_by("-kind", "search_name")
    rows = [
        *(
            (unit.account_id, Balance(name=unit.name, treasury=True, reader_id=unit.owner_id, public=unit.open_books))
            for unit in units
        ),
        *(
            (purse_id, Balance(name=name, treasury=False, reader_id=owner_id, public=False))
            for purse_id, name, owner_id in people.values_list("purse", "name", "owner")
            if purse_id in changes
        ),
    ]
    moved = [(row, changes[account_id]) for account_id, row in rows if account_id in changes]
    for number, (row, (before, after)) in enumerate(moved):
        row.step, row.number, row.before, row.after = step, number, before, after
    return [row for row, _ in moved]
