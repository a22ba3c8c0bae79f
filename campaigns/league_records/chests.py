"""Reading a force's Warchest."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.trinaries.models import Trinary
from campaigns.trinaries.warchest import HUNDREDTHS, may_see
from core.access.check import Viewer
from core.charts import Chart, Mark, Series
from core.errors import Forbidden
from core.ledger.ledgers import Currency, Ledger
from core.ledger.models import Category, Line
from core.ledger.services import lines
from core.ledger.statements import Statement, Total

WARCHEST_POINTS = Currency(
    "Warchest Points",
    lambda hundredths: hundredths // HUNDREDTHS,
    {
        Category.OPENING: "Opening",
        Category.CONTRACT: "Rewards",
        Category.INCOME: "Logistics and sales",
        Category.FEE: "Recalled bids",
        Category.BATTLE_LOSS: "Replacements",
        Category.TRANSPORT: "Track costs",
        Category.TECHNICAL: "Repairs and refits",
        Category.WAGES: "Personnel",
        Category.OTHER: "Adjustments",
    },
)
MOST_CHARTED = 100

CHESTS = Trinary.objects.select_related("campaign")


@dataclass(frozen=True)
class Chest:
    """Its figures are in hundredths, as the ledger keeps them."""

    trinary: Trinary

    @cached_property
    def history(self) -> list[Line]:
        """Line by line and not by date, since a league need never move its calendar."""
        return list(lines(self.trinary.account_id).only("number", "balance")[:MOST_CHARTED])[::-1]

    @property
    def balance(self) -> int:
        return self.history[-1].balance if self.history else 0

    @cached_property
    def totals(self) -> list[Total]:
        return Statement(self.trinary.account_id).totals

    @property
    def received(self) -> int:
        return sum(total.received for total in self.totals)

    @property
    def spent(self) -> int:
        return sum(total.spent for total in self.totals)

    @property
    def categories(self) -> list[tuple[str, str]]:
        """Only those that it has used, with their names."""
        return [(total.category.value, WARCHEST_POINTS.labels[total.category]) for total in self.totals]

    @property
    def chart(self) -> Chart:
        labels, balances = [f"Line {line.number}" for line in self.history], [line.balance for line in self.history]
        return Chart("Warchest", labels, [Series("Balance", balances, Mark.AREA)], money=True)

    @cached_property
    def ledger(self) -> Ledger:
        trinary, today = self.trinary, self.trinary.campaign.date
        opened = lines(trinary.account_id).values_list("date", flat=True).last()
        return Ledger(trinary.name, trinary.account_id, WARCHEST_POINTS, opened or today, today)


def read_chest(viewer: Viewer, trinary_id: UUID) -> Chest:
    trinary = viewer.fetch(CHESTS, trinary_id)
    if not may_see(viewer, trinary):
        raise Forbidden("A Warchest is for its player and the GMs to see.")
    return Chest(trinary)
