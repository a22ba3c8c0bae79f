"""Those who own something in a campaign without being in it: an import's players, and members who have left."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.archives.contents import Link, links_to, rows_in
from combat.cards.models import Tally
from core.access.claims import Right
from core.access.models import Membership
from core.advice import note
from core.errors import Invalid
from core.journal.change import adding_to
from core.journal.models import Entry
from core.outcome import Done
from core.records import NamedRecord, Record
from core.users.models import User


@dataclass(frozen=True, slots=True)
class FormerPlayer:
    user: User
    holdings: list[str]  # by name, characters first


def former_players(campaign_id: UUID) -> list[FormerPlayer]:
    held: defaultdict[UUID, list[str]] = defaultdict(list)
    members = Membership.objects.filter(campaign=campaign_id).values("user")
    for link in sorted(links_to(User), key=lambda link: link.model._meta.app_label != "characters"):
        if issubclass(link.model, NamedRecord):
            rows = rows_in(campaign_id, link.model).filter(**{f"{link.name}__isnull": False})
            rows = rows.exclude(**{f"{link.name}__in": members}).order_by("archived", "search_name")
            for user_id, name, archived in rows.values_list(link.name, "name", "archived"):
                held[user_id].append(f"{name} (deleted)" if archived else name)
    return [FormerPlayer(user, held[user.pk]) for user in User.objects.filter(pk__in=held).order_by("folded_username")]


def reassign(*, actor: User, campaign_id: UUID, player_id: UUID, user_id: UUID) -> Done[str]:
    """As GM, give a member all that a former player had, their private notes and journal too. It cannot be undone."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        former = next((each.user for each in former_players(campaign_id) if each.user.pk == player_id), None)
        if former is None:
            raise Invalid("No such former player has anything left here.", field="player")
        heir = User.objects.filter(pk=user_id, memberships__campaign=campaign_id).first()
        if heir is None:
            raise Invalid("Choose someone who has joined this campaign.", field="user")
        for link in links_to(User):
            rows = _held(campaign_id, link, former)
            if link.model is Tally and rows and _held(campaign_id, link, heir):
                change.warn(note("BattleCards", f"{heir} keeps their own counters, and not those of {former}."))
            elif issubclass(link.model, Record):
                change.update_all((row, {link.name: heir}) for row in rows)
        # Who did what stays as it was. Only the right to read it passes on, which no undo could take back.
        Entry.objects.filter(campaign=campaign_id, reader=former).update(reader=heir)
        change.make_permanent()
        change.announce(text := f"{heir} takes over from {former}")
    return change.done(text)


def _held(campaign_id: UUID, link: Link, user: User) -> QuerySet[Any]:
    return rows_in(campaign_id, link.model).filter(**{link.name: user})
