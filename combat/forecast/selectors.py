"""What is asked about a stored encounter, made ready to be run. Nothing is written, locked or journalled."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from combat.encounters.models import Encounter
from combat.encounters.selectors import ENCOUNTERS
from combat.forecast.loading import scenario_of
from combat.forecast.rules.matchups import Matchup, WhatIf, matchup_of
from combat.forecast.rules.runs import Run
from combat.forecast.rules.simulation import Simulation
from combat.forecast.rules.studies import Forecast, Suggestion
from combat.forecast.rules.tally import Event
from combat.muster.services import MOST_COMBATANTS
from core.access.check import Viewer
from core.access.claims import Right
from core.web.freshness import stamp

DRAWN_SEEDS = 1_000_000  # short enough to type


@dataclass(frozen=True, slots=True)
class Replay:
    matchup: Matchup
    seed: int
    number: int
    run: Run

    @property
    def ends(self) -> list[dict[str, Any]]:
        ends = zip(self.matchup.scenario.entrants, self.run.fates, self.run.damage, strict=True)
        return [{"entrant": entrant, "fate": fate, "damage": damage} for entrant, fate, damage in ends]


def encounter_for(viewer: Viewer, encounter_id: UUID) -> Encounter:
    return viewer.fetch(ENCOUNTERS, encounter_id, Right.RUN)


def state_of(encounter: Encounter) -> str:
    """Changes with all that a forecast rests on, but not with the rest of the campaign."""
    fighting = encounter.combatants.filter(archived=False).order_by("number")
    versions = [each.version for each in (encounter, encounter.campaign, encounter.place) if each]
    return stamp((versions, list(fighting.values_list("version", "character__version"))))


def matchup(encounter: Encounter, *, party: str | None = None, **changes: Any) -> Matchup:
    return matchup_of(scenario_of(encounter), party, MOST_COMBATANTS).varied(WhatIf(**changes))


def forecast(
    encounter: Encounter, *, runs: int, seed: int | None = None, what_if: Sequence[WhatIf] = (), **setting: Any
) -> Forecast:
    return Forecast(matchup(encounter, **setting), runs, _or_drawn(seed), what_if)


def suggestion(
    encounter: Encounter, *, runs: int, risk: Event, percent: int, seed: int | None = None, **setting: Any
) -> Suggestion:
    return Suggestion(matchup(encounter, **setting), runs, _or_drawn(seed), risk, percent)


def replay(encounter: Encounter, *, seed: int, run: int, **setting: Any) -> Replay:
    found = matchup(encounter, **setting)
    return Replay(found, seed, run, Simulation(found.scenario).run(seed, run, log=True))


def _or_drawn(seed: int | None) -> int:
    return secrets.randbelow(DRAWN_SEEDS) if seed is None else seed
