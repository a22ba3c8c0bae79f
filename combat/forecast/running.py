"""Doing a study's runs: to the end for the API, or for a second at a time for the page."""

import time

from combat.forecast.rules.studies import Study
from core.errors import Invalid
from core.web.traffic import LongWork

STEP_SECONDS = 1.0
FIRST_STEP_SECONDS = 0.3  # so that rough figures are there at once
# The work of one call to the API. It is counted and not timed, so that every server refuses the same calls.
MOST_COMBATANT_TURNS = 2_000_000
PILOT_COMBATANT_TURNS = 10_000  # after which the whole can be foreseen


def advance(study: Study) -> None:
    work, deadline = LongWork(), time.monotonic() + (STEP_SECONDS if study.done else FIRST_STEP_SECONDS)
    for _ in study.steps():
        if time.monotonic() >= deadline:
            return
        work.give_way()


def finish(study: Study) -> None:
    work, spent = LongWork(), 0
    for done, cost in enumerate(study.steps(), start=1):
        spent += cost
        if spent >= PILOT_COMBATANT_TURNS and (foreseen := spent * study.planned // done) > MOST_COMBATANT_TURNS:
            raise Invalid(
                f"One call may simulate at most {MOST_COMBATANT_TURNS:,} combatant turns (combatants times turns, over "
                f"all runs), and this would take about {round(foreseen, -4):,}. Ask for fewer runs, such as "
                f"{max(1, study.runs * MOST_COMBATANT_TURNS // (2 * foreseen)):,}, or use the Forecast page.",
                field="runs",
            )
        work.give_way()
