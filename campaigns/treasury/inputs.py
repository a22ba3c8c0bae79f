from rest_framework import serializers

from campaigns.treasury.rules.shares import Method
from campaigns.treasury.services.transfers import Direction
from core import limits
from core.ledger.models import Category
from core.web import fields
from core.web.inputs import Data, Input

MOST_SHARES = 1000
REASON_LENGTH = limits.LINE_LENGTH - limits.NAME_LENGTH - 10  # leaves room for “From NAME: ”
# A transfer has another side, which a line entered by hand would lack.
BY_HAND = [category for category in Category if category is not Category.TRANSFER]


def _more_than_nothing(amount: int) -> None:
    if amount <= 0:
        raise serializers.ValidationError("It must be more than 0.")


class LineInput(Input):
    amount = fields.Money(help_text="Negative for a cost, unless there is a `direction`.")
    direction = fields.Option(Direction, required=False, help_text="Gives the amount its sign.")
    reason = fields.Line(REASON_LENGTH)
    category = fields.Option(BY_HAND, required=False)

    def validate(self, attrs: Data) -> Data:
        direction, amount = attrs.pop("direction", None), attrs["amount"]
        if not amount:
            raise serializers.ValidationError({"amount": "It cannot be 0."})
        if direction is Direction.IN and amount < 0:
            raise serializers.ValidationError({"amount": "Income cannot be negative. Enter it as a cost."})
        return attrs | {"amount": -abs(amount) if direction is Direction.OUT else amount}


class TransferInput(Input):
    character = serializers.UUIDField(source="character_id")
    direction = fields.Option(Direction, help_text="Into the treasury, or out of it.")
    amount = fields.Money(validators=[_more_than_nothing])
    reason = fields.Line(REASON_LENGTH, required=False)


class SharesInput(Input):
    amount = fields.Money(required=False, validators=[_more_than_nothing])
    reserve = fields.Money(0, required=False, help_text="In place of an amount: keep this much, and share the rest.")
    method = fields.Option(Method, required=False)
    shares = fields.ByName(
        child=fields.Measure(0, MOST_SHARES), required=False, help_text="For each person, by their row's id."
    )
    others = fields.Measure(0, MOST_SHARES, required=False, help_text="For anyone not in `shares`. By default 1.")
