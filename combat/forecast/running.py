"""Doing a study's runs: to the end for the API, or for a second at a time for the page."""

import time
from threading import BoundedSemaphore

from combat.forecast.rules.studies import Study
from core.errors import Crowded, Invalid
from core.web.traffic import LongWork

STEP_SECONDS = 1.0
FIRST_STEP_SECONDS = 0.3  # so that rough figures are there at once
# Of one call to the API, in the processor's time, so that a busy server refuses no more than an idle one.
MOST_SECONDS = 120
PILOT_SECONDS = 2.0  # after which the whole can be foreseen
MOST_AT_ONCE = 2  # in a worker, which has few threads and needs the rest for everyone else

_places = BoundedSemaphore(MOST_AT_ONCE)


def advance(study: Study) -> None:
    work, deadline = LongWork(), time.monotonic() + (STEP_SECONDS if study.done else FIRST_STEP_SECONDS)
    for _ in study.steps():
        if time.monotonic() >= deadline:
            return
        work.give_way()


def finish(study: Study) -> None:
    if not _places.acquire(blocking=False):
        raise Crowded("The server is busy with other forecasts. Try again when one is done, or use the Forecast page.")
    try:
        _run_out(study)
    finally:
        _places.release()


def _run_out(study: Study) -> None:
    work, start = LongWork(), time.thread_time()
    for _ in study.steps():
        spent = time.thread_time() - start
        if spent >= PILOT_SECONDS and (foreseen := spent * study.planned / study.done) > MOST_SECONDS:
            fewer = max(1, int(study.runs * MOST_SECONDS / foreseen / 2))
            raise Invalid(
                f"One call may take at most {MOST_SECONDS} seconds of work, and this would take about {foreseen:,.0f}. "
                f"Ask for fewer runs, such as {fewer:,}, or use the Forecast page, which has no such limit.",
                field="runs",
            )
        work.give_way()
