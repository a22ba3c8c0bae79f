"""The fights that belong to a contract."""

from uuid import UUID

from campaigns.contracts.models import Contract, Engagement
from campaigns.contracts.services.common import editing_contract
from combat.encounters.models import Encounter
from combat.encounters.selectors import visible_encounters
from combat.muster.services import create_encounter
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def link(*, actor: User, contract_id: UUID, encounter_id: UUID) -> Done[Contract]:
    """As GM, put an encounter under this contract, and take it from any other."""
    with editing_contract(actor, contract_id) as (change, contract):
        found = visible_encounters(change.viewer).filter(campaign=contract.unit.campaign_id, pk=encounter_id).first()
        if not found:
            raise Invalid("There is no such encounter in this campaign.", field="encounter")
        _link(change, contract, found)
        change.describe(f"Linked {found} to {contract}")
    return change.done(contract)


def start(*, actor: User, contract_id: UUID, name: str, hidden: bool = False, party: bool = False) -> Done[Encounter]:
    """As GM, set up a new encounter under this contract, on its world if it has one."""
    with editing_contract(actor, contract_id) as (change, contract):
        campaign_id = contract.unit.campaign_id
        where = {"place_id": contract.place_id} if contract.world else {}
        # It speaks for this change, in words that name no contract.
        made = create_encounter(actor=actor, campaign_id=campaign_id, name=name, hidden=hidden, party=party, **where)
        _link(change, contract, made.value)
    return change.done(made.value)


def unlink(*, actor: User, contract_id: UUID, encounter_id: UUID) -> Done[Contract]:
    """As GM, take an encounter off this contract. The encounter itself stays."""
    with editing_contract(actor, contract_id) as (change, contract):
        engagement = contract.engagements.filter(encounter=encounter_id).first()
        if not engagement:
            raise Conflict(f"That encounter is not linked to {contract}.")
        change.delete_all([engagement])
        change.rely_on(engagement.encounter)
        change.describe(f"Unlinked {engagement} from {contract}")
    return change.done(contract)


def _link(change: Change, contract: Contract, encounter: Encounter) -> None:
    change.delete_all(list(Engagement.objects.filter(encounter=encounter)))
    change.create(Engagement(contract=contract, encounter=encounter))
    change.rely_on(encounter)
