import django_filters
from django.db.models import QuerySet

from campaigns.adventures import inputs, outputs, selectors
from campaigns.adventures.models import Adventure
from campaigns.adventures.outputs import AdventureOutput
from campaigns.adventures.prospects import prospects
from campaigns.adventures.services import planning, running, stocking
from characters.building.rules.campaign_types import CAMPAIGN_TYPES
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.filters import NamedFilters
from core.web.outputs import Output


class AdventureFilters(NamedFilters):
    status = django_filters.ChoiceFilter(choices=Adventure.Status.choices)


class AdventureApi(Resource):
    """What a GM has prepared. Players see the party and the briefing of those that are shared."""

    queryset = selectors.ADVENTURES
    filterset_class = AdventureFilters
    lookup_url_kwarg = "adventure_id"
    reading_actions = ("seeds",)

    def get_queryset(self) -> QuerySet[Adventure]:
        return selectors.visible(self.viewer)

    def get_serializer_class(self) -> type[Output]:
        return outputs.AdventureSummaryOutput if self.action == "list" else AdventureOutput

    seeds = verb("seeds", command(prospects, inputs.SeedRankingInput, outputs.SeedRankingOutput), detail=False)
    create = command(planning.create, inputs.NewAdventureInput, AdventureOutput, status=201)
    partial_update = command(planning.edit, inputs.AdventureEditInput, AdventureOutput)
    destroy = command(planning.archive, status=204)
    restore = verb("restore", command(planning.restore, gives=AdventureOutput))
    begin = verb("begin", command(running.begin, inputs.BeginAdventureInput, AdventureOutput))
    swear_in = verb("swear_in", command(running.swear_in, inputs.SwearInInput, AdventureOutput))
    end = verb("end", command(running.end, inputs.EndAdventureInput, AdventureOutput))
    attach = verb("attach", command(stocking.attach, inputs.AttachmentInput, AdventureOutput))
    detach = verb("detach", command(stocking.detach, inputs.AttachmentInput, AdventureOutput))
    npcs = verb("npcs", command(stocking.add_npcs, inputs.AdventureNpcsInput, AdventureOutput))
    power_npcs = verb("power_npcs", command(stocking.add_power_npc, inputs.AdventurePowerNpcInput, AdventureOutput))
    worlds = verb("worlds", command(stocking.add_world, inputs.AdventureWorldInput, AdventureOutput))
    encounters = verb(
        "encounters",
        command(stocking.add_encounter, inputs.AdventureEncounterInput, outputs.AdventureEncounterOutput, status=201),
    )


ROUTES: dict[str, type[Api]] = {
    "adventures": AdventureApi,
    "book/campaign-types": BookApi.of(CAMPAIGN_TYPES, outputs.CampaignTypeOutput),
}
