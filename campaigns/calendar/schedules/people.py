"""Whom the calendar reckons with, and what it reads of them."""

from collections import defaultdict
from dataclasses import replace
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery, Sum

from characters.identity.models import Character
from characters.stats.models import Stat, XpLine
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import StatKind
from core.access.claims import Claim
from core.access.models import Campaign


def living(campaign: Campaign) -> QuerySet[Character]:
    """Not creatures, the dead, the archived or the nameless extras of a fight."""
    people = campaign.characters.filter(kind__in=Character.PEOPLE)
    return people.filter(archived=False, extra=False, vitals__dead=False).order_by("search_name", "pk")


def private(character: Character) -> Claim:
    """For the character's player and the GMs."""
    return replace(character.claim(), public=False)


def holdings_by_character(characters: QuerySet[Character], *kinds: StatKind) -> dict[UUID, list[Holding]]:
    """One query, in which the database adds up the XP."""
    xp = XpLine.objects.filter(stat=OuterRef("pk")).order_by().values("stat").annotate(total=Sum("xp")).values("total")
    found = defaultdict(list)
    for stat in Stat.objects.filter(character__in=characters.order_by(), kind__in=kinds).annotate(xp=Subquery(xp)):
        found[stat.character_id].append(Holding(stat.ref, stat.xp or 0, stat.pk, effects=stat.effects))
    return found
