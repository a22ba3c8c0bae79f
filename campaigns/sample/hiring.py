"""The search for work that came before the sample company's contract."""

from campaigns.contracts.rules.book import Term
from campaigns.hiring.services import halls, hunts, talks
from campaigns.units.models import Unit
from core.users.models import User

MARGINS = {"employer": 9, "mission": 7, "employer_2": 10, "mission_2": 10}
TERMS = {"command": 8, "overhead": 7, "salvage": 7, "support_kind": 2, "support": 6, "transport": 5}
TALKS = {"negotiation": [5, 5], "employer": [3, 2], "negotiation_2": [4, 5], "employer_2": [2, 3]}


def seek_work(actor: User, unit: Unit) -> None:
    halls.set_hall(actor=actor, campaign_id=unit.campaign_id, name="Outreach", offers=4, employers=3, missions=2)
    dice = {name + suffix: roll for name, roll in TERMS.items() for suffix in ("", "_2")}
    hunt = hunts.look_for_work(actor=actor, unit_id=unit.pk, hall="Outreach", margin=4, margins=MARGINS, dice=dice)
    raid = hunt.value.leads.earliest("contract__number")
    talks.negotiate(actor=actor, contract_id=raid.contract_id, term=Term.SALVAGE, dice=TALKS)
