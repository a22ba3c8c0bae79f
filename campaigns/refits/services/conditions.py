"""Writing down what a battle did to a force."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from campaigns.refits.rules import state
from campaigns.refits.selectors import YARDS, games_begun, state_of, title_of
from campaigns.trinaries.models import Element, Trinary
from campaigns.trinaries.rules.kinds import Arm, Post
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User


def set_conditions(*, actor: User, trinary_id: UUID, **columns: Mapping[str, Any]) -> Done[Trinary]:
    """Set Conditions, ammunition used, crew hits, deaths and Edge left, each by element id. The rest stays as it is."""
    with editing(actor, YARDS, trinary_id, Right.PLAY) as (change, trinary):
        elements = {str(each.pk): each for each in trinary.elements.all()}
        found: dict[Element, dict[str, Any]] = {}
        for column, values in columns.items():
            for key, value in values.items():
                if key not in elements:
                    field = "condition" if column == "wear" else column
                    raise Invalid(f"{trinary} has no unit with the id “{key}”.", field=field)
                found.setdefault(elements[key], {})[column] = value
        record(change, trinary, found)
    return change.done(trinary)


def record(
    change: Change, trinary: Trinary, found: Mapping[Element, Mapping[str, Any]], text: str = ""
) -> tuple[str, ...]:
    """Store fields of `State` for many elements, and journal it as `text`. Return a line for each that changed."""
    lines, gains, updates = [], [], []
    for element, values in found.items():
        before, title = state_of(element), title_of(element)
        after = state.settled(before, replace(before, **values), title, Arm(element.point.arm), Post(element.post))
        if not (differences := list(state.differences(before, after))):
            continue
        if element.sold_at_game is not None and (after.wear or after.needs_reload):
            raise Conflict(f"{title} has been sold.")
        lines.append(f"{title}: {', '.join(words for words, _ in differences)}")
        gains += [f"{title}: {words}" for words, gain in differences if gain]
        updates.append((element, asdict(after)))
        if element.post == Post.AVATAR and after.crew_dead != before.crew_dead:
            lines += _follow_avatar(change, trinary, dead=bool(after.crew_dead))
    change.update_all(updates)
    if gains and not change.by_gm:
        change.warn(
            advice := breach("Warchest", f"This was not paid for, and takes the GM's word. {'; '.join(gains)}.")
        )
        lines.append(str(advice))
    if lines:
        unpaid = ", with a gain that was not paid for" if gains and not change.by_gm else ""
        change.announce(Report((text or f"{trinary} takes stock after battle") + unpaid, lines=tuple(lines)))
    return tuple(lines)


def _follow_avatar(change: Change, trinary: Trinary, *, dead: bool) -> list[str]:
    """The Avatar dies with the crew of their 'Mech, and comes back if that was a mistake."""
    avatars = list(trinary.avatars.all())
    living = next((each for each in avatars if not each.archived), None)
    if dead and living:
        change.update(living, archived=True, died_at_game=games_begun(trinary))
        return [f"The Avatar, {living}, is dead"]
    if not dead and not living and avatars:
        last = max(avatars, key=lambda each: each.died_at_game or 0)
        if games_begun(trinary) > (last.died_at_game or 0) and not change.by_gm:
            raise Conflict(f"{last} died before the last game. Buy a new Avatar with the repairs.", field="crew_dead")
        change.update(last, archived=False, died_at_game=None)
        return [f"The Avatar, {last}, is alive after all"]
    return []
