"""Founding a force, mustering it, and putting it away."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.trinaries import selectors, warchest
from campaigns.trinaries.models import Avatar, Trinary
from campaigns.trinaries.rules import legality
from campaigns.trinaries.rules.house import CLAN_LEAGUE
from campaigns.trinaries.services.steps import editing_force, rate_crews, require_building
from combat.machines.models import Machine
from core.access.claims import Right
from core.access.models import Membership
from core.advice import Advice, note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, adding_to, editing
from core.ledger.models import Account, Category
from core.outcome import Done
from core.records import differing, named, with_search_name
from core.spelling import number
from core.users.models import User

UNNAMED_AVATAR = "Star Captain"


def found(
    *, actor: User, campaign_id: UUID, name: str, clan: str, player_id: UUID | None = None, bv_spent: int | None = None
) -> Done[Trinary]:
    """Begin a force. With `bv_spent` it was built on paper, and its Warchest opens at once."""
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        campaign, player = change.viewer.campaign(campaign_id), _player(change, player_id or actor.pk)
        _note_other_force(change, player)
        columns = {"campaign": campaign, "player": player, "clan": clan, "account": change.create(Account())}
        trinary = change.create(Trinary(**named(name), **columns, bv_on_paper=bv_spent))
        change.create(Avatar(trinary=trinary, **named(UNNAMED_AVATAR)))
        if change.by_gm and not change.house[CLAN_LEAGUE]:
            change.update(campaign, house_values={**campaign.house_values, CLAN_LEAGUE.key: True})
        change.warn(*legality.strange_clan(clan))
        if bv_spent is not None:
            _open(change, trinary, bv_spent, [*legality.strange_clan(clan), *legality.over_budget(bv_spent)])
        change.announce(f"Founded {trinary}, of Clan {clan}")
    return change.done(trinary)


def edit(*, actor: User, trinary_id: UUID, player_id: UUID | None = None, **details: Any) -> Done[Trinary]:
    """Rename a force or change its Clan. A GM may hand it to another player."""
    with editing_force(actor, trinary_id) as (change, force):
        trinary = force.trinary
        if player_id and player_id != trinary.player_id:
            change.viewer.require(trinary, Right.RUN)
            details["player"] = _player(change, player_id)
        if "clan" in (details := differing(trinary, details)):
            require_building(change, force)
            change.warn(*legality.strange_clan(details["clan"]))
        if details:
            change.update(trinary, **with_search_name(details))
            rate_crews(change, trinary)
            change.announce(f"Changed the details of {trinary}")
    return change.done(trinary)


def muster(*, actor: User, trinary_id: UUID) -> Done[Trinary]:
    """End the building and open the Warchest. Only a GM can muster a force that is not legal."""
    with editing_force(actor, trinary_id) as (change, force):
        if force.trinary.mustered:
            raise Conflict(f"{force.trinary} has already mustered.")
        points = _open(change, force.trinary, force.battle_value, force.problems)
        text = f"{force.trinary} musters at {number(force.battle_value)} BV"
        warchest.tell(change, force.trinary, f"{text}, with {points} Warchest Points", public=text)
    return change.done(force.trinary)


def archive(*, actor: User, trinary_id: UUID) -> Done[Trinary]:
    """Put a force away with its machines. Nothing is lost, and it can be restored."""
    with editing_force(actor, trinary_id) as (change, force):
        _shelve(change, force.trinary, archived=True)
        change.announce(f"Deleted the force {force.trinary}")
    return change.done(force.trinary)


def restore(*, actor: User, trinary_id: UUID) -> Done[Trinary]:
    """Bring a deleted force back."""
    with editing(actor, selectors.TRINARIES, trinary_id, Right.PLAY, archived=True) as (change, trinary):
        change.viewer.require(trinary.campaign, Right.VIEW)
        if not trinary.archived:
            raise Conflict(f"{trinary} is not deleted.")
        _note_other_force(change, trinary.player)
        _shelve(change, trinary, archived=False)
        change.announce(f"Restored the force {trinary}")
    return change.done(trinary)


def _open(change: Change, trinary: Trinary, spent: int, problems: Sequence[Advice]) -> int:
    if problems and not change.by_gm:
        raise Forbidden(f"Only a GM can muster a force that is not legal. {' '.join(map(str, problems[:3]))}")
    change.warn(*problems)
    change.update(trinary, mustered=True)
    items = [(legality.OPENING_POINTS, "Opening Warchest", Category.OPENING)]
    if unspent := legality.unspent_points(spent):
        items.append((unspent, f"{number(legality.MOST_BV - spent)} BV left unspent", Category.OPENING))
    return warchest.post(change, trinary, items)


def _player(change: Change, user_id: UUID) -> User:
    if not (change.by_gm or change.viewer.acts_as(user_id)):
        raise Forbidden("Only a GM can found a force for someone else.")
    if member := Membership.objects.filter(campaign=change.campaign, user=user_id).select_related("user").first():
        return member.user
    raise Invalid("There is no such player in this campaign.", field="player")


def _note_other_force(change: Change, player: User) -> None:
    if other := Trinary.objects.filter(campaign=change.campaign, player=player, archived=False).first():
        change.warn(note("One force each", f"{player.username} also commands {other}."))


def _shelve(change: Change, trinary: Trinary, *, archived: bool) -> None:
    change.update(trinary, archived=archived)
    held = trinary.elements.filter(archived=False, sold_at_game=None).values("machine")
    change.update_all((machine, {"archived": archived}) for machine in Machine.objects.filter(pk__in=held))
