"""The server's log. An address can hold an invite, a share code or a reset code, so a request is told by its route."""

import copy
import logging
import re
import time
from collections.abc import Callable, Iterator
from uuid import UUID

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils.functional import LazyObject

from core.errors import LockedOut, TooLarge
from core.web.proxies import client_address

logger = logging.getLogger("musterbook.requests")
access = logging.getLogger("musterbook.access")

SLOW_SECONDS = 2.0
POLLS = ("campaigns/<uuid:campaign_id>/pulse/", "healthz")
REFUSALS = {LockedOut.status: "Sign-in is locked after too many failures", TooLarge.status: "Refused as too large"}
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
# Postgres quotes the values of a row that it turns down.
ROW_VALUES = re.compile(r"^DETAIL: .*$", re.MULTILINE)
SHORTEST_SECRET = 8
MOST_COMPLAINTS = 20


def described(request: HttpRequest) -> str:
    return f"{ascii(request.method)[1:-1]:.10} {_route(request)} user={_user(request)} from={client_address(request)}"


def _route(request: HttpRequest) -> str:
    """With the ids filled in, which open nothing by themselves."""
    if (match := request.resolver_match) is None:
        return settings.STATIC_URL if request.path.startswith(settings.STATIC_URL) else "(no route)"
    ids = {name: str(value) for name, value in match.kwargs.items() if isinstance(value, UUID)}
    return "/" + PARAMETER.sub(lambda found: ids.get(found[1], f"<{found[1]}>"), match.route)


def _user(request: HttpRequest) -> str:
    """Only if it is known already: finding out takes a query, and the database may be what failed."""
    user = vars(request).get("user")
    if issubclass(type(user), LazyObject):
        user = vars(request).get("_cached_user")
    return getattr(user, "username", "") or "-"


def _secrets(request: HttpRequest) -> Iterator[str]:
    yield request.headers.get("Authorization", "").rpartition(" ")[2]
    yield from request.COOKIES.values()
    if match := request.resolver_match:
        yield from (value for value in match.kwargs.values() if isinstance(value, str))
    form = vars(request).get("_post", {})
    yield from (form.get(name, "") for name in ("password", "new_password", "invite", "code"))


class Discreet(logging.Formatter):
    """Django's own lines give a request's whole path, and an exception's message may quote what was sent."""

    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest):
            return ROW_VALUES.sub("DETAIL: (left out)", super().format(record))
        record = copy.copy(record)
        if isinstance(record.args, tuple) and record.args:  # Django puts the path last
            record.args = (*record.args[:-1], described(request))
        text = ROW_VALUES.sub("DETAIL: (left out)", super().format(record))
        for secret in _secrets(request):
            if len(secret) >= SHORTEST_SECRET:
                text = text.replace(secret, "(secret)")
        return text


class RequestLog:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._complaints: set[str] = set()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        start = time.perf_counter()
        response = self.get_response(request)
        seconds, status = time.perf_counter() - start, response.status_code
        if fault := _fault_in_setup(request, status):
            self._complain_once(fault)
        if status in REFUSALS:
            logger.warning("%s: %s", REFUSALS[status], described(request))
        if seconds >= SLOW_SECONDS:
            logger.warning("Slow, %.1f s: %s", seconds, described(request))
        if access.isEnabledFor(logging.INFO) and not _is_quiet_poll(request, status):
            access.info("%s %s %.0f ms", described(request), status, seconds * 1000)
        return response

    def _complain_once(self, fault: str) -> None:
        """Strangers can cause these too, and must not fill the log."""
        if fault not in self._complaints and len(self._complaints) < MOST_COMPLAINTS:
            self._complaints.add(fault)
            logger.warning("%s", fault)


def _is_quiet_poll(request: HttpRequest, status: int) -> bool:
    return status < 400 and request.resolver_match is not None and request.resolver_match.route in POLLS


def _fault_in_setup(request: HttpRequest, status: int) -> str | None:
    if status == 400:
        try:
            request.get_host()
        except DisallowedHost:
            host = request.headers.get("Host", "")[:100]
            return f"Refused a request for the host {host!r}. If that is this server, add it to MUSTERBOOK_HOSTS."
    if "HTTP_X_FORWARDED_FOR" not in request.META:
        return None
    if not settings.PROXIES:
        return "A request came through a proxy. If it is yours, set MUSTERBOOK_PROXIES=1."
    if settings.SECURE_SSL_REDIRECT and "HTTP_X_FORWARDED_PROTO" not in request.META:
        return "The proxy sends no X-Forwarded-Proto, so every request is redirected to HTTPS again."
    return None
