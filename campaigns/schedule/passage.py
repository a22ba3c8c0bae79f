"""Time passing in a campaign, and the part that each domain plays in it."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from campaigns.schedule.events import Event
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import Ref
from core.access.models import Campaign
from core.dice.roller import Roller, next_name
from core.journal.change import Change
from core.ledger.models import Category
from core.ledger.services import Books
from core.places.models import Place


@dataclass(frozen=True, slots=True)
class Unrolled:
    """A roll that a preview comes to, so that it can be made at the table before the step is taken."""

    name: str  # in the step's dice
    label: str
    day: date


class Passage:
    """What the schedules share while they run. It is all in memory, so a preview is a passage that is never saved."""

    def __init__(self, campaign: Campaign, roller: Roller | None = None) -> None:
        self.campaign = campaign
        self.house = campaign.house
        self.roller = roller  # None in a preview, which tells of a roll and leaves it unmade
        self.today = campaign.date
        self.landed_on: Place | None = None  # where the party has arrived on the way
        self.books = Books()
        self.events: list[Event] = []
        self.unrolled: list[Unrolled] = []
        self._uses: Counter[str] = Counter()
        # By character, the skills that lessons have raised on the way, for any later check.
        self.studied: dict[UUID, dict[Ref, Holding]] = defaultdict(dict)

    def post(self, account_id: UUID, amount: int, reason: str, category: Category) -> int:
        return self.books.post(account_id, amount, reason, category, self.today)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def leave_unrolled(self, whose: str, roll: str) -> None:
        """In a preview, note a roll that the step itself makes inside `Roller.about`."""
        label = f"{whose}: {roll}"
        self.unrolled.append(Unrolled(next_name(label, self._uses), label, self.today))


class Schedule(ABC):
    """One domain's part. It loads its rows once, changes them only in memory, and writes them in `save`.

    Where the stops fall must make no difference to what it does, so that a long step equals many short ones.
    """

    def __init__(self, passage: Passage) -> None:
        self.passage = passage

    @abstractmethod
    def next_day(self) -> date | None:
        """The first day after today on which it needs a stop."""

    @abstractmethod
    def reach(self, days: int) -> None:
        """This many days have passed since the last stop, which may be anyone's. Do what falls due today."""

    def waiting(self) -> Iterable[Event]:
        """The decisions that stand open today."""
        return ()

    @abstractmethod
    def save(self, change: Change) -> None:
        """Write what changed, and `rely_on` whatever a later edit should keep this step from being undone under."""
