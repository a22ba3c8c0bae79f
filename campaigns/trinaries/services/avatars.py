"""Shaping the Avatar, and starting the next one."""

from campaigns.trinaries.models import Avatar, Trinary
from campaigns.trinaries.rules.priorities import COLUMNS
from campaigns.trinaries.selectors import reread
from campaigns.trinaries.services.founding import UNNAMED_AVATAR
from campaigns.trinaries.services.steps import rate_crews
from core.errors import Conflict
from core.journal.change import Change
from core.records import named


def start_replacement(change: Change, trinary: Trinary, name: str = "") -> Avatar:
    """The caller charges for it. It begins with the last one's priorities, to be spent again before the next game."""
    force = reread(trinary)
    if force.avatar:
        raise Conflict(f"An Avatar is replaced only after being killed, and {force.avatar} lives.")
    letters = {column: force.captain.letters.get(column, "") for column in COLUMNS}
    avatar = Avatar(trinary=trinary, arrived_at_game=trinary.games, **named(name or UNNAMED_AVATAR), **letters)
    change.create(avatar)
    rate_crews(change, trinary)
    return avatar
