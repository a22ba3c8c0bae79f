from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from combat.forecast.rules import verdicts
from combat.forecast.rules.cases import Case
from combat.forecast.rules.caveats import NOT_MODELLED, TACTICS, particulars
from combat.forecast.rules.estimates import CONFIDENCE_PERCENT, Estimate
from combat.forecast.rules.studies import Forecast, Study, Suggestion
from core.web.outputs import Output, strings


@extend_schema_field({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2})
class Interval(serializers.Field[Estimate, Any, list[float], Any]):
    def __init__(self, source: str) -> None:
        super().__init__(source=source, help_text=f"The lowest and highest chance, at {CONFIDENCE_PERCENT}%.")

    def to_representation(self, value: Estimate) -> list[float]:
        return [round(float(value.low), 5), round(float(value.high), 5)]


class SimulatedChanceOutput(Output):
    chance = serializers.FloatField()
    interval = Interval("*")


class SideChanceOutput(Output):
    name = serializers.CharField()
    wins = serializers.FloatField(source="wins.chance")
    interval = Interval("wins")


class FateChancesOutput(Output):
    id = serializers.UUIDField(help_text="The combatant's, or a made-up one for an added enemy.")
    name = serializers.CharField()
    side = serializers.CharField()
    wounded = serializers.FloatField(source="wounded.chance")
    downed = serializers.FloatField(source="downed.chance", help_text="With the killed.")
    killed = serializers.FloatField(source="killed.chance")
    fled = serializers.FloatField(source="fled.chance")


class FightLengthOutput(Output):
    turns = serializers.IntegerField()
    runs = serializers.IntegerField()


class FightLengthsOutput(Output):
    mean = serializers.FloatField(source="tally.mean_turns")
    median = serializers.IntegerField(source="median_turns")
    histogram = FightLengthOutput(source="lengths", many=True)


class SimulatedCaseOutput(Output):
    label: Any = serializers.CharField()
    verdict = serializers.SerializerMethodField()
    enemies = serializers.IntegerField(help_text="Who are able to fight.")
    sides = SideChanceOutput(many=True)
    draws = serializers.FloatField(source="risks.draw.chance")
    risks = serializers.DictField(
        child=SimulatedChanceOutput(), help_text="For the party: `win`, `defeat`, `draw`, `casualty`, `death`, `wipe`."
    )
    combatants = FateChancesOutput(source="fates", many=True)
    turns = FightLengthsOutput(source="*")
    examples = serializers.DictField(
        child=serializers.IntegerField(allow_null=True), help_text="For each of `risks`, a typical run to replay."
    )

    def get_verdict(self, case: Case) -> str:
        return verdicts.verdict(case)


class StudyOutput(Output):
    runs = serializers.IntegerField()
    seed = serializers.IntegerField()
    party = serializers.CharField(source="matchup.party")
    range_m = serializers.IntegerField(
        source="matchup.scenario.range_m", allow_null=True, help_text="Null where the sketch places everyone."
    )
    tactics = strings(default=TACTICS)
    not_modelled = strings(default=NOT_MODELLED)
    caveats = serializers.SerializerMethodField(help_text="What bears on this very fight.")

    def get_caveats(self, study: Study) -> list[str]:
        return particulars(study.matchup.scenario)


class EncounterForecastOutput(StudyOutput, SimulatedCaseOutput):
    what_if = SimulatedCaseOutput(many=True)

    def to_representation(self, instance: Forecast) -> dict[str, Any]:
        what_if = [SimulatedCaseOutput(each).data for each in instance.what_ifs]
        return {**StudyOutput(instance).data, **SimulatedCaseOutput(instance.main).data, "what_if": what_if}


class SuggestedEnemiesOutput(StudyOutput):
    risk = serializers.CharField()
    percent = serializers.IntegerField()
    enemies = serializers.IntegerField(help_text="The most that stay within the risk. 0 if even one is too many.")
    enemies_now = serializers.IntegerField(source="matchup.enemies")
    close = serializers.BooleanField(help_text="Whether other dice could well give another answer.")
    advice = serializers.SerializerMethodField()
    tried = SimulatedCaseOutput(many=True)

    def get_advice(self, study: Suggestion) -> str:
        return verdicts.advice(study)


class ReplayedTurnOutput(Output):
    turn = serializers.IntegerField(source="number")
    lines = strings()


class ReplayedEndOutput(Output):
    id = serializers.UUIDField(source="entrant.id")
    name = serializers.CharField(source="entrant.name")
    side = serializers.CharField(source="entrant.side")
    damage = serializers.IntegerField()
    wounded = serializers.BooleanField(source="fate.wounded")
    downed = serializers.BooleanField(source="fate.downed")
    killed = serializers.BooleanField(source="fate.killed")
    fled = serializers.BooleanField(source="fate.fled")


class ReplayedRunOutput(Output):
    seed = serializers.IntegerField()
    run = serializers.IntegerField(source="number")
    winner = serializers.CharField(source="run.winner", allow_null=True, help_text="Null for a draw.")
    turns = serializers.IntegerField(source="run.turns")
    cut_off = serializers.BooleanField(source="run.cut_off")
    combatants = ReplayedEndOutput(source="ends", many=True)
    log = ReplayedTurnOutput(source="run.log", many=True)
