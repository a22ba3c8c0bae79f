from rest_framework import serializers

from core.web.outputs import Output, WarningOutput


class ElementStateOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    condition = serializers.IntegerField(source="wear")
    needs_reload = serializers.BooleanField()
    crew_hits = serializers.IntegerField()
    crew_dead = serializers.IntegerField()
    edge = serializers.IntegerField()
    advanced_tons = serializers.IntegerField()
    bomb_tons = serializers.IntegerField()


class ElementConditionsOutput(Output):
    elements = ElementStateOutput(many=True)


class RefitItemOutput(Output):
    key = serializers.CharField(source="line.key")
    work = serializers.CharField(source="line.work")
    unit = serializers.CharField(source="line.whose")
    what = serializers.CharField(source="line.what")
    points = serializers.IntegerField(source="line.price.points", help_text="Below zero for a sale.")
    working = serializers.CharField(source="line.price.working")
    number = serializers.IntegerField(source="line.wish.number", allow_null=True, help_text="If it was asked for.")
    chosen = serializers.BooleanField()
    moot = serializers.CharField(help_text="Why it cannot be chosen, if it cannot.")


class RefitQuoteOutput(Output):
    quote = serializers.CharField(source="token", help_text="Send it with the order.")
    items = RefitItemOutput(many=True)
    total = serializers.IntegerField()
    balance_before = serializers.IntegerField(source="yard.balance")
    balance_after = serializers.IntegerField()
    overspends = serializers.BooleanField()
    breaches = WarningOutput(source="advice", many=True, help_text="With any, only a GM can order it.")
