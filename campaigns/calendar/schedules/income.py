"""What the first of the month does for a character: Extra Income, and new Wealth quotas."""

from datetime import date

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse

from campaigns.calendar.schedules.people import holdings_by_character, living, private
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.assets.rules.house import WEALTH_CHECKS
from characters.identity.models import Character
from characters.stats.models import Stat
from characters.stats.rules.means import monthly_money
from characters.stats.rules.profile import Trait
from characters.stats.rules.refs import StatKind
from characters.stats.selectors import profile_from
from core.journal.change import Change
from core.ledger.models import Category
from core.months import first_of_next_month

EXTRA_INCOME = "extra-income"


class Incomes(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        # A mutation's agreed effects can grant the trait too.
        sources = Stat.objects.filter(Q(key=EXTRA_INCOME) | ~Q(effects=""), character=OuterRef("pk"))
        people = living(passage.campaign).filter(Exists(sources))
        traits = holdings_by_character(people, StatKind.TRAIT)
        found = {each: profile_from(each, traits[each.pk]).instances(EXTRA_INCOME) for each in people}
        self._incomes = {character: incomes for character, incomes in found.items() if incomes}
        self._paid: set[Character] = set()
        passage.books.open(character.purse_id for character in self._incomes)

    def next_day(self) -> date | None:
        return first_of_next_month(self.passage.today)

    def reach(self, days: int) -> None:
        passage = self.passage
        if passage.today.day != 1:
            return
        for character, incomes in self._incomes.items():
            if character.in_play:
                self._pay(character, incomes)
            else:  # or a build could take the trait for a payday, and then drop it
                text = f"{character} is still being built, so Extra Income has not begun"
                passage.tell(Event(passage.today, Topic.MONEY, text, private(character), recurring=True))
        if passage.house[WEALTH_CHECKS]:  # they follow from the month, so there is nothing to write
            everyone = passage.campaign.claim()
            passage.tell(Event(passage.today, Topic.MONEY, "Wealth quotas renew", everyone, recurring=True))

    def _pay(self, character: Character, incomes: list[Trait]) -> None:
        passage, audience = self.passage, private(character)
        before = passage.books.balance(character.purse_id)
        for trait in incomes:
            amount = monthly_money(trait.tp)
            passage.post(character.purse_id, amount, trait.name, Category.INCOME)
            text = f"{character} {'receives' if amount > 0 else 'pays the debt of'} {trait.name}"
            passage.tell(Event(passage.today, Topic.MONEY, text, audience, amount, recurring=True))
        if passage.books.balance(character.purse_id) < 0 <= before:
            look = Decision("Open the purse", reverse("gear", args=[character.pk]))
            passage.tell(Event(passage.today, Topic.MONEY, f"{character} is overdrawn", audience, decision=look))
        self._paid.add(character)

    def save(self, change: Change) -> None:
        change.rely_on(*self._paid)
