"""What deleting an account would do."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from characters.identity.models import Character
from core.access.models import Campaign, Membership, Role
from core.journal.models import Entry
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Estate:
    blocking: list[Campaign]  # others play in them, and would be left without a GM
    shared: list[Campaign]  # others are in them, or once were
    own: list[Campaign]  # nobody else ever was
    characters: QuerySet[Character]  # outside any campaign


def campaigns_ever_of(user: User) -> QuerySet[Campaign]:
    """Founding and joining both leave an entry, so this includes those that the user has left."""
    acted = Entry.objects.filter(campaign=OuterRef("pk"), actor=user)
    return Campaign.objects.filter(Exists(acted) | Q(pk__in=user.memberships.values("campaign")))


def estate_of(user: User) -> Estate:
    blocking, shared, own = [], [], []
    for membership in user.memberships.select_related("campaign").order_by("campaign__search_name"):
        campaign = membership.campaign
        roles = set(Membership.objects.filter(campaign=campaign).exclude(user=user).values_list("role", flat=True))
        if roles and Role.GM not in roles and not campaign.archived:
            blocking.append(campaign)
        elif roles or campaign.entries.exclude(actor=user).exists():
            shared.append(campaign)
        else:
            own.append(campaign)
    return Estate(blocking, shared, own, Character.objects.filter(owner=user, campaign=None))
