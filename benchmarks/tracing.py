import tracemalloc
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse

TRACED = {"X-Peak-Memory": "yes"}
QUERIES = "X-Queries"


class PeakMemory:
    """With the header, a request that succeeds is answered with the most bytes that it held at once.

    A worker's resident size cannot tell that, since it keeps what earlier requests freed.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "HTTP_X_PEAK_MEMORY" not in request.META:
            return self.get_response(request)
        tracemalloc.start()
        try:
            response = self.get_response(request)
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        return HttpResponse(str(peak)) if response.status_code < 300 else response


class QueryCount:
    """A request with the header is answered with the number of its queries, in the same header."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "HTTP_X_QUERIES" not in request.META:
            return self.get_response(request)
        queries = []

        def noted(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
            queries.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(noted):
            response = self.get_response(request)
        response[QUERIES] = len(queries)
        return response
