"""What the sample campaign's party does between jobs."""

from collections.abc import Sequence

from campaigns.downtime.rules.people import Activity
from campaigns.downtime.services import give
from characters.identity.models import Character
from core.users.models import User

INSTRUCTOR = {"name": "the range master", "level": 5, "training": 4}


def leave_orders(actor: User, party: Sequence[Character]) -> None:
    give(
        actor=actor,
        character_id=party[2].pk,
        activity=Activity.TRAIN,
        skill="Small Arms",
        outsider=INSTRUCTOR,
        until_level=3,
    )
