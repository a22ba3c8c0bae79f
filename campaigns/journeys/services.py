"""A step inside another service's change."""

from campaigns.journeys.selectors import under_way
from core.access.models import Campaign
from core.advice import note
from core.journal.change import Change


def cut_short(change: Change, campaign: Campaign) -> None:
    """A party that is put on a world is no longer under way. Its journey ends there and then."""
    if campaign.place_id and (journey := under_way(campaign)):
        change.update(journey, arrived=True, arrives=max(campaign.date, journey.departs), destination=campaign.place)
        change.warn(note("Journey", "The journey that was under way ends here. Its fare stays paid."))
