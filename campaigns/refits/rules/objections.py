"""The league's rules that an order can break."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from campaigns.refits.rules.lines import Line
from campaigns.refits.rules.yard import ALTERATIONS, Make, Unit, Work, Yard
from campaigns.trinaries.rules import legality
from campaigns.trinaries.rules.kinds import Arm, WeightClass, mech_class
from core.advice import Advice, breach

MOST_EDGE, SALES_BELOW, HEAVIEST_ASSAULT = 2, 100, 100
# The heaviest that is light, medium and heavy, as the board game has them.
CLASS_LIMITS = {Arm.VEHICLE: (39, 59, 79), Arm.FIGHTER: (45, 70, 100)}


def weight_class(arm: Arm, tons: int) -> WeightClass:
    return (
        list(WeightClass)[sum(tons > most for most in CLASS_LIMITS[arm])] if arm in CLASS_LIMITS else mech_class(tons)
    )


def to_order(yard: Yard, lines: Sequence[Line]) -> Iterator[Advice]:
    after = {unit.place: _after(yard, unit, lines) for unit in yard.units}
    found = [advice for line in lines for advice in _to_line(yard, line, after)]
    yield from dict.fromkeys(found)
    yield from _to_sales(yard, lines)
    if (value := _battle_value(list(after.values()))) > _battle_value(yard.units):
        yield from legality.over_budget(value)


def _to_sales(yard: Yard, lines: Sequence[Line]) -> Iterator[Advice]:
    """Each sale needs a low Warchest. The kindest order is taken: all else is paid first, and the dearest goes last."""
    proceeds = [-line.price.points for line in lines if line.work is Work.SELL]
    if not proceeds:
        return
    rule = f"Units are sold only below {SALES_BELOW} points"
    before_last = yard.balance - sum(line.price.points for line in lines) - max(proceeds)
    if yard.balance >= SALES_BELOW:
        yield breach("Selling", f"{rule}, and the Warchest has {yard.balance}.")
    elif before_last >= SALES_BELOW:
        yield breach("Selling", f"{rule}, and the Warchest would have {before_last} before the last of these sales.")


def _after(yard: Yard, unit: Unit, lines: Sequence[Line]) -> Unit:
    """As far as these rules look at it."""
    for line in [each for each in lines if each.unit.place == unit.place]:
        if line.work is Work.REPLACE:
            customized = bool(line.wish and not line.wish.make and yard.pattern(unit).customized)
            unit = replace(unit, customized=customized, sold_at_game=None)
        if line.work in (Work.REPAIR, Work.REPLACE):
            unit = replace(unit, state=replace(unit.state, wear=0))
        elif line.work is Work.SELL:
            unit = replace(unit, sold_at_game=yard.games)
        elif line.work is Work.RECRUIT:
            unit = replace(unit, state=replace(unit.state, crew_dead=0, edge=0))
        elif line.work is Work.EDGE and line.wish:
            unit = replace(unit, state=replace(unit.state, edge=unit.state.edge + line.wish.count))
        if line.make:
            unit = replace(unit, make=line.make)
        elif line.wish and line.wish.battle_value is not None:
            unit = replace(unit, make=replace(unit.make, battle_value=line.wish.battle_value))
    return unit


def _battle_value(units: Sequence[Unit]) -> int:
    return sum(unit.make.battle_value or 0 for unit in units if not unit.sold)


def _to_line(yard: Yard, line: Line, after: dict[str, Unit]) -> Iterator[Advice]:
    unit, result = line.unit, after[line.unit.place]
    if line.make and line.wish and line.wish.make:
        yield from _to_make(line.make)
    if line.work is Work.REPLACE:
        partner = yard.partner(unit)
        yield from _to_replacement(yard, unit, result, partner and after[partner.place])
    elif line.work in (*ALTERATIONS, Work.SWAP) and result.state.wear:
        yield breach("Customizing", f"{unit} must be fully repaired first, which this order can do.")
    elif line.work is Work.EDGE and result.state.crew_dead:
        yield breach("Edge", f"The Star Commander of {unit} is dead, and must be replaced first.")
    elif line.work is Work.EDGE and result.state.edge > MOST_EDGE:
        yield breach("Edge", f"The Star Commander of {unit} may hold {MOST_EDGE}, and would have {result.state.edge}.")
    elif line.work is Work.AVATAR and not line.due:
        yield breach("New Avatar", "The force must first play one game without an Avatar.")


def _to_make(make: Make) -> Iterator[Advice]:
    if make.year and make.year > legality.LATEST_YEAR:
        yield breach("Era", f"{make} dates from {make.year}, which is after {legality.LATEST_YEAR}.")
    if make.experimental:
        yield breach("Technology", f"{make} is Experimental.")


def _to_replacement(yard: Yard, old: Unit, new: Unit, partner: Unit | None) -> Iterator[Advice]:
    if old.sold_at_game is not None and yard.games <= old.sold_at_game:
        yield breach("Selling", f"The place of {old} stays empty until the force has played another game.")
    if old.arm is Arm.PROTOMECH:
        if new.make.tons != old.make.tons:
            yield breach("Replacement", f"What replaces {old} must also weigh {old.make.tons} t.")
    elif new.make.tons > HEAVIEST_ASSAULT >= old.make.tons:
        yield breach("Replacement", f"{new.make} weighs over {HEAVIEST_ASSAULT} t, which is above the class of {old}.")
    elif (weight := weight_class(old.arm, old.make.tons)) is not (other := weight_class(old.arm, new.make.tons)):
        yield breach("Replacement", f"{old} is of the {weight} class, and {new.make} is {other}.")
    if partner and not partner.lost and _build(partner) != _build(new):
        custom = " as it is customized" if partner.customized else ""
        yield breach("Identical units", f"What replaces {old} must match {partner}{custom}.")


def _build(unit: Unit) -> tuple[str, int, bool]:
    return str(unit.make).casefold(), unit.make.tons, unit.customized
