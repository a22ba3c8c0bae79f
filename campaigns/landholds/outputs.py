from dataclasses import asdict
from typing import Any
from uuid import UUID

from rest_framework import serializers

from campaigns.landholds import forecasts, selectors
from campaigns.landholds.estate import estate_of
from campaigns.landholds.models import Landhold, LandholdEvent, LandholdYear, Retainer
from campaigns.landholds.rules import administration
from campaigns.landholds.rules.budget import Figures
from characters.identity import selectors as characters
from core.places.fields import KnownPlace
from core.web import fields
from core.web.outputs import CheckOutput, ModifierOutput, Output, RollOutput, WarningOutput, strings


class PolicyOutput(Output):
    tax_rate = serializers.IntegerField()
    state_taxes = serializers.IntegerField()
    infrastructure = serializers.IntegerField()
    supplies = serializers.IntegerField()
    staff = serializers.IntegerField()
    defense = serializers.IntegerField()
    share = serializers.IntegerField()


class SumsOutput(PolicyOutput):
    income = fields.Money()
    budget = fields.Money()
    tax_point = fields.Money()


class LandholdFiguresOutput(SumsOutput):
    why = strings()

    def to_representation(self, figures: Figures) -> dict[str, Any]:
        why = [*figures.why_income, figures.why_budget, figures.why_tax_point]
        return super().to_representation({**_sums(figures), **asdict(figures.policy), "why": why})


class LandholdOddsOutput(CheckOutput):
    expected_payout = fields.Money()

    def to_representation(self, forecast: administration.Forecast) -> dict[str, Any]:
        expected = fields.Money().to_representation(forecast.expected_payout)
        return {**CheckOutput(forecast.check).data, "expected_payout": expected}


class LandholdOutlookOutput(LandholdFiguresOutput):
    check = LandholdOddsOutput(help_text="In a year with no events.")

    def to_representation(self, outlook: Any) -> dict[str, Any]:
        return {**LandholdFiguresOutput(outlook.figures).data, "check": LandholdOddsOutput(outlook.forecast).data}


class LandholdOutput(SumsOutput):
    """`income`, `budget` and `tax_point` are the running year's. The tax rate and the six lines are the plan."""

    id = serializers.UUIDField(source="land.id")
    place = KnownPlace("land.place_id")
    campaign = serializers.UUIDField(source="land.campaign_id")
    name = serializers.CharField(source="land.name")
    holder = serializers.UUIDField(source="land.holder_id")
    holder_name = serializers.CharField(source="land.holder.name")
    area = serializers.IntegerField(source="land.area")
    original_area = serializers.IntegerField(source="land.original_area")
    site = strings()
    known_here = serializers.BooleanField(source="land.known_here")
    rolls_itself = serializers.BooleanField(source="land.rolls_itself")
    archived = serializers.BooleanField(source="land.archived")
    year = serializers.IntegerField(source="estate.running.number", help_text="The running year's number.")
    year_ends = serializers.DateField(source="estate.running.ends")
    checks_due = serializers.IntegerField()
    plan_starts = serializers.DateField(help_text="The first day of the year on which a change of plan would bear.")
    this_year = LandholdFiguresOutput(source="estate.this_year")
    next_year = LandholdFiguresOutput(source="estate.next_year")
    check = LandholdOddsOutput(help_text="The coming one. A player's leaves out secret events.")
    risks = WarningOutput(source="estate.risks", many=True)
    notes = serializers.CharField(source="land.notes")
    gm_notes = serializers.CharField(required=False, help_text="For GMs only.")

    def to_representation(self, land: Landhold) -> dict[str, Any]:
        estate = estate_of(land)
        shown = {
            "land": land,
            "estate": estate,
            "site": [row.name for row in land.site_rows],
            "checks_due": len(estate.due),
            "plan_starts": estate.running.starts if estate.revisable else estate.running.ends,
            "check": forecasts.coming_check(self.viewer, estate),
        }
        secrets = {"gm_notes": land.gm_notes} if self.viewer.runs(land.campaign_id) else {}
        return super().to_representation(shown | _sums(estate.this_year) | asdict(land.policy) | secrets)


class LandholdYearOutput(SumsOutput):
    id = serializers.UUIDField(source="year.id")
    landhold = serializers.UUIDField(source="year.landhold_id")
    number = serializers.IntegerField(source="year.number")
    starts = serializers.DateField(source="year.starts")
    ends = serializers.DateField(source="year.ends")
    settled_on = serializers.DateField(source="year.settled_on", allow_null=True)
    paid_to = serializers.CharField(allow_null=True)
    margin = serializers.IntegerField(source="year.margin", allow_null=True)
    payout = fields.Money(source="year.payout", allow_null=True)
    why = serializers.CharField(allow_null=True)
    events = strings()
    modifiers = ModifierOutput(many=True)
    rolls = RollOutput(many=True, help_text="Empty until it is settled, and when a GM gave the margin.")

    def to_representation(self, year: LandholdYear) -> dict[str, Any]:
        result, gm = selectors.result_for(self.viewer, year), self.viewer.runs(year.landhold.campaign_id)
        shown = {
            "year": year,
            "paid_to": year.paid_to and selectors.name_for(self.viewer, year.paid_to),
            "why": year.why_paid,
            "events": [str(event) for event in year.events.all() if gm or not event.hidden],
            "modifiers": result.check.modifiers if result else (),
            "rolls": [result] if result else [],
        }
        return super().to_representation(shown | _sums(year.figures) | asdict(year.policy))


class RetainerOutput(Output):
    id = serializers.UUIDField(source="row.id")
    landhold = serializers.UUIDField(source="row.landhold_id")
    post = serializers.CharField(source="row.post_name")
    name = serializers.CharField()
    character = serializers.UUIDField(allow_null=True)
    administers = serializers.BooleanField(source="row.administers")

    def to_representation(self, row: Retainer) -> dict[str, Any]:
        known = characters.known(self.viewer, row.character)
        shown = {"name": selectors.retainer_name(self.viewer, row), "character": row.character_id if known else None}
        return super().to_representation({"row": row, **shown})


class LandholdEventOutput(Output):
    id = serializers.UUIDField(source="row.id")
    landhold = serializers.UUIDField(source="row.year.landhold_id")
    year = serializers.IntegerField(source="row.year.number")
    event = serializers.CharField(source="row.type.name")
    modifier = serializers.IntegerField(source="row.type.modifier")
    reputation = serializers.IntegerField(source="row.type.reputation", help_text="For each of those involved.")
    involved = serializers.ListField(child=serializers.UUIDField())
    note = serializers.CharField(source="row.note")
    secret = serializers.BooleanField(source="row.hidden")

    def to_representation(self, row: LandholdEvent) -> dict[str, Any]:
        known: list[UUID] = [each.pk for each in selectors.known_involved(self.viewer, row)]
        return super().to_representation({"row": row, "involved": known})


class CandidateHolderOutput(Output):
    character = serializers.UUIDField(source="character.id")
    name = serializers.CharField(source="character.name")
    traits = serializers.CharField(source="entitlement.traits")
    grade = serializers.CharField(source="entitlement.grade.name")
    area = serializers.IntegerField(source="entitlement.grade.area")
    income = fields.Money(source="entitlement.grade.income")


class CandidateHoldersOutput(Output):
    candidates = CandidateHolderOutput(many=True, source="*")


def _sums(figures: Figures) -> dict[str, Any]:
    return {"income": figures.income, "budget": figures.budget, "tax_point": figures.tax_point}
