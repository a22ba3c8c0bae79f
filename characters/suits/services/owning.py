"""Getting a suit, changing its figures, wearing it and rearming it."""

from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any
from uuid import UUID

from characters.assets.models import Vehicle
from characters.assets.rules.book import MACHINES
from characters.assets.services import vehicles
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.stats.selectors import profile_of
from characters.suits.models import BAR_FIELDS, STEALTH_FIELDS, Suit, SuitFitting, design_values, fitting_values
from characters.suits.rules import layout
from characters.suits.rules.book import MACHINE_TYPE, PILOTING, Grade, Power
from characters.suits.rules.patterns import Pattern
from characters.suits.selectors import SUITS
from characters.suits.services import state
from core.access.claims import Right
from core.advice import breach, note
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.outcome import Done
from core.records import differing
from core.users.models import User

RULE = "Battle armor"


def editing_suit(actor: User, suit_id: UUID, need: Right = Right.PLAY) -> AbstractContextManager[tuple[Change, Suit]]:
    return editing(actor, SUITS, suit_id, need)


def add(
    *,
    actor: User,
    character_id: UUID,
    pattern: Pattern,
    name: str = "",
    vehicle_id: UUID | None = None,
    worn: bool = False,
) -> Done[Suit]:
    """Give a character a suit that starts as a ready-made one. Without a `vehicle`, one is recorded as assigned."""
    with editing_character(actor, character_id) as (change, character):
        if vehicle_id:
            vehicle = _empty_shell(character, vehicle_id)
        else:
            sort: dict[str, Any] = {"type": MACHINES[MACHINE_TYPE], "weight": pattern.weight}
            vehicle = vehicles.add(
                actor=actor, character_id=character_id, name=name or pattern.name, clan_tech=pattern.suit.clan, **sort
            ).value
        row = change.create(Suit(character=character, vehicle=vehicle, **design_values(pattern.suit)))
        _rate_by_grade(change, row)
        fittings = pattern.suit.fittings
        change.create_all([SuitFitting(character=character, suit=row, **fitting_values(each)) for each in fittings])
        if worn:
            _put_on(change, row)
        tell_gm(change, row, f"{character} {'wears' if worn else 'has'} a new suit: {row}")
    return change.done(row)


def edit(
    *, actor: User, suit_id: UUID, bar: tuple[int, ...] = (), stealth: tuple[int, ...] = (), **values: Any
) -> Done[Suit]:
    """Change a suit's figures, or set its damage by hand. Its name, weight class and make are the vehicle's."""
    with editing_suit(actor, suit_id) as (change, row):
        ratings = (*zip(BAR_FIELDS, bar, strict=False), *zip(STEALTH_FIELDS, stealth, strict=False))
        changed = differing(row, values | dict(ratings))
        if "quad" in changed:
            _reframe(change, row, quad=changed["quad"])
        change.update(row, **changed)
        if "grade" in changed:
            _rate_by_grade(change, row)
        if row.run_mp < row.walk_mp:
            raise Invalid("A run cannot be slower than a walk.", field="run_mp")
        if row.armor_lost > row.armor_points:
            raise Invalid(f"{row} cannot lose more than its {row.armor_points} armor points.", field="armor_lost")
        if changed:
            what = ", ".join(f"{name.replace('_', ' ')} {_shown(value)}" for name, value in changed.items())
            tell_gm(change, row, f"{row.character} changes {row}: {what}")
    return change.done(row)


def wear(*, actor: User, suit_id: UUID, worn: bool = True) -> Done[Suit]:
    """Put a suit on, in place of any other, or take it off. It counts at once in any fight."""
    with editing_suit(actor, suit_id) as (change, row):
        if worn != row.worn:
            (_put_on if worn else state.take_off)(change, row)
            tell(change, row.character, f"{row.character} {'puts on' if worn else 'takes off'} {row}")
    return change.done(row)


def rearm(*, actor: User, suit_id: UUID) -> Done[Suit]:
    """Fill its weapons and its medical packs. The books at hand give no price for that."""
    with editing_suit(actor, suit_id) as (change, row):
        change.update_all((each, {"fired": 0}) for each in row.fittings.all())
        change.update(row, doses_used=0)
        if change.wrote:
            tell(change, row.character, f"{row.character} rearms {row}")
    return change.done(row)


def tell_gm(change: Change, row: Suit, text: str) -> None:
    """Journal a change of design. In play, a player's goes before the GM, since it costs them nothing."""
    if row.character.in_play and not change.by_gm:
        advise(change, row.character, breach(RULE, f"{text}. That takes the GM's word."))
    tell(change, row.character, text)


def _empty_shell(character: Character, vehicle_id: UUID) -> Vehicle:
    vehicle = character.vehicles.filter(pk=vehicle_id, archived=False, type=MACHINE_TYPE).first()
    if vehicle is None:
        raise Invalid(f"{character} has no such battle armor.", field="vehicle")
    if Suit.objects.filter(vehicle=vehicle).exists():
        raise Conflict(f"The slots of {vehicle} are already laid out.")
    return vehicle


def _rate_by_grade(change: Change, row: Suit) -> None:
    """Each grade is a row of the table of legalities. Any other row was chosen by hand, and stays."""
    vehicle = row.vehicle
    if vehicle.unit in ("", *Grade):
        change.update(vehicle, unit="" if row.grade == vehicle.machine.usual_unit else str(row.grade))


def _put_on(change: Change, row: Suit) -> None:
    if row.power == Power.DESTROYED:
        raise Conflict(f"{row} is destroyed.")
    for other in SUITS.filter(character=row.character, worn=True):
        state.take_off(change, other)
    change.update(row, worn=True)
    if profile_of(row.character).skill(PILOTING).level is None:
        change.warn(note(RULE, f"{row.character} lacks {PILOTING.name}, so fighting in it will be tiring."))


def _reframe(change: Change, row: Suit, *, quad: bool) -> None:
    """A biped and a quad have different slots, so everything finds a place anew."""
    suit = row.value
    if suit.scars:
        raise Conflict(f"Repair {row} before changing its frame.")
    old = sorted(suit.fittings, key=layout.precedence)
    after = layout.laid_out(replace(suit, quad=quad, fittings=()), old)
    change.delete_all(list(row.fittings.all()))
    change.create_all([SuitFitting(character=row.character, suit=row, **fitting_values(f)) for f in after.fittings])
    state.forget(row)


def _shown(value: object) -> object:
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else value
