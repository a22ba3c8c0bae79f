from typing import Any

from rest_framework import serializers

from campaigns.contracts.rules.book import Term
from campaigns.hiring import selectors
from campaigns.hiring.bargaining import Bargaining
from campaigns.hiring.hunting import HuntPlan
from campaigns.hiring.models import Hunt
from core.web import fields
from core.web.outputs import CheckOutput, Output, RollOutput, integers, strings

GM_ONLY = "Only a GM's reply has it."


class HallFiguresOutput(Output):
    name = serializers.CharField()
    offers = serializers.IntegerField()
    employers = serializers.IntegerField()
    missions = serializers.IntegerField()


class BookHallOutput(HallFiguresOutput):
    key = serializers.CharField()


class HallOutput(HallFiguresOutput):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    hidden = serializers.BooleanField()


class OfferCountOutput(Output):
    offers = serializers.IntegerField()
    chance = serializers.FloatField()


class HuntOddsOutput(Output):
    hall = serializers.CharField(source="plan.hall.name")
    halls = HallFiguresOutput(source="plan.halls", many=True, help_text="All that are open in this campaign.")
    skills = strings(source="plan.skills", help_text="The leader's Protocol subskills, best first.")
    offers = CheckOutput(source="plan.search.offers")
    employer = CheckOutput(source="plan.search.employer")
    mission = CheckOutput(source="plan.search.mission")
    chances = OfferCountOutput(many=True)

    def to_representation(self, plan: HuntPlan) -> dict[str, Any]:
        chances = [{"offers": count, "chance": chance} for count, chance in plan.search.chances.items()]
        return super().to_representation({"plan": plan, "chances": chances})


class TableStepOutput(Output):
    name = serializers.CharField()
    outcome = serializers.CharField()
    number = serializers.IntegerField(help_text="The margin, or the total of plain dice.")
    faces = integers(help_text="Of plain dice.")
    roll = RollOutput(source="result", allow_null=True, help_text="Null for plain dice and for a given margin.")


class LeadOutput(Output):
    id = serializers.UUIDField(source="contract.id", help_text="The contract's.")
    name = serializers.CharField(source="contract.name")
    status = serializers.CharField(source="contract.status")
    employer = serializers.CharField(source="contract.client")
    mission = serializers.CharField(source="contract.job.mission.name")
    other_mission = serializers.CharField(
        source="other_mission.name", allow_null=True, help_text="What a GM may change a paired result to."
    )
    covert = serializers.BooleanField(source="contract.covert")
    follow_on = serializers.BooleanField(source="contract.follow_on")
    steps = TableStepOutput(many=True)


class HuntOutput(Output):
    id = serializers.UUIDField(source="hunt.id")
    unit = serializers.UUIDField(source="hunt.unit_id")
    date = serializers.DateField(source="hunt.date")
    hall = serializers.CharField(source="hunt.hall")
    margin = serializers.IntegerField(allow_null=True, help_text="Null if the GM picked the number of offers.")
    rolls = RollOutput(many=True, help_text="The check for offers. The others are in each offer's steps.")
    offers = LeadOutput(many=True)

    def to_representation(self, hunt: Hunt) -> dict[str, Any]:
        seen = selectors.seen_hunt(self.viewer, hunt)
        margin, rolls = seen.steps[0].number if seen.steps else None, [seen.result] if seen.result else []
        return super().to_representation({"hunt": hunt, "margin": margin, "rolls": rolls, "offers": seen.leads})


class RowOutcomeOutput(Output):
    row = serializers.IntegerField()
    summary = serializers.CharField()
    rows_moved = serializers.IntegerField()
    chance = serializers.FloatField()


class TermProspectOutput(Output):
    term = serializers.CharField()
    row = serializers.IntegerField()
    summary = serializers.CharField()
    up = serializers.FloatField()
    stay = serializers.FloatField()
    down = serializers.FloatField()
    outcomes = RowOutcomeOutput(many=True)


class NegotiationOddsOutput(Output):
    side = serializers.CharField()
    check = CheckOutput()
    against = CheckOutput()
    assumed = serializers.BooleanField(help_text="True for a player: `against` is the usual negotiator, not the real.")
    fee = fields.Money(source="negotiator.fee", help_text="Still to be paid to a hired negotiator.")
    terms = TermProspectOutput(many=True)


class TalksMoveOutput(Output):
    side = serializers.CharField(source="move.side")
    term = serializers.CharField(source="move.turn.term", allow_null=True, help_text="Null for a pass.")
    text = serializers.CharField(source="move")
    rows_moved = serializers.IntegerField(source="move.rows_moved")
    before = serializers.CharField(source="move.before")
    after = serializers.CharField(source="move.after")
    negotiator = serializers.CharField()
    roll = RollOutput(allow_null=True)
    employer_roll = RollOutput(required=False, help_text=GM_ONLY)
    net_margin = serializers.IntegerField(required=False, help_text=GM_ONLY)

    def to_representation(self, seen: selectors.SeenMove) -> dict[str, Any]:
        shown = super().to_representation(seen)
        return {name: value for name, value in shown.items() if value is not None or self.fields[name].allow_null}


class EmployerNegotiatorOutput(Output):
    grade = serializers.CharField()
    character = serializers.UUIDField(source="character_id", allow_null=True)


class TalksOutput(Output):
    contract = serializers.UUIDField()
    turn = serializers.CharField(allow_null=True, help_text="unit or employer, or null once the talks are over.")
    bonus = serializers.IntegerField(help_text="For whoever makes the next attempt.")
    open_terms = strings()
    rows = serializers.DictField(child=serializers.IntegerField(), help_text="Where each term stands now.")
    answers = serializers.CharField(help_text="How the employer takes its turn.")
    moves = TalksMoveOutput(many=True)
    rolls = RollOutput(many=True, help_text="Those of the moves, in order.")
    opponent = EmployerNegotiatorOutput(required=False, help_text=GM_ONLY)

    def to_representation(self, table: Bargaining) -> dict[str, Any]:
        contract, talks, moves = table.contract, table.talks, selectors.seen_moves(table)
        shown = {
            "contract": contract.pk,
            "turn": talks.next_side if contract.is_offer else None,
            "bonus": talks.bonus.value,
            "open_terms": talks.open_terms,
            "rows": {term: contract.rows[term] for term in Term},
            "answers": table.policy,
            "moves": moves,
            "rolls": [roll for move in moves for roll in (move.roll, move.employer_roll) if roll],
        }
        return super().to_representation(shown | ({"opponent": table.opponent} if table.by_gm else {}))
