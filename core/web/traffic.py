"""Long work that gives way to a worker's other requests.

Only one thread runs Python at a time, and a busy one is interrupted only every 5 ms. Beside it, another request would
lose that long at each of its queries, and take tens of times as long. So long work sleeps while others are served.
"""

import time
from collections.abc import Callable
from threading import get_ident

from django.http import HttpRequest, HttpResponse

STRETCH_SECONDS = 0.002  # of work, between two looks at the traffic
NAP_SECONDS = 0.001
# Long work waits at most so many times as long as it has just worked, so that it ends even on a busy server.
PATIENCE = 4

_serving: set[int] = set()  # the threads that have a request


class Traffic:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _serving.add(thread := get_ident())
        try:
            return self.get_response(request)
        finally:
            _serving.discard(thread)


class LongWork:
    """Marks the rest of this request as long work, to which nothing gives way. Call `give_way` between its steps."""

    def __init__(self) -> None:
        _serving.discard(get_ident())
        self._since = time.perf_counter()

    def give_way(self) -> None:
        now = time.perf_counter()
        if (worked := now - self._since) < STRETCH_SECONDS:
            return
        time.sleep(0)  # lets in a request that has arrived, and could not yet say so
        while _serving and time.perf_counter() < now + PATIENCE * worked:
            time.sleep(NAP_SECONDS)
        self._since = time.perf_counter()
