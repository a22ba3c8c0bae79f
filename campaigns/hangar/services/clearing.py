"""Clearing the field after a battle: salvage, losses and repairs."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from uuid import UUID

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.claims import Cause
from campaigns.contracts.services.claims import lodge
from campaigns.hangar import selectors
from campaigns.hangar.aftermath import BATTLES, Aftermath, Remains, aftermath_of, claimable
from campaigns.hangar.models import Disposal, Sortie
from campaigns.hangar.rules.house import RECOVERY_DAYS
from campaigns.hangar.services import owning, repairs
from campaigns.hangar.services.steps import chosen_unit, post, require_off_the_field, tell
from campaigns.units.models import Unit
from campaigns.units.services import units
from combat.machines.rules.crew import REGULAR_GUNNERY, REGULAR_PILOTING
from core import limits
from core.access.claims import Right
from core.advice import breach, note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import long_date, money
from core.users.models import User

NO_CREW = {"pilot": None, "crew_name": "", "gunnery": REGULAR_GUNNERY, "piloting": REGULAR_PILOTING, "crew_hits": 0}


def set_contract(*, actor: User, battle_id: UUID, contract_id: UUID | None) -> Done[Aftermath]:
    """As GM, say which contract a battle was fought under, or that it was under none."""
    with editing(actor, BATTLES, battle_id, Right.RUN) as (change, battle):
        contract = claimable(change.viewer, battle.campaign_id).filter(pk=contract_id).first() if contract_id else None
        if contract_id and not contract:
            raise Invalid("There is no such contract that has been accepted in this campaign.", field="contract")
        sorties = list(Sortie.objects.filter(battle=battle))
        if contract_id != next((each.contract_id for each in sorties), None):
            change.delete_all(sorties)
            if contract:
                change.create(Sortie(battle=battle, contract=contract))
                change.rely_on(contract)
            change.describe(f"{battle} counts as fought under {contract or 'no contract'}")
    return change.done(aftermath_of(change.viewer, battle))


def salvage(
    *, actor: User, battle_id: UUID, machine_id: UUID, unit_id: UUID | None = None, sell: bool = False
) -> Done[Aftermath]:
    """As GM, give a unit a machine from the field, to keep or to sell, on the terms of the battle's contract."""
    with _clearing(actor, battle_id, Right.RUN) as (change, aftermath):
        remains = _open_remains(aftermath, machine_id)
        machine, unit = remains.stall.machine, chosen_unit(change, unit_id) if unit_id else aftermath.usual_unit
        if unit is None:
            raise Invalid("Choose the unit that takes it.", field="unit")
        if aftermath.contract and aftermath.contract.unit != unit:
            raise Invalid(f"Under {aftermath.contract}, salvage goes to {aftermath.contract.unit}.", field="unit")
        if unit == remains.stall.unit or not remains.can_be_salvaged:
            raise Conflict(f"{unit} can salvage only another's 'Mech or vehicle, of a known design.")
        if not remains.is_wreck:
            change.warn(note("Salvage", f"{machine} is not a wreck, so it counts as captured."))
        if not aftermath.contract and (running := selectors.running_contracts(unit, change.today)):
            change.warn(note("Salvage", f"The battle is under no contract, so {running[0].client} gets no share."))
        fate = Disposal.Fate.SOLD if sell else Disposal.Fate.KEPT
        disposal = change.create(Disposal(battle=aftermath.battle, machine=machine, fate=fate))
        units.tell(change, unit, _sell(change, remains, unit, disposal) if sell else _keep(change, remains, unit))
    return change.done(aftermath_of(change.viewer, aftermath.battle))


def write_off(*, actor: User, battle_id: UUID, machine_id: UUID) -> Done[Aftermath]:
    """Give a machine up as lost, and claim the battle's contract's share of what it was worth new."""
    with _clearing(actor, battle_id, Right.VIEW) as (change, aftermath):
        remains = _open_remains(aftermath, machine_id)
        stall, machine = remains.stall, remains.stall.machine
        if not remains.shown.keeps:
            raise Forbidden("Only its owner or a GM can do that.")
        if not remains.is_wreck:
            change.warn(note("Battle loss", f"{machine} is not a wreck, so it counts as abandoned."))
        change.create(Disposal(battle=aftermath.battle, machine=machine, fate=Disposal.Fate.LOST))
        owning.retire(change, stall, cashed=True)
        text = f"{machine} is written off."
        if remains.covering:
            text += " " + _claim(change, remains.covering, Cause.BATTLE_LOSS, stall.new_value, f"Loss of {machine}")
        tell(change, stall, text)
    return change.done(aftermath_of(change.viewer, aftermath.battle))


