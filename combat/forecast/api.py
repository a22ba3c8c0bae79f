from typing import ClassVar
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from combat.forecast import inputs, outputs, selectors
from combat.forecast.running import finish
from core.web.api import Api


class ForecastRoutes(Api):
    reading_actions: ClassVar[tuple[str, ...]] = ("forecast", "forecast_suggestion", "forecast_replay")

    @extend_schema(request=inputs.EncounterForecastInput, responses=outputs.EncounterForecastOutput)
    @action(detail=True, methods=["post"])
    def forecast(self, request: Request, encounter_id: UUID) -> Response:
        """Simulates the fight many times from where it stands. For GMs, and it changes nothing."""
        encounter = selectors.encounter_for(self.viewer, encounter_id)
        finish(study := selectors.forecast(encounter, **self.read(inputs.EncounterForecastInput)))
        return Response(self.show(outputs.EncounterForecastOutput, study))

    @extend_schema(request=inputs.SuggestEnemiesInput, responses=outputs.SuggestedEnemiesOutput)
    @action(detail=True, methods=["post"], url_path="forecast/suggestion")
    def forecast_suggestion(self, request: Request, encounter_id: UUID) -> Response:
        """The most enemies that stay within a risk to the party. Each number that is tried takes `runs` runs."""
        encounter = selectors.encounter_for(self.viewer, encounter_id)
        finish(study := selectors.suggestion(encounter, **self.read(inputs.SuggestEnemiesInput)))
        return Response(self.show(outputs.SuggestedEnemiesOutput, study))

    @extend_schema(request=inputs.ReplayRunInput, responses=outputs.ReplayedRunOutput)
    @action(detail=True, methods=["post"], url_path="forecast/replay")
    def forecast_replay(self, request: Request, encounter_id: UUID) -> Response:
        """One run of a forecast as a log. Give the same seed and circumstances."""
        encounter = selectors.encounter_for(self.viewer, encounter_id)
        replay = selectors.replay(encounter, **self.read(inputs.ReplayRunInput))
        return Response(self.show(outputs.ReplayedRunOutput, replay))
