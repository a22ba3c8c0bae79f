"""The sample campaign's mercenary company."""

from collections.abc import Sequence

from campaigns.units.models import Unit
from campaigns.units.rules.pay import ROLES
from campaigns.units.services.personnel import enlist
from campaigns.units.services.units import found
from characters.identity.models import Character
from core.access.models import Campaign
from core.users.models import User

PARTY_ROLES = ("mechwarrior", "infantry", "administrator")
GROUPS = {"mechwarrior": 11, "technician": 4}


def found_company(actor: User, campaign: Campaign, party: Sequence[Character]) -> Unit:
    unit = found(
        actor=actor,
        campaign_id=campaign.pk,
        name="Grey Lancers",
        leader_id=party[1].pk,
        open_books=True,
        treasury=400_000 * 100,
        reputation_xp=300,
    ).value
    for character, role in zip(party, PARTY_ROLES, strict=True):
        enlist(actor=actor, unit_id=unit.pk, character_id=character.pk, role=ROLES[role])
    for role, count in GROUPS.items():
        enlist(actor=actor, unit_id=unit.pk, role=ROLES[role], count=count)
    return unit
