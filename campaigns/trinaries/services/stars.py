"""Rolling for Stars, keeping three, and trading their Points."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Point, StarRoll, Swap, Trinary
from campaigns.trinaries.rules import stars, trades
from campaigns.trinaries.rules.kinds import Slot
from campaigns.trinaries.rules.trades import FOR_PROTOMECHS, Trade
from campaigns.trinaries.services.steps import building_force, point_in
from campaigns.trinaries.services.units import vacate
from core.advice import note
from core.dice.roller import Roller, TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing, some_of
from core.users.models import User


def roll(*, actor: User, trinary_id: UUID, dice: TypedDice = None) -> Done[Trinary]:
    """Make the 5D6 rolls that the force still has: four in all, or five with Logistics A."""
    with building_force(actor, trinary_id) as (change, force):
        if not force.rolls_left:
            raise Conflict(f"{force.trinary} has made its rolls.")
        roller, held = change.roller(dice), [each.total for each in force.rolls]
        totals = stars.roll(roller, force.rolls_left, held)
        numbered = enumerate(totals, len(held) + 1)
        change.create_all([StarRoll(trinary=force.trinary, number=n, total=total) for n, total in numbered])
        _tell_rolls(change, f"{force.trinary} rolls for Stars{_after_others(force.trinary)}", roller, totals)
    return change.done(force.trinary)


def reroll_fighters(*, actor: User, trinary_id: UUID, keep: int, dice: TypedDice = None) -> Done[Trinary]:
    """Of several rolls with fighters, `keep` one by its total. The others are rolled until they have none."""
    with building_force(actor, trinary_id) as (change, force):
        if len(force.flying) <= 1:
            raise Conflict("Stars are rolled again only when several of them have fighters.")
        if keep not in force.flying:
            raise Invalid(f"Keep {listing([str(total) for total in force.flying], 'or')}.", field="keep")
        others = [each for each in force.rolls if each.total in force.flying and each.total != keep]
        if any(each.star for each in others):
            _require_no_trades(force)
        roller = change.roller(dice)
        totals = stars.roll(roller, len(others), [each.total for each in force.rolls], fighters=False)
        change.update_all((each, {"total": total}) for each, total in zip(others, totals, strict=True))
        _form_stars(change, force, [each for each in others if each.star])
        _tell_rolls(change, f"{force.trinary} keeps the fighters of {keep}, and rolls again", roller, totals)
    return change.done(force.trinary)


def keep_stars(*, actor: User, trinary_id: UUID, rolls: Sequence[int]) -> Done[Trinary]:
    """Keep three rolls, by their totals. A Star that was kept before keeps its units."""
    with building_force(actor, trinary_id) as (change, force):
        by_total = {each.total: each for each in force.rolls}
        if strange := [str(total) for total in rolls if total not in by_total]:
            raise Invalid(f"{force.trinary} did not roll {listing(strange, 'or')}.", field="rolls")
        if not len(rolls) == len(set(rolls)) == stars.STARS:
            raise Invalid(f"Keep {stars.STARS} different rolls.", field="rolls")
        if new := [by_total[total] for total in rolls if not by_total[total].star]:
            _require_no_trades(force)
            free = sorted(set(range(1, stars.STARS + 1)) - {by_total[total].star or 0 for total in rolls})
            change.update_all((each, {"star": None}) for each in force.rolls if each.total not in rolls)
            change.update_all((each, {"star": star}) for each, star in zip(new, free, strict=True))
            _form_stars(change, force, new)
            change.announce(f"{force.trinary} keeps the Stars {listing([str(total) for total in rolls])}")
    return change.done(force.trinary)


def choose(*, actor: User, trinary_id: UUID, point_id: UUID, holds: Slot) -> Done[Trinary]:
    """Settle a Point for which the table gives a choice."""
    with building_force(actor, trinary_id) as (change, force):
        point = point_in(force, point_id)
        if any(swap.point_id == point.pk for swap in force.swaps):
            raise Conflict(f"{point} has been traded. Take that trade back first.")
        if holds not in (options := force.options(point)):
            raise Invalid(f"{point} is for {listing([slot.label for slot in options], 'or')}.", field="holds")
        if holds is not point.slot:
            _turn(change, force, point, holds)
            change.announce(f"{force.trinary} takes {holds.label} for {point}")
    return change.done(force.trinary)


def make_trade(
    *, actor: User, trinary_id: UUID, trade: Trade, point_ids: Sequence[UUID], becomes: Slot | None = None
) -> Done[Trinary]:
    """Make a trade, once. For `heavier`, name the two Points that go down and then the one that goes up."""
    with building_force(actor, trinary_id) as (change, force):
        points = [point_in(force, each, "points") for each in point_ids]
        _require_open(force, trade, points)
        slots = trades.outcome(trade, [point.slot for point in points], becomes)
        first = max((swap.number for swap in force.swaps), default=0) + 1
        swaps = []
        for number, (point, slot) in enumerate(zip(points, slots, strict=True), first):
            moved = {"trade": trade.value, "was": point.slot.value, "became": slot.value}
            swaps.append(Swap(trinary=force.trinary, number=number, point=point, **moved))
            _turn(change, force, point, slot)
        change.create_all(swaps)
        change.announce(f"{force.trinary} trades {listing([str(swap) for swap in swaps])}")
    return change.done(force.trinary)


def withdraw_trade(*, actor: User, trinary_id: UUID, trade: Trade) -> Done[Trinary]:
    """Take a trade back, unless a later one builds on it."""
    with building_force(actor, trinary_id) as (change, force):
        swaps = [swap for swap in force.swaps if swap.trade == trade]
        if not swaps:
            raise Conflict("That trade has not been made.")
        moved = {swap.point_id for swap in swaps}
        for later in (swap for swap in force.swaps if swap.number > swaps[-1].number):
            if later.point_id in moved or (trade, later.trade) == FOR_PROTOMECHS:
                raise Conflict(f"“{Trade(later.trade).label}” builds on it. Take that back first.")
        for swap in swaps:
            _turn(change, force, point_in(force, swap.point_id), Slot(swap.was))
        change.delete_all(swaps)
        change.announce(f"{force.trinary} takes back a trade: {trade.label}")
    return change.done(force.trinary)


def _require_open(force: Force, trade: Trade, points: Sequence[Point]) -> None:
    if trade in force.trades:
        raise Conflict(f"Each trade is made once, and “{trade.label}” has been.")
    if len(set(points)) < len(points):
        raise Invalid("Choose a different Point for each part of the trade.", field="points")
    if trade is Trade.PROTOMECHS_50:
        lightened = [swap.point_id for swap in force.swaps if swap.trade == Trade.PROTOMECHS_40]
        if not lightened:
            raise Conflict("ProtoMechs go to 40 tons before they go to 50.")
        if any(point.pk in lightened for point in points):
            raise Invalid("That 'Mech already went down for ProtoMechs. Choose another.", field="points")


def _require_no_trades(force: Force) -> None:
    if force.swaps:
        raise Conflict("Take back the trades before changing Stars.")


def _form_stars(change: Change, force: Force, kept: Sequence[StarRoll]) -> None:
    """A Point's row outlives a change of Star, because a bid may name it."""
    standing, new = {(point.star, point.number): point for point in force.points}, []
    for each in kept:
        star = each.star or 0
        for number, options in enumerate(each.composition.points, 1):
            if point := standing.get((star, number)):
                vacate(change, force.elements_of(point))
                change.update(point, **Point.holding(options[0]))
            else:
                new.append(Point(trinary=force.trinary, star=star, number=number, **Point.holding(options[0])))
    change.create_all(new)


def _turn(change: Change, force: Force, point: Point, slot: Slot) -> None:
    """A 'Mech of the wrong class stays, as a problem to be put right. Another arm's units cannot."""
    if slot.arm is not point.slot.arm and (elements := force.elements_of(point)):
        change.warn(note("Points", f"{elements[0]} has left {point}."))
        vacate(change, elements)
    change.update(point, **Point.holding(slot))


def _after_others(trinary: Trinary) -> str:
    """Starting over is a way to new rolls, so the journal says when a player has had some."""
    own = Trinary.objects.filter(campaign=trinary.campaign_id, player=trinary.player_id, rolls__number=1)
    names = list(own.exclude(pk=trinary.pk).order_by("search_name").values_list("name", flat=True))
    return f" (its player has already rolled for {some_of(names)})" if names else ""


def _tell_rolls(change: Change, what: str, roller: Roller, totals: Sequence[int]) -> None:
    if len(roller.rolls) > len(totals):
        every = listing([str(each.total) for each in roller.rolls])
        change.warn(note("Star composition", f"The dice gave {every}. What could not stand was rolled again."))
    source = "" if all(each.by_server for each in roller.rolls) else ", with typed dice"
    change.announce(f"{what}{source}: {listing([str(total) for total in totals])}")
