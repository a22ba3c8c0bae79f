from typing import Any

from rest_framework import serializers

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS, Term
from campaigns.contracts.rules.claims import Cause
from campaigns.contracts.rules.pay import LONGEST_MONTHS, Plan
from campaigns.contracts.rules.status import OUTCOMES
from campaigns.contracts.rules.terms import FIRST_SHARE, HIGHEST_ROW, LOWEST_ROW, ROLLS, Support
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Input

MOST_MILESTONES = 12
MOST_OBJECTIVES = 100
HIGHEST_MULTIPLIER = 100
MOST_PERSONNEL = 10**9


class Multiplier(fields.Measure):
    """A decimal on the wire, hundredths inside."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(0, HIGHEST_MULTIPLIER, **kwargs)

    def run_validation(self, data: Any = ...) -> Any:
        value = super().run_validation(data)
        return None if value is None else int(value * 100)


def _row(lowest: int = LOWEST_ROW, **options: Any) -> fields.Whole:
    return fields.Whole(lowest, HIGHEST_ROW, required=False, **options)


class TermRowsInput(Input):
    command = _row()
    overhead = _row()
    salvage = _row()
    exchange = _row(FIRST_SHARE, help_text="The row whose percentage an exchange pays.")
    support = _row()
    battle_loss = _row(help_text="Its own row, when there are both kinds of support.")
    transport = _row()


class ArrangementInput(Input):
    payment = fields.Option(Plan, required=False)
    escrow = serializers.BooleanField(required=False)
    milestones = serializers.ListField(child=fields.Line(), required=False, max_length=MOST_MILESTONES)


class ParticularsInput(ArrangementInput):
    employer_name = fields.Line(required=False, allow_blank=True, help_text="Shown in place of the book's name.")
    place = PlaceInput()
    covert = serializers.BooleanField(required=False)
    against_clans = serializers.BooleanField(required=False)
    border = serializers.BooleanField(required=False, help_text="Gives a Garrison its combat bonus.")
    follow_on = serializers.BooleanField(required=False, help_text="Success brings an offer of a Planetary Assault.")
    hidden = serializers.BooleanField(required=False)
    expires = fields.Day(required=False, allow_null=True)
    months = fields.Whole(1, LONGEST_MONTHS, source="agreed_months", required=False, allow_null=True)
    multiplier = Multiplier(source="agreed_multiplier", required=False, allow_null=True)
    flat_fee = fields.Money(low=0, required=False, allow_null=True, help_text="For the whole term.")
    combat_bonus = fields.Whole(0, 100, required=False, help_text="A percentage of the pay.")
    rows = TermRowsInput(required=False)
    support_kind = fields.Option(Support, required=False)
    notes = fields.Text()
    secret_clauses = fields.Text()
    gm_notes = fields.Text()
    dice = fields.Dice(ROLLS)


class NewContractInput(ParticularsInput):
    unit = serializers.UUIDField(source="unit_id")
    mission = fields.FromBook(MISSIONS)
    employer = fields.FromBook(EMPLOYERS)


class EditContractInput(ParticularsInput):
    mission = fields.FromBook(MISSIONS, required=False)
    employer = fields.FromBook(EMPLOYERS, required=False)
    payroll = fields.Money(low=0, source="signed_payroll", required=False)
    saw_combat = serializers.BooleanField(required=False, help_text="Makes the combat bonus due.")
    reroll = serializers.ListField(child=fields.Option(Term), required=False, max_length=len(Term))


class AcceptInput(ArrangementInput):
    starts = fields.Day(required=False)


class ReleaseInput(Input):
    milestone = fields.Whole(1, MOST_MILESTONES)
    amount = fields.Money(low=0, required=False)


class ExtendInput(Input):
    months = fields.Whole(1, LONGEST_MONTHS)
    paid = serializers.BooleanField(required=False)


class EndContractInput(Input):
    outcome = fields.Option(OUTCOMES, required=False)
    objectives = fields.Whole(1, MOST_OBJECTIVES, required=False, help_text="For a partial success.")
    met = fields.Whole(0, MOST_OBJECTIVES, required=False)
    months = fields.Whole(0, 2 * LONGEST_MONTHS, required=False)
    lost = fields.Whole(0, MOST_PERSONNEL, required=False)
    personnel = fields.Whole(0, MOST_PERSONNEL, required=False)
    war_crimes = serializers.BooleanField(required=False)
    signs_again = serializers.BooleanField(required=False)
    pay = fields.Money(required=False, help_text="The last payment. Below zero, the unit pays it back.")


class ClaimInput(Input):
    contract = serializers.UUIDField(source="contract_id")
    kind = fields.Option(Cause)
    cost = fields.Money(low=0, help_text="What it cost, or the market value of salvage.")
    name = fields.Line(required=False)
    date = fields.Day(required=False)
    post_cost = serializers.BooleanField(required=False, help_text="Also take the cost from the treasury.")
    sell = serializers.BooleanField(required=False, help_text="Turn the unit's share of salvage into money.")


class LinkInput(Input):
    encounter = serializers.UUIDField(source="encounter_id")


class ContractEncounterInput(Input):
    name = fields.Line()
    hidden = serializers.BooleanField(required=False)
    party = serializers.BooleanField(required=False)
