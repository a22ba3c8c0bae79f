"""A fighter's own weapons, armor and matrices."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from combat.battlelords.armory.selectors import find
from combat.battlelords.basics.guard import editing_in_game
from combat.battlelords.fighters.kits import ARMOR, MATRICES, MOST_CARRIED, WEAPONS, Carried, Kit
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules.wearing import overlaps
from combat.battlelords.fighters.selectors import FIGHTERS, fighter_of
from combat.battlelords.fighters.services.steps import editing_fighter, phrases, tell
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import differing, with_search_name
from core.users.models import User


@contextmanager
def editing_carried(actor: User, kit: Kit, pk: UUID) -> Iterator[tuple[Change, Any]]:
    Viewer(actor).fetch_private(kit.rows, pk)
    with editing_in_game(actor, kit.rows, pk, Right.PLAY) as opened:
        yield opened


class Carrying:
    """The services that the three kinds share. Each route passes one id, under its own name."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit

    def take(self, *, actor: User, fighter_id: UUID, name: str) -> Done[Carried]:
        """Give a fighter its own copy of an entry of the armory."""
        with editing_fighter(actor, fighter_id) as (change, fighter):
            if self.kit.rows.filter(fighter=fighter).count() >= MOST_CARRIED:
                raise Conflict(f"A fighter has room for {MOST_CARRIED} of these.")
            thing = change.create(self.kit.new(fighter, find(self.kit.rack, fighter.campaign_id, name, "name")))
            self._warn_of_overlaps(change, fighter)
            tell(change, fighter, f"{fighter} gains {thing}")
        return change.done(thing)

    def edit(self, *, actor: User, **figures: Any) -> Done[Carried]:
        """Change this fighter's copy alone."""
        with editing_carried(actor, self.kit, figures.pop(self.kit.key)) as (change, thing):
            if self.kit is WEAPONS:
                figures |= _load(thing.rounds, figures.get("quantity", thing.quantity), figures.get("rounds"))
            if changed := differing(thing, figures):
                tell(change, thing.fighter, f"{thing.fighter}’s {thing}: {', '.join(phrases(changed))}")
                change.update(thing, **with_search_name(changed))
                self._warn_of_overlaps(change, thing.fighter)
        return change.done(thing)

    def remove(self, *, actor: User, **ids: UUID) -> Done[Carried]:
        """Take it off the sheet."""
        with editing_carried(actor, self.kit, ids[self.kit.key]) as (change, thing):
            change.update(thing, archived=True)
            tell(change, thing.fighter, f"{thing.fighter} no longer has {thing}")
        return change.done(thing)

    def _warn_of_overlaps(self, change: Change, fighter: Battlelord) -> None:
        if self.kit is ARMOR:
            change.warn(*overlaps(fighter_of(FIGHTERS.get(pk=fighter.pk))))


weapons, armor, matrices = Carrying(WEAPONS), Carrying(ARMOR), Carrying(MATRICES)


def reload(*, actor: User, carried_weapon_id: UUID) -> Done[Carried]:
    """Fill it. Spare rounds are not counted."""
    with editing_carried(actor, WEAPONS, carried_weapon_id) as (change, weapon):
        if weapon.quantity is None:
            raise Conflict(f"{weapon} holds no rounds.")
        if weapon.rounds != weapon.quantity:
            change.update(weapon, rounds=weapon.quantity)
            tell(change, weapon.fighter, f"{weapon.fighter} reloads {weapon}")
    return change.done(weapon)


def clear_fault(*, actor: User, carried_weapon_id: UUID) -> Done[Carried]:
    """Make it work again."""
    with editing_carried(actor, WEAPONS, carried_weapon_id) as (change, weapon):
        if weapon.fault:
            change.update(weapon, fault="")
            tell(change, weapon.fighter, f"{weapon.fighter}’s {weapon} works again")
    return change.done(weapon)


def _load(rounds: int | None, quantity: int | None, typed: int | None) -> dict[str, int | None]:
    if typed is not None and typed > (quantity or 0):
        raise Invalid(f"It holds {quantity or 'no'} rounds.", field="rounds")
    rounds = rounds if typed is None else typed
    return {"rounds": quantity if rounds is None or quantity is None else min(rounds, quantity)}