def repair_all(*, actor: User, battle_id: UUID, side_id: UUID, cost: int | None = None) -> Done[Aftermath]:
    """Order every repair and reload for those of a side's machines that are yours and are not wrecks."""
    with _clearing(actor, battle_id, Right.VIEW) as (change, aftermath):
        force = next((each for each in aftermath.forces if each.side.pk == side_id), None)
        if force is None:
            raise Invalid("There is no such side in this battle.", field="side")
        if not force.repairable:
            raise Conflict(f"No machine of yours on the side of {force.side} waits for repairs.")
        repairs.require_quoted(cost, force.repair_cost)
        lines = tuple(_repair(change, each) for each in force.repairable)
        report = Report(
            f"Repairs ordered after {aftermath.battle}, for {money(force.repair_cost)} C-bills", lines=lines
        )
        if len({each.stall.books for each in force.repairable}) == 1 and not aftermath.battle.hidden:
            tell(change, force.repairable[0].stall, report)
        else:
            change.describe(report, reader_id=actor.pk)
    return change.done(aftermath_of(change.viewer, aftermath.battle))


@contextmanager
def _clearing(actor: User, battle_id: UUID, need: Right) -> Iterator[tuple[Change, Aftermath]]:
    with editing(actor, BATTLES, battle_id, need) as (change, battle):
        aftermath = aftermath_of(change.viewer, battle)
        if not battle.ended:
            raise Conflict(f"{battle} has not ended yet.")
        yield change, aftermath


def _open_remains(aftermath: Aftermath, machine_id: UUID) -> Remains:
    if (remains := aftermath.remains.get(machine_id)) is None:
        raise Invalid("No such machine fought in this battle.", field="machine")
    if not remains.is_open:
        raise Conflict(f"{remains.stall.machine} is already {str(remains.disposal or 'deleted').lower()}.")
    return remains


def _repair(change: Change, remains: Remains) -> str:
    stall, covering = remains.stall, remains.covering
    contract = (
        covering if covering and covering.terms.rights.straight else selectors.supporter(stall.unit, change.today)
    )
    return repairs.order_work(change, stall, selectors.bill_for(stall, stall.work, contract))


def _sell(change: Change, remains: Remains, unit: Unit, disposal: Disposal) -> str:
    """The buyer pays once it has been hauled in."""
    machine, spoils = remains.stall.machine, remains.spoils
    due = change.today + timedelta(days=change.house[RECOVERY_DAYS])
    owning.retire(change, remains.stall, cashed=True)
    change.rely_on(unit)
    if remains.contract:
        _claim(change, remains.contract, Cause.SALVAGE, spoils.price, f"Salvage of {machine}", sell=True, due=due)
    elif due > change.today:
        change.update(disposal, seller=unit, proceeds=spoils.proceeds, due=due)
    else:
        ledger.post(change, unit.account_id, spoils.proceeds, f"Salvage of {machine}", Category.SALVAGE)
    return f"{unit} sells {machine} as salvage, and gets {money(spoils.proceeds)} C-bills on {long_date(due)}"


def _keep(change: Change, remains: Remains, unit: Unit) -> str:
    machine, spoils, contract = remains.stall.machine, remains.spoils, remains.contract
    require_off_the_field(machine)
    change.update(machine, **NO_CREW)
    stall = owning.hand_over(change, remains.stall, None, unit)
    if contract:
        _claim(change, contract, Cause.SALVAGE, spoils.price, f"Salvage of {machine}")
        post(change, stall, -spoils.buyout, f"The employer's share of {machine}", Category.SALVAGE)
    if not spoils.may_keep:
        change.warn(breach("Salvage", f"The contract leaves {machine} to the employer, so the unit has bought it."))
    repairs.book(change, stall, "Recovery", remains.recovery_cost, change.house[RECOVERY_DAYS], (), None)
    return f"{unit} salvages {machine}, for {money(spoils.buyout + remains.recovery_cost)} C-bills"


def _claim(change: Change, contract: Contract, kind: Cause, cost: int, name: str, **sale: Any) -> str:
    return lodge(change, contract, kind=kind, cost=cost, name=name[: limits.NAME_LENGTH], **sale).quote.text
