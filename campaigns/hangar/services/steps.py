"""What every change to a machine shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from campaigns.hangar import selectors
from campaigns.hangar.models import Berth
from campaigns.hangar.stall import Stall, account_of
from campaigns.units import selectors as units
from campaigns.units.models import Unit
from campaigns.units.services.oversight import caution
from characters.identity.services import advise
from combat.battles.rules.turn import Phase
from combat.machines.models import Machine
from core.access.claims import Right
from core.advice import breach, note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Category
from core.spelling import money
from core.users.models import User


@contextmanager
def editing_stall(
    actor: User, machine_id: UUID, *, pilot_too: bool = False, archived: bool = False
) -> Iterator[tuple[Change, Stall]]:
    """A machine is in the hands of its keeper and the GMs. With `pilot_too`, also of its pilot's player."""
    with editing(actor, selectors.STALLS, machine_id, Right.VIEW, archived=archived) as (change, machine):
        stall = Stall(machine)
        if not (selectors.runs if pilot_too else selectors.keeps)(change.viewer, stall):
            raise Forbidden(f"Only {'its pilot, ' if pilot_too else ''}its owner or a GM can do that.")
        yield change, stall


def afresh(machine: Machine) -> Stall:
    return Stall(selectors.STALLS.get(pk=machine.pk))


def chosen_unit(change: Change, unit_id: UUID) -> Unit:
    if unit := units.visible(change.viewer).filter(campaign=change.campaign, pk=unit_id).first():
        change.rely_on(unit)
        return unit
    raise Invalid("There is no such unit in this campaign.", field="unit")


def require_off_the_field(machine: Machine) -> None:
    fighting = machine.participations.filter(battle__archived=False).exclude(battle__phase=Phase.ENDED)
    if fighting.exists():
        raise Conflict(f"{machine} is in a battle that has not ended.")


def require_no_warchest(machine: Machine) -> None:
    if machine.keeper_id:
        raise Conflict(f"{machine} is in a league's force. It is repaired, changed and sold there, by the Warchest.")


def set_berth(change: Change, stall: Stall, **ties: Any) -> None:
    if stall.berth:
        change.update(stall.berth, **ties)
    else:
        change.create(Berth(machine=stall.machine, **ties))


def post(change: Change, stall: Stall, amount: int, reason: str, category: Category) -> None:
    """To the keeper's treasury or purse. What is nobody's keeps no accounts."""
    if amount and stall.keeper:
        change.rely_on(stall.keeper)
        if (balance := ledger.post(change, account_of(stall.keeper), amount, reason, category)) < 0 and amount < 0:
            change.warn(note("Money", f"{stall.keeper} is overdrawn by {money(-balance)} C-bills."))


def object_to(change: Change, stall: Stall, text: str) -> None:
    """A player's breach waits for the GM, with the owner or with the unit's leader."""
    advice = breach("Hangar", text)
    if stall.unit:
        caution(change, stall.unit, advice)
    elif stall.machine.owner:
        advise(change, stall.machine.owner, advice)
    else:
        change.warn(advice)


def review_gain(change: Change, stall: Stall, gain: int, cause: str) -> None:
    """A machine can be sold, so worth that a player adds to one for nothing is money."""
    if gain > 0 and stall.keeper and not change.by_gm:
        object_to(change, stall, f"{cause} brings {money(gain)} C-bills of unpaid worth, which takes the GM's word.")


def tell(change: Change, stall: Stall, report: Report | str) -> None:
    """Journal a change for whoever reads the machine's books, and for a player who made it."""
    reader_id = (stall.books.owner_id or stall.machine.player_id) if change.by_gm else change.actor.pk
    change.describe(report, public=report if stall.books.public else "", reader_id=reader_id)
