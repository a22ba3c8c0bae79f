from typing import Any

from rest_framework import serializers

from core.places.fields import KnownPlace
from core.web.outputs import Output, strings
from creatures.blocks.outputs import WithBlock
from creatures.species.models import Species
from creatures.species.rules import Known


class SpeciesOutput(WithBlock):
    """One of the book's, which has a `key`, or of a campaign's own."""

    id = serializers.UUIDField()
    key = serializers.CharField()
    campaign = serializers.UUIDField(source="campaign_id", allow_null=True)
    revealed = serializers.BooleanField()
    aliases = strings()
    doubt = serializers.CharField(help_text="Where the book is unclear, and how it is read.")
    gm_notes = serializers.CharField(required=False, help_text="For GMs, on a campaign's own.")

    def to_representation(self, instance: Known | Species) -> dict[str, Any]:
        known = instance.known if isinstance(instance, Species) else instance
        shown = super().to_representation(known)
        if not (known.campaign_id and self.viewer.runs(known.campaign_id)):
            del shown["gm_notes"]
        return shown


class HomeworldOutput(Output):
    campaign = serializers.UUIDField(source="campaign_id")
    species = serializers.UUIDField(source="species_id")
    place = KnownPlace()
