from rest_framework import serializers

from core.files.pdf import PAPERS
from core.web import fields
from core.web.inputs import Input

MOST_POINTS = 1_000_000


class WarchestAdjustmentInput(Input):
    amount = fields.Whole(-MOST_POINTS, MOST_POINTS, help_text="Whole Warchest Points. Negative to take some away.")
    reason = fields.Line()

    def validate_amount(self, amount: int) -> int:
        if not amount:
            raise serializers.ValidationError("It cannot be 0.")
        return amount


class RosterPaperInput(Input):
    paper = fields.Option(PAPERS, required=False)
