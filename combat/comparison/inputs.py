from rest_framework import serializers

from characters.gear.rules.quality import QUALITIES
from characters.shop.inputs import SettingInput
from characters.shop.shelf import MOST_COMPARED
from combat.comparison.rules import HIGHEST_LEVEL
from core.web import fields

FARTHEST_M = 100_000


class ComparisonInput(SettingInput):
    items = serializers.ListField(
        child=fields.Line(),
        required=False,
        max_length=MOST_COMPARED,
        help_text="Repeat it for each: a name or key from the catalogue, or the id of owned gear.",
    )
    armor = fields.Line(required=False, help_text="What the weapons strike, given the same way. None if left out.")
    weapon = fields.Line(required=False, help_text="What the armor among `items` is struck with.")
    quality = fields.FromBook(QUALITIES, required=False, help_text="The grade of those `items` that are not owned.")
    level = fields.Whole(0, HIGHEST_LEVEL, required=False, help_text="Without a `character`, the attacker's skill.")
    range_m = fields.Measure(0, FARTHEST_M, required=False, help_text="Short range if left out.")
