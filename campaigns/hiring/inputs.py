from typing import Any

from rest_framework import serializers

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS, Term
from campaigns.contracts.rules.terms import ROLLS as TERM_ROLLS
from campaigns.hiring.rules.book import MOST_OFFERS
from campaigns.hiring.rules.house import ANSWERS
from campaigns.hiring.rules.leads import CHECKS, LEAD_ROLLS, SUFFIXES
from campaigns.hiring.rules.market import Steer
from campaigns.hiring.rules.talks import ROLLS, Grade, Side
from campaigns.units.rules.pay import Quality
from characters.sheet.inputs import MOST_EDGE, BearingsInput, OccasionInput, skill_name
from core.web import fields
from core.web.inputs import Input

WIDEST_MARGIN = 60
LARGEST_APPEAL = 20


def _margin(help_text: str | None = None) -> fields.Whole:
    return fields.Whole(-WIDEST_MARGIN, WIDEST_MARGIN, required=False, help_text=help_text)


def _appeal() -> fields.Whole:
    return fields.Whole(-LARGEST_APPEAL, LARGEST_APPEAL, required=False)


class HallInput(Input):
    offers = _appeal()
    employers = _appeal()
    missions = _appeal()
    hidden = serializers.BooleanField(required=False)


class NewHallInput(HallInput):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()


class SpeakingInput(BearingsInput):
    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    edge = fields.Whole(0, MOST_EDGE, required=False, help_text="Burned on the first roll only.")


class HuntOddsInput(SpeakingInput):
    unit = serializers.UUIDField(source="unit_id")
    hall = fields.Line(required=False, help_text="Left out, where the unit last looked, or else No Hall.")
    skill = skill_name(required=False, help_text="A Protocol subskill, trained or not. Left out, the leader's best.")
    connections = serializers.BooleanField(required=False, help_text="Whether the leader's can be reached from here.")
    steer = fields.Option(Steer, required=False, help_text="How Connections sway the mission check. Left out, up.")


class LeadMarginsInput(Input):
    """In place of each offer's checks: `mission` is the first offer's, `mission_2` the second's."""

    def get_fields(self) -> dict[str, Any]:
        return {name + suffix: _margin() for suffix in SUFFIXES for name in CHECKS}


class HuntInput(HuntOddsInput):
    dice = fields.Dice(["offers", *LEAD_ROLLS, *TERM_ROLLS])
    margin = _margin("For a GM: in place of the check for offers.")
    margins = LeadMarginsInput(required=False)
    offers = fields.Whole(0, MOST_OFFERS, required=False, help_text="For a GM: how many, with no check.")
    employer = fields.FromBook(EMPLOYERS, required=False, help_text="For a GM: behind every offer.")
    mission = fields.FromBook(MISSIONS, required=False, help_text="For a GM: of every offer.")


class NegotiationOddsInput(OccasionInput, SpeakingInput):
    side = fields.Option(Side, required=False, help_text="Who makes the attempt. Left out, the unit.")
    negotiator = serializers.UUIDField(
        source="negotiator_id", required=False, help_text="A character. Left out, whoever spoke last, or the leader."
    )
    hired = fields.Option(Quality, required=False, help_text="Hires a negotiator, who is paid once for this offer.")


class NegotiateInput(NegotiationOddsInput):
    term = fields.Option(Term)
    dice = fields.Dice(ROLLS)
    margin = _margin("For a GM: the unit's net margin, in place of both rolls.")


class OpponentInput(Input):
    grade = fields.Option(Grade, required=False)
    character = serializers.UUIDField(source="character_id", required=False, allow_null=True)
    answers = fields.Option(ANSWERS.options, required=False, allow_blank=True, help_text="Blank for the house rule.")
