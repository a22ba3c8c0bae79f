"""The characters on whom time has anything to work, loaded in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from campaigns.downtime.models import Order
from campaigns.downtime.rules.people import Activity, Person
from characters.abilities.rules.house import TRAINING_DAYS
from characters.experience.models import Lesson
from characters.health.models import Injury
from characters.health.selectors import HEALTH_PARTS, health_from
from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from characters.stats.selectors import holdings_of, profile_from, totalled_stats
from core.access.models import Campaign
from creatures.animals.selectors import pupils

ORDERS = Order.objects.select_related("character__campaign", "other").order_by("character__search_name", "pk")
BODIES = BEINGS.select_related("vitals").prefetch_related(totalled_stats(), *HEALTH_PARTS)

NAMED = Q(extra=False) | Q(owner__isnull=False)
MARKED = Q(
    *((f"vitals__{track}__gt", 0) for track in ("damage", "fatigue", "edge_burned")),
    *((f"vitals__{state}", True) for state in ("stunned", "bleeding", "unconscious")),
    Exists(Injury.objects.filter(character=OuterRef("pk"))),
    _connector=Q.OR,
)
AILING = NAMED & MARKED & Q(vitals__dead=False)


class Cast:
    """Those who have an order, are named by one or have something to recover from.

    With `around`, it is instead these characters and whoever is tied to them by a chain of orders.
    `drafts` are unsaved orders, which take the place of their characters' own.
    """

    def __init__(
        self, campaign: Campaign, around: Collection[UUID] | None = None, drafts: Sequence[Order] = ()
    ) -> None:
        stored = ORDERS.filter(character__campaign=campaign, character__archived=False)
        also = AILING
        if around is not None:
            circle = _tied_to(around, stored.values_list("character", "other"))
            stored, also = stored.filter(character__in=circle), Q(pk__in=circle)
        self.campaign = campaign
        self.orders = {order.character_id: order for order in (*stored, *drafts)}
        involved = {*self.orders, *(order.other_id for order in self.orders.values() if order.other_id)}
        rows = BODIES.filter(Q(pk__in=involved) | also, campaign=campaign, archived=False)
        self.characters = {each.pk: each for each in rows.order_by("search_name", "pk")}
        handled = (order.other_id for order in self.orders.values() if order.activity == Activity.HANDLE)
        self._pupils = pupils([pk for pk in handled if pk])
        lessons = self._recent_lessons(
            Q(character__in=stored.values("character")) | Q(character__in=[each.character_id for each in drafts])
        )
        self.people = {pk: self._person(each, lessons[pk]) for pk, each in self.characters.items()}

    def _recent_lessons(self, whose: Q) -> dict[UUID, list[date | None]]:
        since = self.campaign.date - timedelta(self.campaign.house[TRAINING_DAYS])
        begun = defaultdict(list)
        for pk, day in Lesson.objects.filter(whose, date__gt=since).values_list("character", "date"):
            begun[pk].append(day)
        return begun

    def _person(self, character: Character, lessons: Sequence[date | None]) -> Person:
        holdings, order = holdings_of(character), self.orders.get(character.pk)
        profile = profile_from(character, holdings)
        return Person(
            id=character.pk,
            name=character.name,
            npc=character.is_npc,
            in_play=character.in_play or character.is_npc,
            age=character.age,
            holdings=tuple(holdings),
            profile=profile,
            health=health_from(character, profile),
            task=order.task if order else None,
            days_studied=order.days_studied if order else 0,
            lessons=tuple(lessons),
            pupil=self._pupils.get(character.pk),
        )


def _tied_to(ids: Collection[UUID], orders: Iterable[tuple[UUID, UUID | None]]) -> set[UUID]:
    ties = defaultdict(set)
    for one, other in orders:
        if other:
            ties[one].add(other)
            ties[other].add(one)
    circle, latest = set[UUID](), set(ids)
    while latest:
        circle |= latest
        latest = {each for pk in latest for each in ties[pk]} - circle
    return circle
