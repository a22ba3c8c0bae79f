"""A MegaMek force, brought into the hangar of whoever is to keep it."""

from typing import IO, Any
from uuid import UUID

from campaigns.hangar.models import Berth
from campaigns.hangar.services import sheets
from campaigns.hangar.services.steps import chosen_unit
from combat.megamek.services import forces
from combat.megamek.services.forces import ForceIntake
from core.access.claims import Right
from core.journal.change import adding_to
from core.outcome import Done
from core.users.models import User


def import_force(
    *, actor: User, campaign_id: UUID, file: IO[bytes], unit_id: UUID | None = None, **options: Any
) -> Done[ForceIntake]:
    """As GM, make a machine of each unit in a force. Those that no pilot owns are the unit's, or else nobody's."""
    name, force = forces.read(actor, campaign_id, file)
    with adding_to(actor, campaign_id, Right.RUN) as change:
        unit = chosen_unit(change, unit_id) if unit_id else None
        intake = forces.bring_in(change, name, force, **options)
        berths = [
            Berth(machine=each, vehicle=sheets.enter(change, each)) if each.owner else Berth(machine=each, unit=unit)
            for each in intake.created
            if each.owner or unit
        ]
        change.create_all(berths)
    return change.done(intake)
