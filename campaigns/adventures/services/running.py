"""Beginning and ending an adventure, and what a black op costs those who accept it."""

from uuid import UUID

from campaigns.adventures import selectors
from campaigns.adventures.models import Adventure
from campaigns.adventures.services.common import editing_adventure, tell
from characters.assets.services.traits import bestow, holding_of
from characters.building.rules.campaign_types import obtainable
from characters.stats.rules import refs
from core.advice import note
from core.errors import Conflict
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User

Status = Adventure.Status
IN_FOR_LIFE = refs.trait("In For Life")
USUAL_MASTERS = "Their black ops handlers"


def begin(
    *, actor: User, adventure_id: UUID, share: bool = False, in_for_life: bool = True, bound_to: str = USUAL_MASTERS
) -> Done[Adventure]:
    """As GM, set an adventure running, or take it up again. A black op gives In For Life to its `recruits`."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        if adventure.status == Status.RUNNING:
            raise Conflict(f"{adventure} is already running.")
        verb = "goes on" if adventure.began else "begins"
        began, secret = adventure.began or change.today, adventure.secret and not share
        change.update(adventure, status=Status.RUNNING, began=began, ended=None, secret=secret)
        sworn = _swear_in(change, adventure, bound_to if in_for_life else "")
        tell(change, adventure, f"The adventure {adventure} {verb}", *sworn)
    return change.done(adventure)


def swear_in(
    *, actor: User, adventure_id: UUID, in_for_life: bool = True, bound_to: str = USUAL_MASTERS
) -> Done[Adventure]:
    """As GM, give In For Life to the `recruits` who joined a black op after it began, or let them off."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        if not (adventure.is_black_op and adventure.status == Status.RUNNING):
            raise Conflict(f"{adventure} is not a running black op.")
        sworn = _swear_in(change, adventure, bound_to if in_for_life else "")
        if change.wrote:
            change.describe(Report(f"Swore in the newcomers to {adventure}", lines=tuple(sworn)))
    return change.done(adventure)


def end(*, actor: User, adventure_id: UUID, status: str = Status.FINISHED) -> Done[Adventure]:
    """As GM, finish or abandon an adventure. Reward its `party` at `awards/`."""
    with editing_adventure(actor, adventure_id) as (change, adventure):
        if adventure.ended:
            raise Conflict(f"{adventure} is already over.")
        change.update(adventure, status=status, ended=change.today)
        tell(change, adventure, f"The adventure {adventure} is {status}")
    return change.done(adventure)


def _swear_in(change: Change, adventure: Adventure, bound_to: str) -> list[str]:
    """With nobody to be `bound_to`, they are let off. Returns a line for each who gains the trait."""
    if not adventure.is_black_op:
        return []
    recruits = selectors.recruits(adventure) if bound_to else []
    change.update_all((each, {"sworn": True}) for each in adventure.participants.all())
    if recruits and not obtainable([IN_FOR_LIFE], change.house):
        change.warn(note("Black op", "In For Life is banned in this campaign, so nobody gains it."))
        return []
    trait = IN_FOR_LIFE.at(change.house).about(bound_to, "bound_to")
    for each in recruits:
        # The player reads the reason, so it does not name an adventure that may be secret.
        bestow(change, each, holding_of(each, trait), trait.as_trait.max_tp, "A first black op")
    return [f"{each} gains {trait.name}" for each in recruits]
