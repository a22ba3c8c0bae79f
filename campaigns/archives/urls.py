from django.urls import include, path, reverse

from campaigns.archives import players, views
from campaigns.archives.importing import import_campaign
from campaigns.archives.inputs import ARCHIVE_UPLOAD, CampaignArchiveInput, ReassignInput
from core.access.models import Campaign
from core.web.pages import submit


def _first_page(campaign: Campaign) -> str:
    return reverse("former-players" if players.former_players(campaign.pk) else "campaign", args=[campaign.pk])


importing = submit(import_campaign, CampaignArchiveInput, then=_first_page, say=lambda each: f"Imported {each}.")

campaign_patterns = [
    path("export/", views.export, name="campaign-export"),
    path("former-players/", views.former_players, name="former-players"),
    path("reassign/", submit(players.reassign, ReassignInput, say=lambda text: f"{text}."), name="campaign-reassign"),
]

urlpatterns = [
    path("campaigns/import/", ARCHIVE_UPLOAD.into(importing), name="campaign-import"),
    path("campaigns/<uuid:campaign_id>/", include(campaign_patterns)),
]
