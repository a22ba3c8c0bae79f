"""A 'Mech of the sample company's, which has seen some action."""

from campaigns.hangar.services import owning, running
from campaigns.units.models import Unit
from core.users.models import User


def fill_hangar(actor: User, unit: Unit) -> None:
    details = {"design": "tollkeeper", "name": "Old Faithful", "crew_name": "Sergeant Oyelaran", "gunnery": 3}
    machine = owning.add(actor=actor, campaign_id=unit.campaign_id, unit_id=unit.pk, **details).value
    running.set_condition(actor=actor, machine_id=machine.pk, damage={"torso": 14, "left_arm": 6})
