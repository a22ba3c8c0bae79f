from typing import Any
from uuid import UUID

from rest_framework import serializers

from campaigns.units import roster
from campaigns.units.models import Personnel, Unit
from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.pay import Quality, Status
from campaigns.units.selectors import Outfit
from characters.identity.selectors import known
from core.web import fields
from core.web.outputs import Output, UnusedCellsOutput


class RoleOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    pay = fields.Money(help_text="A month's, before any house rule.")
    confirmed = serializers.BooleanField(help_text="If not, the pay is a house rule.")
    aliases = serializers.ListField(child=serializers.CharField())


class RoleTotalOutput(Output):
    role = serializers.CharField(source="role.name")
    count = serializers.IntegerField(source="total.heads")
    wages = fields.Money(source="total.wages")


class UnitOutput(Output):
    id = serializers.UUIDField(source="unit.id")
    campaign = serializers.UUIDField(source="unit.campaign_id")
    name = serializers.CharField(source="unit.name")
    leader = serializers.SerializerMethodField()
    open_books = serializers.BooleanField(source="unit.open_books")
    size = fields.Option(Size, source="unit.size")
    suggested_size = fields.Option(Size, allow_null=True, help_text="What its fighting roles add up to.")
    force_type = fields.Option(ForceType, source="unit.force_type")
    founded = serializers.DateField(source="unit.founded")
    treasury = fields.Money(source="balance")
    headcount = serializers.IntegerField(source="payroll.heads", help_text="Of those who are paid.")
    payroll = fields.Money(source="payroll.wages", help_text="A month's wages.")
    overhead = fields.Money(source="payroll.overhead")
    monthly_costs = fields.Money(source="payroll.costs")
    roles = RoleTotalOutput(source="by_role", many=True)
    reputation = serializers.IntegerField()
    reputation_xp = serializers.IntegerField()
    xp_to_next = serializers.IntegerField(allow_null=True, help_text="Null at the highest level.")
    standing = serializers.CharField(help_text="Unrated, Rogue or Wanted, and empty above 0.")
    notes = serializers.CharField(source="unit.notes")
    gm_notes = serializers.CharField(source="unit.gm_notes", required=False, help_text="For GMs only.")

    def get_leader(self, outfit: Outfit) -> UUID | None:
        leader = known(self.viewer, outfit.unit.leader)
        return leader.pk if leader else None

    def to_representation(self, instance: Unit) -> dict[str, Any]:
        shown = super().to_representation(Outfit(instance))
        if not self.viewer.runs(instance.campaign_id):
            del shown["gm_notes"]
        return shown


class ReputationLineOutput(Output):
    date = serializers.DateField()
    xp = serializers.IntegerField()
    reason = serializers.CharField()


class ReputationOutput(Output):
    reputation = serializers.IntegerField()
    reputation_xp = serializers.IntegerField()
    xp_to_next = serializers.IntegerField(allow_null=True)
    standing = serializers.CharField()
    history = ReputationLineOutput(source="unit.reputation_lines", many=True)


class PayFactorOutput(Output):
    label: Any = serializers.CharField()
    value = serializers.FloatField()


class MemberOutput(Output):
    character = serializers.UUIDField(source="character.id", allow_null=True)
    name = serializers.CharField()
    role = serializers.CharField(source="wage.role.name")
    count = serializers.IntegerField(source="wage.count")
    quality = fields.Option(Quality, source="row.quality")
    officer = serializers.BooleanField(source="row.officer")
    anti_mech = serializers.BooleanField(source="row.anti_mech")
    status = fields.Option(Status, source="wage.status", help_text="A character's follows their sheet.")
    salary = fields.Money(source="wage.salary", help_text="Of one person, a month.")


class PersonnelOutput(MemberOutput):
    id = serializers.UUIDField(source="row.id")
    unit = serializers.UUIDField(source="row.unit_id")
    monthly_pay = fields.Money(source="wage.monthly", help_text="Of the whole row, and 0 for those who are not paid.")
    base_pay = fields.Money(source="rate.base")
    pay_factors = PayFactorOutput(source="rate.factors", many=True)
    usual_salary = fields.Money(source="rate.salary", help_text="The base pay times the factors.")
    agreed_salary = fields.Money(source="row.agreed_salary", allow_null=True)

    def to_representation(self, instance: Personnel) -> dict[str, Any]:
        return super().to_representation(roster.member(self.viewer, instance))


class IntakeOutput(Output):
    format = serializers.CharField(default="Roster")
    unit = serializers.UUIDField(source="unit.id")
    payroll = fields.Money(source="payroll.wages", help_text="Of those in the file.")
    unused = UnusedCellsOutput(many=True)


class RosterPreviewOutput(IntakeOutput):
    personnel = MemberOutput(source="members", many=True)


class EnlistedOutput(MemberOutput):
    kind = serializers.CharField(default="personnel", help_text="The kind of record.")
    id = serializers.UUIDField(source="row.id")


class RosterImportOutput(IntakeOutput):
    created = EnlistedOutput(source="members", many=True)
