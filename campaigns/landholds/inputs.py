from typing import Any

from rest_framework import serializers

from campaigns.landholds.rules.book import EVENTS, GRADES, POSTS, SITES
from campaigns.landholds.rules.budget import LEAST_INCOME, MOST_INCOME
from characters.sheet.inputs import MOST_EDGE
from core import limits
from core.places.fields import PlaceInput
from core.rulebook.catalogue import Catalogue
from core.web import fields
from core.web.inputs import Input, own_modifiers

LARGEST_AREA = 2 * 10**9
MOST_YEARS = 10_000
MOST_INVOLVED = 30
WIDEST_MARGIN = 40


def _one_of(catalogue: Catalogue[Any], **options: Any) -> fields.FromBook:
    return fields.FromBook(catalogue, help_text=f"One of: {'; '.join(each.name for each in catalogue)}.", **options)


def _percent(lowest: int = 0, **options: Any) -> fields.Whole:
    return fields.Whole(lowest, 100, required=False, **options)


class PolicyInput(Input):
    """In whole percents. The six lines after `tax_rate` must add up to 100."""

    tax_rate = _percent(1, help_text="What the residents pay.")
    state_taxes = _percent()
    infrastructure = _percent()
    supplies = _percent()
    staff = _percent()
    defense = _percent()
    share = _percent(1, help_text="The holder's.")


class DetailsInput(PolicyInput):
    income = fields.Money(LEAST_INCOME // 100, MOST_INCOME // 100, required=False, help_text="For the running year.")
    place = PlaceInput()
    area = fields.Whole(1, LARGEST_AREA, required=False, help_text="In square kilometres.")
    site = serializers.ListField(child=_one_of(SITES), max_length=20, required=False)
    known_here = serializers.BooleanField(required=False, help_text="Whether the holder's Reputation counts here.")
    rolls_itself = serializers.BooleanField(required=False, help_text="Whether the calendar makes the yearly check.")
    notes = fields.Text()
    gm_notes = fields.Text()


class NewLandholdInput(DetailsInput):
    campaign = serializers.UUIDField(source="campaign_id")
    holder = serializers.UUIDField(source="holder_id")
    name = fields.Line()
    grade = _one_of(GRADES, required=False)


class LandholdEditInput(DetailsInput):
    holder = serializers.UUIDField(source="holder_id", required=False)
    name = fields.Line(required=False)
    original_area = fields.Whole(1, LARGEST_AREA, required=False)
    at_once = serializers.BooleanField(required=False, help_text="As GM, put the plan in force in the running year.")


class LandholdOddsInput(Input):
    edge = fields.Whole(0, MOST_EDGE, required=False)
    specialty = serializers.BooleanField(required=False, help_text="Whether the administrator's specialty applies.")
    modifiers = own_modifiers()


class LandholdCheckInput(LandholdOddsInput):
    year = fields.Whole(1, MOST_YEARS, required=False, help_text="Its number. Any other year is then left alone.")
    margin = fields.Whole(-WIDEST_MARGIN, WIDEST_MARGIN, required=False, help_text="As GM, in place of a roll.")
    dice = fields.Dice(["check"])


class RetainerEditInput(Input):
    post = _one_of(POSTS, required=False)
    name = fields.Line(required=False)
    administers = serializers.BooleanField(required=False, help_text="Makes the yearly check in the holder's place.")


class RetainerInput(RetainerEditInput):
    landhold = serializers.UUIDField(source="landhold_id")
    post = _one_of(POSTS)
    character = serializers.UUIDField(source="character_id", required=False)


class LandholdEventInput(Input):
    landhold = serializers.UUIDField(source="landhold_id")
    event = _one_of(EVENTS, source="kind")
    year = fields.Whole(1, MOST_YEARS, required=False, help_text="Its number.")
    note = fields.Line(limits.LINE_LENGTH, required=False)
    secret = serializers.BooleanField(required=False, help_text="Kept from the holder until the year's check.")
    involved = serializers.ListField(
        child=serializers.UUIDField(),
        max_length=MOST_INVOLVED,
        required=False,
        help_text="Those whose Reputation it changes. A personal scandal or defense always involves the holder.",
    )


class SecrecyInput(Input):
    secret = serializers.BooleanField()


class CandidatesInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
