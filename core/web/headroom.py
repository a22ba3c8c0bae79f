"""Room for a request's calls.

CPython keeps frames in blocks of 16 KB, and returns a block to the system as soon as it is empty. A loop whose calls
cross the edge of one maps and unmaps memory on every turn, which the ORM and the templates do hundreds of times in a
request. A frame that claims to be large gets a block of twice its size, and all that it calls fits in the rest.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

FRAME_SLOTS = 2**15


class Headroom:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    __call__.__code__ = __call__.__code__.replace(co_stacksize=FRAME_SLOTS)
