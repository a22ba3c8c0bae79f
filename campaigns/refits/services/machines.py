"""Keeping an element's machine in the hangar in step with it. One that was entered by hand has none."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from campaigns.hangar.services.steps import require_off_the_field
from campaigns.refits.rules import variants
from campaigns.refits.rules.yard import Wish
from campaigns.refits.selectors import place_of
from campaigns.trinaries.models import Element
from campaigns.trinaries.rules.kinds import Arm, Wear
from combat.designs import stored
from combat.designs.models import Design
from combat.designs.rules.record import Location
from combat.machines.models import Machine
from combat.machines.rules.condition import Condition, Loss
from combat.machines.scars import save_conditions
from combat.machines.services import commission
from core import limits
from core.advice import note
from core.errors import Invalid
from core.journal.change import Change


def repair(change: Change, element: Element) -> None:
    """A squad stays short of a trooper for each suit that is still destroyed."""
    if (machine := _idle(element)) and (condition := machine.condition):
        mended = _without(condition, Loss.DAMAGE, Loss.CRITICAL)
        if element.point.arm == Arm.BATTLE_ARMOR:
            lost = machine.elements.filter(archived=False, wear=Wear.DESTROYED).count()
            mended = mended.having(Loss.DAMAGE, Location.SQUAD, min(lost, condition.lost(Loss.DAMAGE, Location.SQUAD)))
        save_conditions(change, {machine: mended})


def reload(change: Change, element: Element) -> None:
    if (machine := _idle(element)) and (condition := machine.condition):
        save_conditions(change, {machine: _without(condition, Loss.SHOTS)})


def heal(change: Change, element: Element) -> None:
    if machine := _idle(element):
        change.update(machine, crew_hits=0)


def scrap(change: Change, element: Element) -> None:
    if machine := _idle(element):
        change.update(machine, archived=True)


def deliver(change: Change, element: Element, design: Design | None) -> None:
    """In place of the machine that it had."""
    scrap(change, element)
    change.update(element, machine=commission(change, design, crew_hits=element.crew_hits)[0] if design else None)


def reconfigure(change: Change, element: Element, design: Design | None, kept: Sequence[Wish]) -> None:
    """What was customized outside the pods is `kept`, and done again to the new configuration's design."""
    if element.machine and not design:
        change.warn(note("Hangar", f"{element} has no design now, so it has left the hangar."))
    if element.machine or design:
        deliver(change, element, design)
    if design and kept:
        try:
            customize(change, element, kept)
        except Invalid as error:
            change.warn(note("Hangar", f"The design of {element} is without its changes outside the pods. {error}"))


def customize(change: Change, element: Element, wishes: Sequence[Wish]) -> None:
    """It gets a design of its own, since others may be built to the one that it had."""
    if (machine := _idle(element)) and (old := machine.design):
        model = f"{element.model} ({element.trinary} {place_of(element)})".strip()[: limits.NAME_LENGTH]
        blueprint = replace(reduce(variants.altered, wishes, old.blueprint), model=model)
        particulars = {"year": old.year, "rules_level": old.rules_level, "battle_value": element.battle_value}
        design = change.create(Design(campaign_id=old.campaign_id, **particulars, **stored.columns(blueprint)))
        change.update(machine, design=design)


def _idle(element: Element) -> Machine | None:
    if element.machine:
        require_off_the_field(element.machine)
        # The suits of a Point each hold their own copy of its squad.
        element.machine.refresh_from_db(fields=["scars"])
    return element.machine


def _without(condition: Condition, *losses: Loss) -> Condition:
    return replace(condition, losses={name: lost for name, lost in condition.losses.items() if name[0] not in losses})
