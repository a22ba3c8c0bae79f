"""Putting things into a suit's slots, moving them and taking them out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from characters.gear.rules.book import ITEMS
from characters.legality.rules.vehicles import MILITARY
from characters.suits.models import Suit, SuitFitting, fitting_values
from characters.suits.rules import layout
from characters.suits.rules.book import Area, Kind
from characters.suits.rules.patterns import FITTINGS, from_item, ranges_from_hexes
from characters.suits.rules.suit import Fitting
from characters.suits.selectors import SUIT_FITTINGS
from characters.suits.services import state
from characters.suits.services.owning import editing_suit, tell_gm
from core.access.claims import Right
from core.advice import note
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.rulebook.house import HouseRules
from core.spelling import listing
from core.users.models import User


def fit(
    *,
    actor: User,
    suit_id: UUID,
    name: str,
    area: Area | None = None,
    slot: int | None = None,
    hexes: str = "",
    **figures: Any,
) -> Done[Suit]:
    """Fit something. A name from the stock fittings or the gear catalogue brings its figures, which any given replace.

    Without an `area`, it takes the first place that suits it.
    """
    with editing_suit(actor, suit_id) as (change, row):
        if hexes:
            figures["ranges"] = ranges_from_hexes(hexes)
        pieces = layout.placed(row.value, _described(name, figures, change.house), area, slot)
        _put_in(change, row, pieces)
        outfit = row.vehicle.outfit
        if pieces[0].damage and not outfit.is_armed and outfit.legality < MILITARY:
            change.warn(note("Legality", f"{row} is rated as unarmed. Edit its vehicle to record the weapon."))
        tell_gm(change, row, f"{row.character} fits {pieces[0].name} to the {_where(row, pieces)} of {row}")
    return change.done(row)


def move(*, actor: User, suit_fitting_id: UUID, area: Area | None = None, slot: int | None = None) -> Done[Suit]:
    """Move a fitting to another area, or to another slot. Special armor that no longer fits in one piece is split."""
    with editing(actor, SUIT_FITTINGS, suit_fitting_id, Right.PLAY) as (change, fitted):
        row, fitting = fitted.suit, fitted.value
        suit = row.value
        if any(each.hits for each in suit.slots_of(fitting)):
            raise Conflict(f"Repair {fitted} before moving it.")
        others = replace(suit, fittings=tuple(each for each in suit.fittings if each != fitting))
        first, *rest = layout.placed(others, fitting, area or fitting.area, slot)
        _clear(change, row, [first])
        change.update(fitted, area=first.area, first_slot=first.first_slot, slots=first.slots)
        _put_in(change, row, rest)
        if change.wrote:
            tell_gm(
                change,
                row,
                f"{row.character} moves {fitted} to slot {first.first_slot} of the {_where(row, [first])} of {row}",
            )
    return change.done(row)


def remove(*, actor: User, suit_fitting_id: UUID) -> Done[Suit]:
    """Take a fitting out, with any damage to it."""
    with editing(actor, SUIT_FITTINGS, suit_fitting_id, Right.PLAY) as (change, fitted):
        row, text = fitted.suit, f"{fitted.character} takes {fitted} out of {fitted.suit}"
        _clear(change, row, [fitted.value])
        change.delete_all([fitted])
        tell_gm(change, row, text)
    return change.done(row)


def _described(name: str, figures: dict[str, Any], house: HouseRules) -> Fitting:
    if stock := FITTINGS.get(name):
        base = stock.fitting
    elif item := house.catalogue(ITEMS).get(name):
        base = from_item(item)
    else:
        base = Fitting(name, Kind.WEAPON if "damage" in figures else Kind.EQUIPMENT)
    fitting = replace(base, **figures)
    if fitting.kind is Kind.WEAPON:
        if not (fitting.damage and fitting.ranges):
            raise Invalid("A weapon needs its damage and its ranges.", field="hexes" if fitting.damage else "damage")
    elif fitting.damage or fitting.ranges:
        raise Invalid("Only a weapon has damage and ranges.", field="kind")
    if bool(fitting.capacity) != (fitting.kind is Kind.MOUNT):
        raise Invalid("A mount, and nothing else, keeps slots for a weapon.", field="capacity")
    return fitting


def _put_in(change: Change, row: Suit, pieces: Sequence[Fitting]) -> None:
    _clear(change, row, pieces)
    change.create_all([SuitFitting(character=row.character, suit=row, **fitting_values(each)) for each in pieces])


def _clear(change: Change, row: Suit, fittings: Sequence[Fitting]) -> None:
    """A slot's hits do not pass to whatever fills it next."""
    places = {(each.area, number) for each in fittings for number in each.numbers}
    change.delete_all([scar for scar in row.scars.all() if (scar.area, scar.number) in places])
    state.forget(row)


def _where(row: Suit, pieces: Sequence[Fitting]) -> str:
    return listing(list(dict.fromkeys(each.area.called(quad=row.quad) for each in pieces)))
