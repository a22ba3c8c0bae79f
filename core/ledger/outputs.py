from rest_framework import serializers

from core.ledger.models import Category
from core.web.fields import Money
from core.web.outputs import Output


class LedgerLineOutput(Output):
    number = serializers.IntegerField()
    date = serializers.DateField(allow_null=True)
    reason = serializers.CharField()
    category = serializers.ChoiceField(Category.choices)
    amount = Money()
    balance = Money()
    reverses = serializers.IntegerField(allow_null=True, help_text="The number of the line that this one corrects.")


class StatementLineOutput(LedgerLineOutput):
    reversed = serializers.BooleanField(source="is_reversed", default=False)


class CategoryTotalOutput(Output):
    category = serializers.ChoiceField(Category.choices)
    received = Money()
    spent = Money()
