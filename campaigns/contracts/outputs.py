from typing import Any

from rest_framework import serializers

from campaigns.contracts.models import Contract
from campaigns.contracts.payments import to_come
from campaigns.contracts.selectors import Deal
from core.places.fields import KnownPlace
from core.web import fields
from core.web.outputs import BookEntryOutput, ModifierOutput, Output, strings


class Hundredths(fields.Money):
    """A multiplier or an amount of XP, which is stored as money is."""


class AmountOutput(Output):
    label: Any = serializers.CharField()
    value = Hundredths()


class MissionOutput(BookEntryOutput):
    categories = strings()
    summary = serializers.CharField()
    months = serializers.IntegerField(source="influence.months")
    payment = Hundredths(source="influence.payment")


class ClauseOutput(Output):
    row = serializers.IntegerField(source="clause.row")
    summary = serializers.CharField(source="clause.summary")
    explanation = serializers.CharField(source="clause.explanation")
    modifiers = ModifierOutput(source="clause.why.terms", many=True, help_text="They add up to the row.")
    second_row = serializers.IntegerField(
        source="clause.second.value", allow_null=True, help_text="Of an exchange, or of battle loss beside straight."
    )


class CommandClauseOutput(ClauseOutput):
    rights = serializers.CharField(source="rights.command")


class OverheadClauseOutput(ClauseOutput):
    percent = serializers.IntegerField(source="rights.overhead")


class SalvageClauseOutput(ClauseOutput):
    kind = serializers.CharField(source="rights.salvage_kind")
    percent = serializers.IntegerField(source="rights.salvage")


class SupportClauseOutput(ClauseOutput):
    kind = serializers.CharField()
    straight = serializers.IntegerField(source="rights.straight")
    battle_loss = serializers.IntegerField(source="rights.battle_loss")


class TransportClauseOutput(ClauseOutput):
    own_ships = serializers.IntegerField(source="rights.own_ships")
    charter = serializers.IntegerField(source="rights.charter")


class ContractTermsOutput(Output):
    command = CommandClauseOutput()
    overhead = OverheadClauseOutput()
    salvage = SalvageClauseOutput()
    support = SupportClauseOutput()
    transport = TransportClauseOutput()

    def to_representation(self, instance: Deal) -> dict[str, Any]:
        shared = {"rights": instance.rights, "kind": instance.contract.support_kind}
        return super().to_representation({term: {"clause": each, **shared} for term, each in instance.clauses.items()})


class PaymentOutput(Output):
    date = serializers.DateField(allow_null=True, help_text="Null if it waits for the GM.")
    reason = serializers.CharField()
    amount = fields.Money()


class ContractOutput(Output):
    id = serializers.UUIDField()
    place = KnownPlace()
    unit = serializers.UUIDField(source="unit_id")
    name = serializers.CharField()
    status = serializers.CharField()
    hidden = serializers.BooleanField()
    offered = serializers.DateField()
    expires = serializers.DateField(allow_null=True)
    mission = serializers.CharField(source="job.mission.name")
    employer = serializers.CharField(source="job.employer.name")
    employer_name = serializers.CharField()
    covert = serializers.BooleanField()
    against_clans = serializers.BooleanField()
    border = serializers.BooleanField()
    follow_on = serializers.BooleanField()
    months = serializers.IntegerField()
    months_terms = ModifierOutput(source="deal.months.terms", many=True)
    multiplier = Hundredths(source="deal.multiplier.value")
    multiplier_terms = AmountOutput(source="deal.multiplier.terms", many=True)
    payroll = fields.Money(source="deal.fee.payroll")
    flat_fee = fields.Money(allow_null=True)
    combat_bonus = serializers.IntegerField()
    saw_combat = serializers.BooleanField()
    monthly_pay = fields.Money(source="deal.fee.monthly")
    total_pay = fields.Money(source="deal.fee.total")
    expected_profit = fields.Money(source="deal.profit.value")
    profit_terms = AmountOutput(source="deal.profit.terms", many=True)
    terms = ContractTermsOutput(source="deal")
    payment = serializers.CharField()
    escrow = serializers.BooleanField()
    milestones = strings()
    starts = serializers.DateField(allow_null=True)
    ends = serializers.DateField(allow_null=True)
    ended = serializers.DateField(allow_null=True)
    paid = fields.Money()
    to_come = PaymentOutput(many=True)
    reputation_xp = serializers.IntegerField(allow_null=True, help_text="What it earned as it ended.")
    notes = serializers.CharField()
    secret_clauses = serializers.CharField(required=False, help_text="For GMs only.")
    gm_notes = serializers.CharField(required=False, help_text="For GMs only.")

    def to_representation(self, instance: Contract) -> dict[str, Any]:
        derived = {name: getattr(instance, name) for name in ("job", "months", "ends", "reputation_xp")}
        values = vars(instance) | derived | {"deal": Deal.of(instance), "to_come": to_come(instance)}
        if not self.viewer.runs(instance.unit.campaign_id):
            del values["secret_clauses"], values["gm_notes"]
        return super().to_representation(values)


class ContractEncounterOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()
    hidden = serializers.BooleanField()
    ended = serializers.BooleanField()


class ClaimQuoteOutput(Output):
    kind = serializers.CharField(source="cause")
    cost = fields.Money()
    percent = serializers.IntegerField()
    amount = fields.Money()
    in_kind = serializers.BooleanField(help_text="Salvage that the unit keeps, so that no money passes.")
    text = serializers.CharField()


class ClaimOutput(Output):
    id = serializers.UUIDField()
    contract = serializers.UUIDField(source="contract_id")
    name = serializers.CharField()
    kind = serializers.CharField()
    status = serializers.CharField()
    date = serializers.DateField()
    due = serializers.DateField()
    cost = fields.Money()
    percent = serializers.IntegerField()
    amount = fields.Money(source="quote.amount")
    in_kind = serializers.BooleanField()


class ReckoningOutput(Output):
    outcome = serializers.CharField(source="verdict.outcome")
    months = serializers.IntegerField(source="verdict.months")
    lost = serializers.IntegerField(source="verdict.lost")
    personnel = serializers.IntegerField(source="verdict.personnel")
    signs_again = serializers.BooleanField(source="verdict.signs_again")
    pay = fields.Money()
    refunds = fields.Money(source="refunded")
    reputation_xp = serializers.IntegerField(source="xp")
    reputation_terms = AmountOutput(source="reputation.terms", many=True)
    reputation = serializers.IntegerField(source="level", help_text="The unit's level afterwards.")
