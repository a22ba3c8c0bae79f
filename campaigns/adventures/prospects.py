"""What a campaign's types and seeds mean for one party."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from campaigns.adventures import selectors
from campaigns.adventures.rules import ranking, solo
from campaigns.adventures.rules.party import Cover, Member, covers
from characters.building.rules import campaign_types
from characters.building.rules.campaign_types import CampaignType
from core.access.check import Viewer
from core.access.claims import Right
from core.outcome import Done
from core.rulebook.house import HouseRules
from core.users.models import User


@dataclass(frozen=True)
class Prospects:
    party: Sequence[Member]
    house: HouseRules

    @property
    def types(self) -> list[CampaignType]:
        return campaign_types.played(self.house)

    @cached_property
    def helpful(self) -> tuple[Cover, ...]:
        return covers(campaign_types.helpful(self.types, self.house), self.party)

    @property
    def lacking(self) -> list[str]:
        return [each.name for each in self.helpful if not each.holders]

    @cached_property
    def seeds(self) -> list[ranking.Fit]:
        return ranking.rank(self.party, self.house)

    @property
    def mercies(self) -> list[solo.Mercy]:
        return solo.mercies(self.house)


def prospects(*, actor: User, campaign_id: UUID, party_ids: Collection[UUID] | None = None) -> Done[Prospects]:
    """As GM, rank the seeds for a party, and see who has what the campaign's types call for. Nothing is changed."""
    campaign = Viewer(actor).campaign(campaign_id, Right.RUN)
    party = selectors.chosen_party(campaign_id, party_ids)
    return Done(Prospects(selectors.members(party), campaign.house))
