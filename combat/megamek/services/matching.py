"""Giving a machine from a force's file its design, and with it its damage."""

from collections.abc import Mapping, Sequence

from combat.designs.models import Design
from combat.machines.models import Machine
from combat.machines.scars import save_conditions
from combat.megamek.models import Unmatched
from combat.megamek.rules.damage import converted
from combat.megamek.selectors import Shelf, unmatched_in
from core.journal.change import Change


def give_design(change: Change, machine: Machine, design: Design) -> None:
    """For any machine. One that came from a force's file also gets the damage that the file gave."""
    if waiting := unmatched_in(change.campaign_id).filter(machine=machine).first():
        waiting.machine = machine
        _settle(change, {waiting: design})
    else:
        change.update(machine, design=design)


def match_waiting(change: Change, designs: Sequence[Design]) -> list[Machine]:
    """Match the machines that were waiting for any of these."""
    waiting = list(unmatched_in(change.campaign_id).filter(machine__design=None))
    shelf = Shelf(designs if waiting else ())
    pairs = {each: design for each in waiting if (design := shelf.meant(each.wanted))}
    _settle(change, pairs)
    return [each.machine for each in pairs]


def _settle(change: Change, pairs: Mapping[Unmatched, Design]) -> None:
    change.rely_on(*pairs.values())
    change.update_all((each.machine, {"design": design}) for each, design in pairs.items())
    conditions = {
        each.machine: converted(design.blueprint, each.wear, devastated=each.devastated)
        for each, design in pairs.items()
    }
    save_conditions(change, conditions)
    change.delete_all(list(pairs))
