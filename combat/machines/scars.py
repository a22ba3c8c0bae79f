"""The one way to store a machine's condition."""

from django.db.models import prefetch_related_objects

from combat.machines.models import Machine, Scar
from combat.machines.rules.condition import Condition, Loss
from core.journal.change import Change


def save_conditions(change: Change, conditions: dict[Machine, Condition]) -> None:
    """Write what differs. The machines then read as they now are."""
    machines = list(conditions)
    prefetch_related_objects(machines, "scars")
    stored = {(machine, Loss(scar.loss), scar.key): scar for machine in machines for scar in machine.scars.all()}
    wanted = {
        (machine, loss, key): amount
        for machine, condition in conditions.items()
        for (loss, key), amount in condition.losses.items()
    }
    change.delete_all([scar for name, scar in stored.items() if name not in wanted])
    change.update_all((scar, {"amount": wanted[name]}) for name, scar in stored.items() if name in wanted)
    change.create_all(
        [
            Scar(machine=machine, loss=loss.value, key=key, amount=amount)
            for (machine, loss, key), amount in wanted.items()
            if (machine, loss, key) not in stored
        ]
    )
    for machine in machines:
        machine.refresh_from_db(fields=["scars"])
    prefetch_related_objects(machines, "scars")
