"""One award to many characters."""

from collections.abc import Collection, Mapping
from typing import Any
from uuid import UUID

from characters.advancement.rules.awards import portions
from characters.advancement.selectors import party
from characters.experience.services import AWARD_TOPIC, Share, pay
from characters.identity.selectors import CHARACTERS
from core.access.claims import Right
from core.errors import Invalid
from core.journal.change import Change, adding_to
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User

MOST_NAMED = 3


def everyone(campaign_id: UUID) -> set[UUID]:
    return set(party(campaign_id).filter(vitals__dead=False).values_list("pk", flat=True))


def share_out(
    campaign_id: UUID,
    *,
    character_ids: Collection[UUID] | None = None,
    xp: int = 0,
    cbills: int = 0,
    split_xp: bool = False,
    split_cbills: bool = False,
    extra_xp: Mapping[UUID, int] | None = None,
    extra_cbills: Mapping[UUID, int] | None = None,
) -> list[Share]:
    """In order of name. Someone with only an extra has no part in the rest."""
    sharing = everyone(campaign_id) if character_ids is None else set(character_ids)
    extra_xp, extra_cbills = extra_xp or {}, extra_cbills or {}
    wanted = {*sharing, *extra_xp, *extra_cbills}
    characters = CHARACTERS.filter(campaign=campaign_id, archived=False, pk__in=wanted).order_by("search_name", "pk")
    if len(characters) < len(wanted):
        raise Invalid("One of those characters is not in this campaign.", field="characters")
    ids = [each.pk for each in characters if each.pk in sharing]
    if not ids and (xp or cbills):
        raise Invalid("There is nobody to give that to.", field="characters")
    xp_of = dict(zip(ids, portions(xp, len(ids), split=split_xp), strict=True))
    cbills_of = dict(zip(ids, portions(cbills, len(ids), split=split_cbills), strict=True))
    shares = (
        Share(
            each,
            xp_of.get(each.pk, 0) + extra_xp.get(each.pk, 0),
            cbills_of.get(each.pk, 0) + extra_cbills.get(each.pk, 0),
        )
        for each in characters
    )
    return [share for share in shares if share.amounts]


def award_group(*, actor: User, campaign_id: UUID, reason: str = "Award", **amounts: Any) -> Done[list[Share]]:
    """As GM, give XP and C-bills to the group in one journal entry. A negative amount takes them away."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        shares = share_out(campaign_id, **amounts)
        pay(change, shares, reason)
        change.rely_on(*(share.character for share in shares))
        _describe(change, campaign_id, shares, reason)
    return change.done(shares)


def _describe(change: Change, campaign_id: UUID, shares: list[Share], reason: str) -> None:
    """Players find their own amounts in their log and purse. The reason is public only if nobody is left out."""
    names = [share.character.name for share in shares]
    who = listing(names) if len(names) <= MOST_NAMED else f"{len(names)} characters"
    report = Report(f"An award for {who}: {reason}", lines=tuple(map(str, shares)))
    owners = {share.character.owner_id for share in shares}
    if len(owners) == 1:
        change.describe(report, reader_id=owners.pop(), topic=AWARD_TOPIC)
    else:
        whole = everyone(campaign_id) <= {share.character.pk for share in shares}
        public = f"An award for the group: {reason}" if whole else "An award for some of the group"
        change.describe(report, public=public, topic=AWARD_TOPIC)
