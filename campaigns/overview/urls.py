from django.urls import include, path, reverse

from campaigns.house_rules.views import house_rules
from campaigns.overview import views
from campaigns.sample.services import create_sample
from campaigns.setup import inputs, services
from core.access.models import Campaign
from core.web.pages import submit


def _overview(campaign: Campaign) -> str:
    return reverse("campaign", args=[campaign.pk])


campaign_patterns = [
    path("", views.overview, name="campaign"),
    path("house-rules/", house_rules, name="house-rules"),
    path("settings/", views.settings, name="campaign-settings"),
    path(
        "edit/",
        submit(services.edit_campaign, inputs.EditCampaignInput, watch=Campaign.objects.all()),
        name="campaign-edit",
    ),
    path("delete/", submit(services.archive_campaign, then=lambda _: reverse("home")), name="campaign-delete"),
    path("restore/", submit(services.restore_campaign, then=_overview), name="campaign-restore"),
]

urlpatterns = [
    path("", views.home, name="home"),
    path(
        "campaigns/new/",
        submit(services.create_campaign, inputs.NewCampaignInput, then=_overview),
        name="campaign-create",
    ),
    path("campaigns/sample/", submit(create_sample, then=_overview), name="campaign-sample"),
    path("campaigns/<uuid:campaign_id>/", include(campaign_patterns)),
]
