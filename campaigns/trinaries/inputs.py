from rest_framework import serializers

from campaigns.trinaries.rules.legality import CLANS
from core.rulebook.names import fold
from core.web import fields
from core.web.inputs import Input

MOST_TYPED_BV = 1_000_000


class ClanName(fields.Line):
    """One of the league's however it is spelled, or else as typed."""

    def to_internal_value(self, data: str) -> str:
        typed = super().to_internal_value(data)
        spellings = {fold(form): clan for clan in CLANS for form in (clan, f"{clan}s", f"Clan {clan}")}
        return spellings.get(fold(typed), typed)


class NewTrinaryInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    clan = ClanName(help_text=f"One of: {', '.join(CLANS)}.")
    player = serializers.UUIDField(source="player_id", required=False, help_text="A user's id. For GMs.")
    bv_spent = fields.Whole(0, MOST_TYPED_BV, required=False, help_text="For a force that was built on paper.")


class TrinaryEditInput(Input):
    name = fields.Line(required=False)
    clan = ClanName(required=False)
    player = serializers.UUIDField(source="player_id", required=False, help_text="A user's id. For GMs.")
