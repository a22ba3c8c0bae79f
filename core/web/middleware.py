import codecs
from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from rest_framework.exceptions import ValidationError

from core import limits
from core.errors import LengthRequired, Refusal, TooLarge, Unavailable
from core.web import errors
from core.web.large_uploads import large_upload_of

CHARSETS = ("utf-8", "iso8859-1", "cp1252")


class Refusals:
    """Turns away oversized requests before they are read, and answers for the refusals that views raise."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django takes any codec's name for a charset, and some, such as "hex", do not give text.
        if request.encoding and codecs.lookup(request.encoding).name not in CHARSETS:
            request.encoding = "utf-8"
        refusal = _refusal_by_size(request)
        response = errors.refuse(request, refusal) if refusal else self.get_response(request)
        if response.status_code == Unavailable.status:
            response["Retry-After"] = errors.RETRY_SECONDS
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, ValidationError):
            return errors.answer(request, 400, list(errors.problems_in(exception.detail)))
        refusal = errors.as_refusal(exception)
        return errors.refuse(request, refusal) if refusal else None


def _refusal_by_size(request: HttpRequest) -> Refusal | None:
    length = request.headers.get("Content-Length", "")
    if not length and "Transfer-Encoding" in request.headers:
        # Django would read such a body as empty, and the write would seem to succeed.
        return LengthRequired("Send the body with a Content-Length header, not in chunks.")
    size = int(length) if length.isdecimal() else 0
    if request.content_type != "multipart/form-data":
        return errors.body_too_large() if size > limits.REQUEST_BYTES else None
    most = large.most_bytes() if (large := large_upload_of(request)) else limits.UPLOAD_BYTES
    return TooLarge(f"An upload may be at most {most // limits.MEGABYTE} MB.") if size > most else None


class RedirectKeepingMethod(HttpResponsePermanentRedirect):
    status_code = 308


class TrailingSlash(CommonMiddleware):
    """After Django's usual 301, clients repeat a write as a GET, which then seems to have succeeded."""

    response_redirect_class = RedirectKeepingMethod


class SignInRequired(LoginRequiredMiddleware):
    """Django's reads the session and the user even for a view that needs neither, such as a poll."""

    def process_view(self, request: HttpRequest, view_func: Any, *arguments: Any) -> Any:
        if getattr(view_func, "login_required", True):
            return super().process_view(request, view_func, *arguments)
        return None
