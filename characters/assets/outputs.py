from typing import Any

from rest_framework import serializers

from characters.assets.figures import debt_of, ride_of
from characters.assets.models import Loan, Purchase, Vehicle
from characters.assets.rules.book import Weight
from characters.assets.rules.loans import LoanState
from characters.assets.rules.vehicles import Tenure
from characters.assets.services.outcomes import Rolled
from characters.legality.outputs import OutfitOutput
from characters.stats.selectors import profile_of
from core.web.fields import Money
from core.web.outputs import CheckOutput, ModifierOutput, Output, RollOutput, WarningOutput, strings


class RideOutput(Output):
    id = serializers.UUIDField(source="machine.id")
    name = serializers.CharField(source="machine.name")
    type = serializers.CharField(source="machine.type.name")
    weight = serializers.ChoiceField([each.value for each in Weight], source="machine.weight")
    tenure = serializers.ChoiceField([each.value for each in Tenure], source="machine.tenure")
    clan_tech = serializers.BooleanField(source="machine.clan_tech")
    experimental = serializers.BooleanField(source="machine.experimental")
    damaged = serializers.BooleanField(source="machine.damaged")
    repossessed = serializers.BooleanField()
    certified = serializers.CharField(help_text="The heaviest class of this type that is handled with no penalty.")
    piloting_modifier = serializers.IntegerField(source="handling.value")
    lien = Money(allow_null=True, help_text="The most that it secures, or null unless it is owned.")
    lien_terms = ModifierOutput(source="lien_cap.terms", many=True, allow_null=True)


class VehicleOutput(RideOutput):
    character = serializers.UUIDField(required=False)
    outfit = OutfitOutput(required=False)

    def to_representation(self, instance: Vehicle) -> dict[str, Any]:
        profiles = self.context.setdefault("profiles", {})
        if instance.character_id not in profiles:
            profiles[instance.character_id] = profile_of(instance.character)
        ride = ride_of(instance.machine, profiles[instance.character_id], list(instance.loans.all()))
        own = {
            "character": str(instance.character_id),
            "outfit": self.fields["outfit"].to_representation(instance.outfit),
        }
        return super().to_representation(ride) | own


class DebtOutput(Output):
    id = serializers.UUIDField(source="loan.id")
    character = serializers.UUIDField(source="loan.character_id")
    vehicle = serializers.UUIDField(source="loan.vehicle_id")
    lender = serializers.CharField(source="loan.lender")
    state = serializers.ChoiceField([each.value for each in LoanState], source="loan.state")
    date = serializers.DateField(source="loan.date")
    amount = Money(source="loan.principal")
    months = serializers.IntegerField(source="loan.months")
    percent = serializers.IntegerField(source="loan.percent", help_text="Interest a month, on what is still owed.")
    instalment = Money(source="statement.instalment", allow_null=True, help_text="Null unless the loan is open.")
    interest = Money(source="statement.interest", allow_null=True)
    paid = Money(source="statement.paid", allow_null=True)
    owed = Money(source="statement.owed", allow_null=True)
    due = Money(source="statement.due", allow_null=True, help_text="By the campaign's date.")
    next_date = serializers.DateField(source="statement.next_date", allow_null=True)
    last_date = serializers.DateField(source="statement.last_date", allow_null=True)


class LoanOutput(DebtOutput):
    def to_representation(self, instance: Loan) -> dict[str, Any]:
        return super().to_representation(debt_of(instance))


class PurchaseOutput(Output):
    id = serializers.UUIDField()
    character = serializers.UUIDField(source="character_id")
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    price = Money()
    outcome = serializers.ChoiceField(Purchase.Outcome.values)
    category = serializers.CharField(help_text="Empty if the purse paid.")
    date = serializers.DateField()
    months = serializers.IntegerField()
    instalment = Money()
    unpaid = Money(help_text="What an interrupted plan has left to pay.")
    gain_waits = serializers.BooleanField()


def with_rolls(gives: type[Output]) -> type[Output]:
    """The same shape for a `Rolled` record, with its checks under `rolls`."""

    def to_representation(self: Output, rolled: Rolled[Any]) -> dict[str, Any]:
        return {**gives(rolled.record).data, "rolls": RollOutput(rolled.rolls, many=True).data}

    members = {"rolls": RollOutput(many=True), "to_representation": to_representation}
    return type(f"Rolled{gives.__name__}", (gives,), members)


class ApplicationOutput(Output):
    amount = Money()
    negotiation = CheckOutput()
    investigation = CheckOutput()
    chance = serializers.FloatField()
    background = strings(help_text="Traits for which the GM may add a modifier.")
    advice = WarningOutput(many=True)


class OfferOutput(Output):
    price = Money()
    category = serializers.CharField(source="charge.quota.category", allow_null=True)
    months = serializers.IntegerField(source="charge.months", allow_null=True)
    instalment = Money(source="charge.instalment", allow_null=True)
    equipped = CheckOutput(source="search", allow_null=True)
    wealth = CheckOutput(source="funds", allow_null=True)
    chance = serializers.FloatField(help_text="Of passing every check.")
    advice = WarningOutput(many=True)


class QuotaOutput(Output):
    category = serializers.CharField()
    limit = Money()
    limit_terms = ModifierOutput(source="why.terms", many=True)
    allowed = serializers.IntegerField()
    left = serializers.IntegerField()
    check = CheckOutput(allow_null=True)


class SpendingMonthOutput(Output):
    quotas = serializers.DictField(child=QuotaOutput())
    plans = PurchaseOutput(source="unsettled", many=True)
    gains = PurchaseOutput(many=True)


class EffectLineOutput(Output):
    text = serializers.CharField()
    applied = serializers.BooleanField(source="is_applied")


class AlterationOutput(Output):
    id = serializers.UUIDField(source="trait.holding.id", help_text="Of its trait.")
    name = serializers.CharField()
    tp = serializers.IntegerField(source="trait.tp")
    type = serializers.CharField()
    effects = EffectLineOutput(source="trait.lines", many=True, help_text="Those agreed with the GM.")
    facts = strings(help_text="What the book says that it does.")
    states = strings(help_text="Its damage, doses and the like, in words.")
    advice = WarningOutput(many=True)


class EquipmentRatingOutput(Output):
    tp = serializers.IntegerField()
    rating = serializers.CharField()
    maintenance = serializers.CharField()
    note = serializers.CharField()


class AssetsOutput(Output):
    vehicles = RideOutput(source="rides", many=True)
    equipment_rating = EquipmentRatingOutput()
    loans = DebtOutput(source="open_debts", many=True)
    implants = AlterationOutput(many=True)
    mutations = AlterationOutput(many=True)
    wealth = SpendingMonthOutput(source="month", allow_null=True, help_text="Null unless Wealth checks are in use.")


class MachineTypeOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    weights = strings()


class MutationExampleOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    tp = serializers.IntegerField()
    effects = serializers.CharField()
