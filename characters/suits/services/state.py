"""Steps that store what befalls a suit, inside another service's change."""

from dataclasses import asdict, replace
from uuid import UUID

from characters.suits.models import WEAR_FIELDS, Suit, SuitFitting, SuitScar
from characters.suits.rules.suit import Battlesuit
from core.journal.change import Change


def store(change: Change, row: Suit, after: Battlesuit) -> None:
    """Its wear and its scars. Its design stays as it is."""
    change.update(row, power=after.power, **{name: getattr(after, name) for name in WEAR_FIELDS})
    old = {(each.area, each.number): each for each in row.scars.all()}
    new = {(str(each.area), each.number): asdict(each) for each in after.scars}
    change.delete_all([scar for place, scar in old.items() if place not in new])
    change.update_all([(old[place], values) for place, values in new.items() if place in old])
    fresh = (values for place, values in new.items() if place not in old)
    change.create_all([SuitScar(character_id=row.character_id, suit=row, **values) for values in fresh])
    forget(row)


def forget(row: Suit) -> None:
    vars(row).pop("_prefetched_objects_cache", None)


def spend_shots(change: Change, fitting_id: UUID, shots: int) -> None:
    fitting = SuitFitting.objects.get(pk=fitting_id)
    change.update(fitting, fired=min(fitting.shots, fitting.fired + shots))


def take_off(change: Change, row: Suit) -> None:
    """Hits on the wearer's own slots need no repair, and are forgotten now."""
    suit = row.value
    parts = {(slot.area, slot.number) for slot in suit.slots if slot.is_part}
    store(change, row, replace(suit, scars=tuple(each for each in suit.scars if (each.area, each.number) in parts)))
    change.update(row, worn=False)
