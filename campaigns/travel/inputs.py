from rest_framework import serializers

from campaigns.journeys.rules import Until
from campaigns.travel.plans import SHIPS
from core.web import fields
from core.web.inputs import Input

MOST_JUMPS = 200
MOST_OTHERS = 1_000_000


class JourneyPlanInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    to = serializers.UUIDField(source="destination_id", help_text="A world, from `/places/`.")
    jumps = fields.Whole(0, MOST_JUMPS, required=False, help_text="By default 1, or 0 within one system.")
    travellers = serializers.ListField(
        child=serializers.UUIDField(),
        source="traveller_ids",
        required=False,
        max_length=fields.MOST_ENTRIES,
        help_text="By default, the player characters in play who are with the party. Any others of them stay behind.",
    )
    unit = serializers.UUIDField(source="unit_id", required=False, help_text="Its treasury pays, not the travellers.")
    others = fields.Whole(0, MOST_OTHERS, required=False, help_text="More heads. By default, the rest of the unit.")
    contract = serializers.UUIDField(
        source="contract_id", required=False, help_text="Whose refund is claimed. By default, the unit's running one."
    )
    ships = fields.Option(SHIPS, required=False)
    fare = fields.Money(low=0, required=False, help_text="For everyone, in place of the house fare.")


class JourneyInput(JourneyPlanInput):
    until = fields.Option(Until, required=False, help_text="How far the calendar goes. By default, to the arrival.")
    dice = fields.Dice(help_text="For the rolls that the calendar makes on the way.")
