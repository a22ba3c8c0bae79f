"""Hiding and revealing a fighter inside another service's change."""

from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import labels
from core.journal.change import Change
from core.records import named


def names_taken(change: Change, *, hidden: bool) -> list[str]:
    """Those that a new label must not repeat. A visible one ignores the hidden, or it would leave a gap."""
    fighters = Battlelord.objects.filter(campaign=change.campaign_id, archived=False)
    return list((fighters if hidden else fighters.filter(hidden=False)).values_list("name", flat=True))


def set_hidden(change: Change, fighter: Battlelord, *, hidden: bool) -> None:
    """A copy that comes into sight takes the next number."""
    if fighter.hidden and not hidden:
        change.update(fighter, **named(labels.revealed(fighter.name, names_taken(change, hidden=False))))
    change.update(fighter, hidden=hidden)
