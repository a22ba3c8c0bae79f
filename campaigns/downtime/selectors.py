from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from math import ceil
from urllib.parse import urlencode
from uuid import UUID

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When

from campaigns.downtime.cast import AILING, NAMED, ORDERS, Cast
from campaigns.downtime.models import Order
from campaigns.downtime.rules import healing
from campaigns.downtime.rules.duties import RESTING, Duty, Halt, duties, lesson_days
from campaigns.downtime.rules.house import WORK_FOR_REST
from campaigns.downtime.rules.people import ANSWERS, PARTNERS, Activity, Person
from characters.advancement.rules.training import Course
from characters.care.rules.recovery import Rate, obstacle_to_rest, rate_of
from characters.identity.models import Character
from characters.identity.selectors import playable_parts
from combat.encounters.models import Combatant, Encounter
from core.access.check import Viewer
from core.access.claims import Right
from core.access.models import Campaign
from core.months import first_of_next_month
from core.records import name_search
from creatures.animals.rules.handling import Work

GOING = "going"


@dataclass(frozen=True, slots=True)
class Invitation:
    """One side of some lessons, as the other side's player sees it until they agree."""

    order: Order
    invited: Character

    @property
    def answer(self) -> Activity:
        return ANSWERS[Activity(self.order.activity)]

    @property
    def text(self) -> str:
        skill = self.order.skill.name if self.order.skill else ""
        if self.answer is Activity.TEACH:
            return f"{self.order.character} asks {self.invited} for lessons in {skill}"
        return f"{self.order.character} offers {self.invited} lessons in {skill}"


@dataclass(frozen=True)
class Outlook:
    """What the coming days hold for a character, as one viewer may know it."""

    viewer: Viewer
    character: Character
    person: Person
    order: Order | None
    duty: Duty
    today: date

    @property
    def other(self) -> Character | None:
        """An archived one keeps their name, but a hidden one has none."""
        other = self.order.other if self.order else None
        return other if other and self.viewer.right(other, archived=True) else None

    @property
    def summary(self) -> str:
        if not self.order:
            return ""
        return self.order.spelled(self.other.name) if self.other else str(self.order)

    @property
    def query(self) -> str:
        """The order as the form that changes it spells it."""
        if not (task := self.person.task) or not self.order or task.activity not in PARTNERS:
            return ""
        chosen = {
            "skill": task.skill and task.skill.name,
            "until_level": task.until_level,
            PARTNERS[task.activity]: "" if task.outsider else self.other and self.other.pk,
            **{f"outsider.{part}": value for part, value in (self.order.outsider or {}).items()},
        }
        return urlencode({name: value for name, value in chosen.items() if value is not None})

    @property
    def state(self) -> str:
        if self.duty.stall:
            return self.duty.stall.halt
        return Halt.HELD if self.duty.resumes else GOING

    @cached_property
    def course(self) -> Course | None:
        course, teacher = self.duty.course, self.order.other if self.order else None
        if self.state == Halt.OVER:
            return None
        return course.masked() if course and teacher and self.viewer.right(teacher) < Right.PLAY else course

    @property
    def work(self) -> Work | None:
        return self.duty.work if self.state != Halt.OVER else None

    @property
    def lesson(self) -> Course | Work | None:
        return self.course or self.work

    @property
    def lesson_days(self) -> int:
        return self.work.days if self.work else lesson_days(self.person.profile.house)

    @property
    def next_lesson(self) -> date | None:
        if not self.lesson or self.duty.stall:
            return None
        return (self.duty.resumes or self.today) + timedelta(max(1, self.lesson_days - self.person.days_studied))

    @property
    def lessons_to_next_level(self) -> int | None:
        course = self.course
        return ceil((course.skill.next_level_xp or 0) / course.mean_xp) if course and course.mean_xp else None

    @property
    def obstacle(self) -> str:
        return obstacle_to_rest(self.person.health, under_care=self.duty.under_care)

    @property
    def rate(self) -> Rate:
        return rate_of(self.person.health, under_care=self.duty.under_care)

    @property
    def slowed_by(self) -> int:
        """How many days heal like one of rest."""
        return self.person.profile.house[WORK_FOR_REST] if self.duty.working else 1

    @cached_property
    def whole_on(self) -> date | None:
        return healing.whole_on(self.today, self.person.health, self.duty)

    @property
    def edge_due(self) -> int:
        return healing.edge_due(self.person.health)

    @property
    def edge_day(self) -> date:
        return first_of_next_month(self.today)


def outlooks(viewer: Viewer, cast: Cast) -> dict[UUID, Outlook]:
    """Of those in the cast whom the viewer plays."""
    today = cast.campaign.date
    found = duties(cast.people, today)
    return {
        pk: Outlook(viewer, character, cast.people[pk], cast.orders.get(pk), found.get(pk, RESTING), today)
        for pk, character in cast.characters.items()
        if viewer.right(character) >= Right.PLAY
    }


def on_the_board(viewer: Viewer, campaign: Campaign, search: str) -> QuerySet[Character]:
    """Of those whom the viewer plays: the party and then any on whom time works, or else whoever answers a search."""
    orders = Order.objects.filter(character__campaign=campaign, character__archived=False)
    ordered, partner = Q(pk__in=orders.values("character")), Q(pk__in=orders.exclude(other=None).values("other"))
    party = Q(kind=Character.Kind.PC) if viewer.runs(campaign.pk) else Q(kind__in=Character.PEOPLE)
    wanted = NAMED & name_search(search) if search else party | ordered | partner | AILING
    rows = Character.objects.filter(viewer.visible(owner="owner"), campaign=campaign, archived=False)
    party_first = Case(When(kind=Character.Kind.PC, then=0), default=1)
    return rows.filter(wanted, ordered | Q(vitals__dead=False)).order_by(party_first, "search_name", "pk")


def idle(campaign: Campaign) -> QuerySet[Character]:
    """The living player characters who have no order."""
    living = campaign.characters.filter(kind=Character.Kind.PC, archived=False, vitals__dead=False)
    return living.filter(~Exists(Order.objects.filter(character=OuterRef("pk")))).order_by("search_name", "pk")


def visible_orders(viewer: Viewer) -> QuerySet[Order]:
    return ORDERS.filter(playable_parts(viewer))


def invitations(cast: Cast) -> Iterator[Invitation]:
    for pk, order in cast.orders.items():
        invited = cast.characters.get(order.other_id) if order.other_id and order.skill else None
        if invited and invited.knows_of(order.character):
            pair = cast.people[invited.pk], cast.people[pk]
            if not (pair[0].answers(pair[1]) or any(each.health.condition.dead for each in pair)):
                yield Invitation(order, invited)


def running_fights(character_ids: Collection[UUID]) -> dict[UUID, list[Encounter]]:
    """By character, those that have begun and not ended."""
    places = Combatant.objects.filter(character__in=character_ids, archived=False).select_related("encounter")
    fights = defaultdict(list)
    for place in places.filter(encounter__turn__gt=0, encounter__ended=False, encounter__archived=False):
        fights[place.character_id].append(place.encounter)
    return fights
