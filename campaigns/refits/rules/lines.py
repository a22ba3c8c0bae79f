"""Everything that a force could pay for, each item with its price."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.refits.rules import prices
from campaigns.refits.rules.prices import Price
from campaigns.refits.rules.yard import ALTERATIONS, Make, Mount, Unit, Wish, Work, Yard
from campaigns.trinaries.rules.kinds import Arm, Post
from core.spelling import counted

CREW_NOUNS = {
    Arm.MECH: "MechWarrior",
    Arm.FIGHTER: "pilot",
    Arm.PROTOMECH: "pilot",
    Arm.VEHICLE: "crew member",
    Arm.BATTLE_ARMOR: "trooper",
}
MOUNTS = {Mount.FIXED: "", Mount.POD: " (pod)", Mount.ENGINE: " (in the engine)"}


@dataclass(frozen=True, slots=True)
class Line:
    key: str
    work: Work
    units: tuple[Unit, ...]  # several only for a Point's reload
    what: str
    price: Price
    wish: Wish | None = None
    make: Make | None = None  # what the unit becomes
    due: bool = True  # whether it starts chosen

    @property
    def unit(self) -> Unit:
        return self.units[0]

    @property
    def whose(self) -> str:
        whole_point = self.work is Work.RELOAD and self.unit.arm not in prices.RATES
        return f"Point {self.unit.point}" if whole_point else str(self.unit)

    def __str__(self) -> str:
        return f"{self.whose}: {self.what}"


def needed(yard: Yard, unit: Unit) -> Iterator[Line]:
    """The unit's own repairs and reloads, and its crew's needs."""

    def line(work: Work, what: str, price: Price, *, make: Make | None = None, due: bool = True) -> Line:
        return Line(f"{work}:{unit.place}", work, (unit,), what, price, make=make, due=due)

    state = unit.state
    if unit.lost and not unit.sold and unit.arm not in prices.RATES:
        yield line(Work.REPLACE, "Replace, like for like", prices.replacement(unit.arm, unit.make.tons), make=unit.make)
    elif state.wear:
        yield line(Work.REPAIR, f"Repair Condition {state.wear}", prices.repair(unit, yard.house))
    if state.needs_reload and unit.arm in prices.RATES:
        yield line(Work.RELOAD, "Reload", Price(prices.RELOAD))
    if unit.post is Post.AVATAR and yard.avatar_died_at is not None:
        yield line(Work.AVATAR, "New Avatar", Price(prices.AVATAR), due=yard.games > yard.avatar_died_at)
    elif state.crew_dead:
        noun = "Star Commander" if unit.post is Post.STAR_COMMANDER else CREW_NOUNS[unit.arm]
        yield line(Work.RECRUIT, f"Replace {counted(state.crew_dead, 'dead ' + noun)}", prices.recruits(unit))
    if state.crew_hits and (unit.arm is Arm.VEHICLE or not state.crew_dead):
        yield line(Work.HEAL, f"Heal {counted(state.crew_hits, 'crew hit')}", prices.healing(unit, yard.house))


def point_reload(units: list[Unit]) -> Iterator[Line]:
    """Suits and ProtoMechs are reloaded a Point at a time. One that is lost needs none, as a new one comes loaded."""
    spent = tuple(each for each in units if each.state.needs_reload and each.arm not in prices.RATES)
    if not all(each.lost for each in spent):
        yield Line(f"{Work.RELOAD}:{spent[0].point}", Work.RELOAD, spent, "Reload", Price(prices.RELOAD))


def asked(yard: Yard, wish: Wish) -> Line:
    unit, make = yard.unit(wish.place), wish.make
    kind = f": {wish.item}" if wish.item else ""
    if wish.work in ALTERATIONS:
        what = f"{wish.work.capitalize()} {wish.count} × {wish.item}{MOUNTS[wish.mount]}"
        price = prices.alteration(wish.count, wish.mount, omni=unit.make.omni)
    elif wish.work is Work.REPLACE:
        make = make or yard.pattern(unit).make
        what, price = f"Replace with {make}", prices.replacement(unit.arm, make.tons)
    else:
        tons = counted(wish.count, "ton")
        what, price = {
            Work.SWAP: (f"Swap to {make}", Price(prices.SWAP)),
            Work.ADVANCED_AMMUNITION: (
                f"Load {tons} of advanced ammunition{kind}",
                prices.each(wish.count, prices.ADVANCED_TON),
            ),
            Work.AMMUNITION_TYPE: (f"Change ammunition{kind}", Price(prices.AMMUNITION_TYPE)),
            Work.BOMBS: (f"Load {tons} of bombs{kind}", prices.each(wish.count, prices.BOMB_TON)),
            Work.EDGE: (f"Buy {wish.count} Edge", prices.each(wish.count, prices.EDGE)),
            Work.SELL: ("Sell", prices.sale(unit.make.tons)),
        }[wish.work]
    return Line(wish.key, wish.work, (unit,), what, price, wish, make)
