from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.adventures import selectors
from campaigns.adventures.models import Adventure
from campaigns.links.kinds import Scope
from campaigns.links.texts import Reader
from characters.building.rules.campaign_types import CampaignType
from core.places.fields import KnownPlace
from core.web.outputs import BookEntryOutput, ModifierOutput, Output, strings

GM_ONLY = "Only a GM's reply has it."


class CampaignTypeOutput(BookEntryOutput):
    summary = serializers.CharField()
    opposition = serializers.CharField()
    skills = serializers.SerializerMethodField()
    traits = serializers.SerializerMethodField()

    def get_skills(self, kind: CampaignType) -> list[str]:
        return [ref.base_name for ref in kind.skills]

    def get_traits(self, kind: CampaignType) -> list[str]:
        return [ref.base_name for ref in kind.traits]


class AdventurerOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()


class StatHolderOutput(Output):
    character = AdventurerOutput(source="member")
    stat = serializers.CharField()
    level = serializers.IntegerField()


class StatCoverOutput(Output):
    name = serializers.CharField()
    kind = serializers.CharField(source="wanted.kind")
    holders = StatHolderOutput(many=True, help_text="The best first.")


class SeedOutput(BookEntryOutput):
    type = serializers.CharField(source="type.key")
    hook = serializers.CharField()
    twists = strings()
    cast = strings(help_text="Each will do as `who` at `adventures/{id}/npcs/`.")
    fewest_characters = serializers.IntegerField(source="fewest")
    most_characters = serializers.IntegerField(source="most")
    party_types = strings(source="parties", help_text="Empty if any will do.")
    lowest_level = serializers.IntegerField(source="lowest")
    highest_level = serializers.IntegerField(source="highest")


class RankedSeedOutput(Output):
    seed = SeedOutput()
    score = serializers.IntegerField(source="score.value")
    why = ModifierOutput(source="score.terms", many=True)
    skills = StatCoverOutput(many=True)
    lacking = strings()
    weak = strings(help_text="Known, but below the seed's lowest level.")


class MercyOutput(Output):
    name = serializers.CharField()
    summary = serializers.CharField()
    house_rules = serializers.DictField(child=serializers.IntegerField(), help_text="To patch into the campaign.")


class SeedRankingOutput(Output):
    party = AdventurerOutput(many=True)
    types = CampaignTypeOutput(many=True)
    helpful = StatCoverOutput(many=True)
    lacking = strings()
    mercies = MercyOutput(many=True, help_text="For solo play.")
    seeds = RankedSeedOutput(many=True, help_text="The best first.")


class AttachedOutput(Output):
    address = serializers.CharField()
    kind = serializers.CharField(source="kind.key")
    id = serializers.CharField()
    name = serializers.CharField()


class AdventureSummaryOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    status = serializers.CharField(help_text=f"One of: {', '.join(Adventure.Status.values)}.")
    secret = serializers.BooleanField()
    began = serializers.DateField(allow_null=True)
    ended = serializers.DateField(allow_null=True)
    party = serializers.SerializerMethodField()

    @extend_schema_field(AdventurerOutput(many=True))
    def get_party(self, adventure: Adventure) -> Any:
        return AdventurerOutput([row.character for row in adventure.participants.all()], many=True).data


class AdventureOutput(AdventureSummaryOutput):
    briefing = serializers.CharField(help_text="Markdown.")
    briefing_html = serializers.CharField(required=False)
    gm_notes = serializers.CharField(help_text=GM_ONLY, required=False)
    gm_notes_html = serializers.CharField(help_text=GM_ONLY, required=False)
    seed = serializers.CharField(source="seed.key", help_text=GM_ONLY, required=False, allow_null=True)
    type = serializers.CharField(source="type.key", help_text=GM_ONLY, required=False, allow_null=True)
    place = KnownPlace(help_text=GM_ONLY, required=False)
    attached = AttachedOutput(many=True, help_text=GM_ONLY, required=False)
    recruits = AdventurerOutput(many=True, help_text=f"Who would gain In For Life. {GM_ONLY}", required=False)

    def to_representation(self, adventure: Adventure) -> dict[str, Any]:
        scope, gm = Scope(self.viewer, adventure.campaign), self.viewer.runs(adventure.campaign_id)
        stored = {"briefing": adventure.briefing} | ({"gm_notes": adventure.gm_notes} if gm else {})
        reader = Reader(scope, stored.values())
        shown: dict[str, Any] = super().to_representation(adventure) if gm else AdventureSummaryOutput(adventure).data
        for name, text in stored.items():
            shown |= {name: reader.source(text, editable=gm), f"{name}_html": reader.html(text)}
        if gm:
            shown["attached"] = AttachedOutput(selectors.attached(scope, adventure), many=True).data
            shown["recruits"] = AdventurerOutput(selectors.recruits(adventure), many=True).data
        return shown


class AdventureEncounterOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
