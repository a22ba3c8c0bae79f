"""A machine with whose it is, who pays for it, and the figures that follow."""

import datetime
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.hangar.models import Berth, WorkOrder
from campaigns.hangar.rules import prices
from campaigns.units.models import Unit
from characters.assets.models import Vehicle
from characters.assets.rules.vehicles import Tenure
from characters.identity.models import Character
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition
from combat.machines.rules.work import Estimate, Task, mended
from core.access.claims import Claim
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.house import HouseRules


def account_of(keeper: Unit | Character) -> UUID:
    return keeper.account_id if isinstance(keeper, Unit) else keeper.purse_id


@dataclass(frozen=True)
class Stall:
    """For a row of `STALLS`. Its claim is that of the keeper: the owner's player, or the unit leader's."""

    machine: Machine

    @property
    def house(self) -> HouseRules:
        return self.machine.campaign.house

    @property
    def berth(self) -> Berth | None:
        return getattr(self.machine, "berth", None)

    @property
    def unit(self) -> Unit | None:
        return self.berth.unit if self.berth else None

    @property
    def vehicle(self) -> Vehicle | None:
        return self.berth.vehicle if self.berth else None

    @property
    def keeper(self) -> Unit | Character | None:
        """Nobody, while the unit or character is deleted or in another campaign."""
        keeper = self.unit or self.machine.owner
        return keeper if keeper and not keeper.archived and keeper.campaign_id == self.machine.campaign_id else None

    @property
    def on_loan(self) -> bool:
        """A character holds it, and it is someone else's."""
        return bool(self.machine.owner_id and self.vehicle and self.vehicle.tenure != Tenure.OWNED)

    @property
    def repossessed(self) -> bool:
        return bool(vars(self.machine).get("repossessed"))

    def claim(self) -> Claim:
        machine = self.machine
        return Claim(machine.campaign_id, self.keeper.owner_id if self.keeper else None, not machine.secret)

    @property
    def books(self) -> Claim:
        """Who may read of its money."""
        open_books = bool(self.unit and self.unit.open_books and not self.machine.secret)
        return Claim(self.machine.campaign_id, self.claim().owner_id, open_books)

    @cached_property
    def condition(self) -> Condition | None:
        return self.machine.condition

    @property
    def orders(self) -> list[WorkOrder]:
        return list(self.machine.work_orders.all())

    @property
    def cancellable(self) -> WorkOrder | None:
        """Only the last, which no other was priced on. Hauling in salvage has no jobs, and cannot be called off."""
        last = self.orders[-1] if self.orders else None
        return last if last and last.mendings else None

    @cached_property
    def promised(self) -> Condition | None:
        """As it will be when the work that is paid for is done."""
        ordered = (mending for order in self.orders for mending in order.mendings)
        return mended(self.condition, ordered) if self.condition else None

    @cached_property
    def value(self) -> Explained | None:
        design, condition = self.machine.design, self.promised
        return prices.value(condition, design.price, self.house) if design and condition else None

    @property
    def new_value(self) -> int:
        design = self.machine.design
        return design.worth(self.house) if design else 0

    @property
    def worth(self) -> int:
        return self.value.value if self.value else 0

    def worth_in(self, condition: Condition) -> int:
        """With no regard to work in hand, which could yet be called off."""
        design = self.machine.design
        return prices.value(condition, design.price, self.house).value if design else 0

    @property
    def sale_price(self) -> int:
        return prices.sale_price(self.worth, self.house)

    @cached_property
    def upkeep(self) -> Explained:
        return self.upkeep_in(self.condition)

    def upkeep_in(self, condition: Condition | None) -> Explained:
        if condition is None or self.keeper is None or self.machine.archived:
            return explained(Modifier("Nobody pays for it", 0))
        if self.repossessed:
            return explained(Modifier("The lender holds it", 0))
        if self.on_loan:
            return explained(Modifier("Paid by whoever assigned or lent it", 0))
        return prices.upkeep(condition, self.house)

    @cached_property
    def work(self) -> Estimate:
        """What is needed, and not yet ordered."""
        design, condition = self.machine.design, self.promised
        return prices.quote(condition, design.price, self.house) if design and condition else Estimate(())

    def ready_after(self, days: int, today: datetime.date) -> datetime.date:
        return max(today, self.machine.in_shop_until or today) + datetime.timedelta(days=days)

    @property
    def state(self) -> str:
        condition = self.condition
        if condition is None:
            return "unmatched"
        if self.repossessed:
            return "repossessed"
        if self.machine.in_shop_until:
            return "in the shop"
        if condition.destroyed:
            return "wrecked"
        if not self.work.items:
            return "ready"
        return "needs reloads" if all(item.job.task is Task.RELOAD for item in self.work.items) else "damaged"
