"""The sample company's running contract."""

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS
from campaigns.contracts.rules.claims import Cause
from campaigns.contracts.services import claims, encounters, signing, writing
from campaigns.units.models import Unit
from core.users.models import User

DICE = {"command": 7, "overhead": 9, "salvage": 6, "support_kind": 6, "support": 8, "battle_loss": 10, "transport": 8}


def sign_contract(actor: User, unit: Unit) -> None:
    contract = writing.write(
        actor=actor,
        unit_id=unit.pk,
        mission=MISSIONS["pirate-hunting"],
        employer=EMPLOYERS["planetary-government"],
        employer_name="Governor Achterberg",
        notes="Keep the fuel depot standing, and find where the raiders land.",
        secret_clauses="The governor's brother leads the raiders, and is to be taken alive.",
        dice=DICE,
    ).value
    signing.accept(actor=actor, contract_id=contract.pk)
    claims.file(actor=actor, contract_id=contract.pk, kind=Cause.BATTLE_LOSS, name="Scout car", cost=24_000 * 100)
    encounters.link(actor=actor, contract_id=contract.pk, encounter_id=unit.campaign.encounters.get().pk)
