from rest_framework import serializers

from core.ledger.outputs import CategoryTotalOutput
from core.web.fields import Money
from core.web.outputs import Output


class DayBalanceOutput(Output):
    date = serializers.DateField()
    balance = Money()


class TreasuryOutput(Output):
    balance = Money(source="outfit.balance")
    wages = Money(source="outfit.payroll.wages")
    overhead = Money(source="outfit.payroll.overhead")
    upkeep = Money(help_text="Of the unit's machines.")
    monthly_costs = Money(source="costs")
    months_of_cash = serializers.IntegerField(source="months", allow_null=True, help_text="Null with no costs.")
    months_with_contracts = serializers.IntegerField(allow_null=True)
    expected = Money(help_text="The pay and refunds that running contracts will still bring.")
    received = Money(help_text="In the period, like all that follows.")
    spent = Money()
    categories = CategoryTotalOutput(source="period.totals", many=True)
    history = DayBalanceOutput(many=True)


class CutOutput(Output):
    personnel = serializers.UUIDField(source="row.id")
    name = serializers.CharField(source="row")
    count = serializers.IntegerField(source="row.count")
    each = Money()
    amount = Money()


class SharingOutput(Output):
    amount = Money(source="pot")
    paid = Money()
    remainder = Money(help_text="What could not be divided, and stays in the treasury.")
    treasury = Money(source="after")
    shares = CutOutput(source="cuts", many=True)
