"""The one error mapping: any refusal becomes the API's error shape, a fragment for htmx, or a page."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework import exceptions
from rest_framework.response import Response

from core import limits
from core.errors import Forbidden, Invalid, NotFound, Refusal, TooLarge, Unavailable
from core.outages import outage

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2
TITLES = {403: "Not allowed", 404: "Not found", 429: "Too many tries", 500: "Something broke", 503: "Unavailable"}


@dataclass(frozen=True, slots=True)
class Problem:
    message: str
    field: str | None = None
    code: str = "invalid"


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def as_refusal(error: BaseException | None) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if unavailable := outage(error):
        logger.warning("Unavailable (%s): %s", unavailable.code, error)
        return unavailable
    if isinstance(error, RequestDataTooBig):
        return body_too_large()
    if isinstance(error, TooManyFieldsSent | TooManyFilesSent):
        fields, files = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS, settings.DATA_UPLOAD_MAX_NUMBER_FILES
        return TooLarge(f"A request may hold at most {fields:,} fields and {files} files.")
    return None


def body_too_large() -> TooLarge:
    return TooLarge(f"A request may hold at most {limits.REQUEST_BYTES // limits.MEGABYTE} MB.")


class ApiErrors(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        refusal = as_refusal(exc)
        if refusal is None:
            return super().convert_known_exceptions(exc)
        if isinstance(refusal, Invalid):
            return exceptions.ValidationError({refusal.field or "non_field_errors": [refusal.message]})
        error = exceptions.APIException(refusal.message, refusal.code)
        error.status_code = refusal.status
        return error

    def report_exception(self, exc: exceptions.APIException, response: Response) -> None:
        if exc.status_code != Unavailable.status:  # an outage is not a crash
            super().report_exception(exc, response)


def problems_in(detail: Any, path: tuple[str, ...] = ()) -> Iterator[Problem]:
    """Flatten a validation error, naming each field as a form does: without list positions."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            named = isinstance(key, str) and key != "non_field_errors"
            yield from problems_in(inner, (*path, key) if named else path)
    elif isinstance(detail, list):
        for inner in detail:
            yield from problems_in(inner, path)
    else:
        yield Problem(str(detail), ".".join(path) or None)


@contextmanager
def collecting(*also: type[Refusal]) -> Iterator[list[Problem]]:
    """For a page that shows bad input in place, and goes on. It may `also` show other refusals so."""
    problems: list[Problem] = []
    shown: tuple[type[Refusal], ...] = (Invalid, *also)
    try:
        yield problems
    except exceptions.ValidationError as error:
        problems += problems_in(error.detail)
    except shown as error:
        problems.append(Problem(error.message, error.field))


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return answer(request, refusal.status, [Problem(refusal.message, refusal.field, refusal.code)])


def answer(request: HttpRequest, status: int, problems: list[Problem]) -> HttpResponse:
    if is_api(request):
        errors = [{"code": each.code, "detail": each.message, "attr": each.field} for each in problems]
        kind = "server_error" if status >= 500 else "validation_error" if status == 400 else "client_error"
        return JsonResponse({"type": kind, "errors": errors}, status=status)
    context: dict[str, Any] = {
        "status": status,
        "title": TITLES.get(status, "Not saved"),
        "problems": problems,
    }
    if "HX-Request" in request.headers:
        return HttpResponse(render_to_string("core/_problems.html", context), status=status)
    if status in (400, 409, 412, 503):
        context["typed"] = [(name, value) for name, value in request.POST.items() if _was_typed(name, value)]
    # The page's frame reads the session, which a broken database cannot give.
    page = render_to_string("core/error.html", context, request if status < 500 else None)
    return HttpResponse(page, status=status)


def _was_typed(name: str, value: object) -> bool:
    return bool(value) and not name.startswith(("_", "csrf", "password", "new_password"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "Musterbook cannot read this request."
    if isinstance(exception, DisallowedHost):
        message = "Musterbook is not set up to answer at this address. Add it to MUSTERBOOK_HOSTS."
    refusal = as_refusal(exception) or Invalid(message)
    if is_api(request):
        return refuse(request, refusal)
    # Not a page, because drawing one would read the same broken request again.
    return HttpResponse(refusal.message, content_type="text/plain", status=refusal.status)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Forbidden("You may not do that."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, Forbidden("This page is too old to save from. Copy what you typed, then reload it."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, NotFound())


def server_error(request: HttpRequest) -> HttpResponse:
    # What middleware raises, as when it reads the session, reaches no other handler.
    if refusal := as_refusal(sys.exception()):
        return refuse(request, refusal)
    message = "Something went wrong on the server, and nothing was half saved. The server's log has the details."
    return answer(request, 500, [Problem(message, code="error")])
