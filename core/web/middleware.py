from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import ValidationError

from core import limits
from core.errors import Busy, TooLarge
from core.web import errors


class Refusals:
    """Turns away oversized requests before they are read, and answers for the refusals that views raise."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        size = int(length) if length.isdecimal() else 0
        if request.content_type == "multipart/form-data":
            if size > limits.UPLOAD_BYTES:
                limit = limits.UPLOAD_BYTES // limits.MEGABYTE
                return errors.refuse(request, TooLarge(f"An upload may be at most {limit} MB."))
        elif size > limits.REQUEST_BYTES:
            return errors.refuse(request, errors.body_too_large())
        response = self.get_response(request)
        if response.status_code == Busy.status:
            response["Retry-After"] = errors.RETRY_SECONDS
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, ValidationError):
            return errors.answer(request, 400, list(errors.problems_in(exception.detail)))
        refusal = errors.as_refusal(exception)
        return errors.refuse(request, refusal) if refusal else None
