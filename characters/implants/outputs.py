from rest_framework import serializers

from characters.assets.outputs import AlterationOutput
from core.web.fields import Money
from core.web.outputs import ModifierOutput, Output, WarningOutput, integers, strings


class ImplantTypeOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    group = serializers.CharField()
    type = serializers.CharField()
    tp = serializers.IntegerField()
    clan_tp = serializers.IntegerField()
    cost = Money(allow_null=True, help_text="Before features, the limb itself, or the myomer under a dermal implant.")
    rating = serializers.CharField()
    affiliations = strings()
    family = serializers.CharField(help_text="An implant that `takes` this family can have it as a feature.")
    takes = serializers.CharField()
    slots = serializers.IntegerField()
    bar = integers()
    effects = serializers.ListField(source="lines", child=serializers.CharField())
    note = serializers.CharField()


class ImplantQuoteOutput(Output):
    name = serializers.CharField(source="order.entry.name")
    type = serializers.CharField()
    tp = serializers.IntegerField()
    xp = serializers.IntegerField()
    rating = serializers.CharField()
    price = Money(source="price.value", allow_null=True, help_text="Null where none is listed.")
    price_terms = ModifierOutput(source="price.terms", many=True, allow_null=True, help_text="In hundredths.")
    out_of_reach = WarningOutput(many=True, help_text="What stands in the way of buying it with C-bills.")


class ImplantOutput(AlterationOutput):
    detached = serializers.BooleanField(source="implant.fitting.detached")
    damage = serializers.IntegerField(source="implant.fitting.damage")
    doses = serializers.IntegerField(source="implant.doses_left", help_text="Or turns of thrust.")
    toxin = serializers.CharField(source="implant.fitting.toxin")
    scented = serializers.BooleanField(source="implant.fitting.scented")
    decay = serializers.IntegerField(source="implant.fitting.decay", help_text="Permanent fatigue.")
    features = serializers.ListField(source="implant.fitting.features", child=serializers.CharField())
