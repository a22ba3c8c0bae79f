from dataclasses import dataclass
from uuid import UUID


@dataclass(frozen=True, slots=True)
class Reach:
    """How much of their rights a user has in one request. A token can narrow it, and nothing widens it."""

    campaign_id: UUID | None = None
    players_view: bool = False

    @property
    def limited(self) -> bool:
        return self.campaign_id is not None or self.players_view

    def covers(self, campaign_id: UUID | None) -> bool:
        """None stands for what the user keeps outside any campaign."""
        return self.campaign_id in (None, campaign_id) if campaign_id else not self.limited
