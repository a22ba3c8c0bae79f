"""What time does to implants: a pain shunt settles, pheromones come back, and a neural interface takes its toll."""

from dataclasses import dataclass
from datetime import date

from django.urls import reverse

from campaigns.calendar.schedules.people import living, private
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.identity.models import Character
from characters.implants.rules import neural, scent
from characters.implants.rules.house import NEURAL_DECAY
from characters.stats.rules import checks
from characters.stats.rules.agreed import IMPLANT
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant
from characters.stats.rules.profile import Profile
from characters.stats.selectors import PROFILE_PARTS, profile_of
from characters.stats.services import fitting_of
from core.journal.change import Change


@dataclass
class _Watched:
    character: Character
    profile: Profile
    implant: Implant
    fitted_on: date  # one that came with no date counts from the first step of the calendar
    settling: bool
    decay: int
    spent: int
    scented: bool

    @property
    def years(self) -> int:
        """From one of its dates to the next, or 0 if it has none."""
        return 1 if self.settling else self.implant.decays_every


class Implants(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        self._watched: list[_Watched] = []
        wearers = living(passage.campaign).filter(stats__key=IMPLANT).distinct().prefetch_related(*PROFILE_PARTS)
        for character in wearers:
            profile = profile_of(character)
            for implant in profile.implants:
                now = implant.fitting
                if (
                    now.settling
                    or implant.decays_every
                    or (implant.is_a(Kind.PHEROMONES) and (now.spent or now.scented))
                ):
                    state = now.fitted_on or passage.today, now.settling, now.decay, now.spent, now.scented
                    self._watched.append(_Watched(character, profile, implant, *state))
        self._due = {place: self._next(each) for place, each in enumerate(self._watched)}

    def next_day(self) -> date | None:
        return min(filter(None, self._due.values()), default=None)

    def reach(self, days: int) -> None:
        for place, each in enumerate(self._watched):
            if each.implant.is_a(Kind.PHEROMONES):
                each.spent, each.scented = max(0, each.spent - days * scent.DOSES_A_DAY), False
            if self._due[place] == self.passage.today:
                self.passage.tell(self._settle(each) if each.settling else self._decay(each))
                self._due[place] = self._next(each)

    def save(self, change: Change) -> None:
        for each in self._watched:
            values = {name: getattr(each, name) for name in ("fitted_on", "settling", "decay", "spent", "scented")}
            if any(getattr(each.implant.fitting, name) != value for name, value in values.items()):
                change.update(fitting_of(change, each.character, each.implant.id), **values)

    def _next(self, each: _Watched) -> date | None:
        return neural.next_anniversary(each.fitted_on, self.passage.today, each.years) if each.years else None

    def _settle(self, each: _Watched) -> Event:
        each.settling = False
        text = f"{each.character} is used to the pain shunt, and gets back a point of RFL and of DEX"
        return Event(self.passage.today, Topic.HEALTH, text, private(each.character))

    def _decay(self, each: _Watched) -> Event:
        """The core book has the list of flaws, so a failed check is left to the GM."""
        passage, character = self.passage, each.character
        each.decay += passage.house[NEURAL_DECAY]
        text = f"{character} has {each.decay} permanent fatigue from {each.implant.name}"
        if (roller := passage.roller) is None:
            passage.leave_unrolled(character.name, neural.DECAY_ROLL)
            return Event(passage.today, Topic.HEALTH, f"{text}, and checks BOD and WIL", private(character))
        with roller.about(character.name):
            result = checks.check(each.profile, neural.ORDEAL).roll(roller, neural.DECAY_ROLL)
        flaw = None if result.success else Decision("Choose a flaw", reverse("build", args=[character.pk]))
        text += ", and stays sound of mind" if result.success else ", and gains a flaw of the GM's choice"
        return Event(passage.today, Topic.HEALTH, text, private(character), decision=flaw, checks=(result,))
