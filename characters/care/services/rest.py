"""A stated number of days of rest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from characters.care import selectors
from characters.care.rules.recovery import Recovery, recover
from characters.health import services as vitals
from characters.identity.models import Character
from characters.identity.services import advise, editing_being, tell
from core.access.claims import Right
from core.advice import breach, note
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User

REST_TOPIC = "rest"
SHOWN_CHECKS = 30


@dataclass(frozen=True, slots=True)
class Rested:
    character: Character
    recovery: Recovery

    @property
    def lines(self) -> tuple[str, ...]:
        return (f"{self.character} {self.recovery.summary}.", *self.recovery.events)


def pass_days(
    change: Change, characters: Iterable[Character], days: int, *, under_care: bool = False, dice: TypedDice = None
) -> list[Rested]:
    """Let days pass for characters, best loaded from `SHEETS`. The caller describes the change."""
    roller = change.roller(dice)
    rested = [Rested(each, recover(vitals.health_of(each), days, roller, under_care=under_care)) for each in characters]
    changed = [each for each in rested if each.recovery.after != each.recovery.before]
    vitals.store_with_injuries(change, [(each.character, each.recovery.after) for each in changed])
    return rested


def rest_days(
    *, actor: User, character_id: UUID, days: int, under_care: bool = False, dice: TypedDice = None
) -> Done[Rested]:
    """Rest for days, alone or under care. The campaign's date stays as it is. A player waits for the GM."""
    with editing_being(actor, character_id) as (change, character):
        (rested,) = pass_days(change, [character], days, under_care=under_care, dice=dice)
        if rested.recovery.obstacle:
            raise Conflict(rested.lines[0])
        headline = f"{character} rests {_spelled(days, under_care=under_care)}"
        if change.wrote:
            if not change.by_gm:
                advise(change, character, breach("Healing", f"{headline}, which takes the GM's word."))
            tell(change, character, _report(headline, [rested]), REST_TOPIC)
    return change.done(rested)


def rest_party(
    *,
    actor: User,
    campaign_id: UUID,
    days: int,
    character_ids: Sequence[UUID] | None = None,
    under_care: bool = False,
    dice: TypedDice = None,
) -> Done[list[Rested]]:
    """As GM, let days of rest pass for many characters in one step. Whoever cannot rest is left as they are."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        rested = pass_days(change, _chosen(campaign_id, character_ids), days, under_care=under_care, dice=dice)
        change.warn(*(note("Rest", each.lines[0]) for each in rested if each.recovery.obstacle))
        if change.wrote:
            headline = f"The party rests {_spelled(days, under_care=under_care)}"
            lines = tuple(line for each in rested if each.character.known_to_party for line in each.lines)
            change.describe(
                _report(headline, rested), public=Report(headline, (), lines) if lines else "", topic=REST_TOPIC
            )
    return change.done(rested)


def _chosen(campaign_id: UUID, character_ids: Sequence[UUID] | None) -> list[Character]:
    if character_ids is None:
        return list(selectors.party(campaign_id).filter(vitals__dead=False))
    found = list(selectors.members(campaign_id).filter(pk__in=character_ids))
    if not found or len(found) < len(set(character_ids)):
        raise Invalid("Choose one or more characters of this campaign.", field="characters")
    return found


def _spelled(days: int, *, under_care: bool) -> str:
    return f"for {days:,} day{'s' * (days > 1)}{' under care' if under_care else ''}"


def _report(headline: str, rested: Sequence[Rested]) -> Report:
    checks = tuple(check for each in rested for check in each.recovery.checks)
    return Report(headline, checks[:SHOWN_CHECKS], tuple(line for each in rested for line in each.lines))
