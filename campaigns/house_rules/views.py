from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.house_rules.rules import GROUPS
from core.web.pages import PageRequest, viewer_of


def house_rules(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    campaign = viewer_of(request).campaign(campaign_id)
    house = campaign.house
    groups = {
        group.title: [(each, house[each], each.spell(house[each]), each.spell(each.default)) for each in group.settings]
        for group in GROUPS
        if house.allows(group.needs)
    }
    return render(request, "campaigns/house_rules/house_rules.html", {"campaign": campaign, "groups": groups})
