"""The way in from the pages: a form posts to `submit(service, Input)`, and the page then redraws itself."""

import uuid
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, TypeVar, cast

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from core.access.check import Viewer
from core.advice import Kind
from core.errors import Invalid, Stale
from core.outcome import Done
from core.records import Record
from core.users.models import User
from core.web.freshness import held, stamp
from core.web.inputs import Input, Nothing

T = TypeVar("T")

PAGE_SIZE = 40
# For rows that each take work to draw, or that share their page with other things.
SHORT_PAGE = 8
SEEN_PREFIX = "_seen."


class PageRequest(HttpRequest):
    """A request that passed the sign-in check."""

    user: User


def viewer_of(request: HttpRequest) -> Viewer:
    if "viewer" not in vars(request):
        vars(request)["viewer"] = Viewer(cast(User, request.user))
    return cast(Viewer, vars(request)["viewer"])


def page_of(request: HttpRequest, rows: Any, parameter: str = "page", size: int = PAGE_SIZE) -> "Page[Any]":
    """Each list on a page needs its own `parameter`, which its `<c-pager>` is given too.

    Short pages are for lists that have grown long, so a list stays whole until it fills two of them.
    """
    return Paginator(rows, size, orphans=size - 1 if size < PAGE_SIZE else 0).get_page(request.GET.get(parameter))


def uncounted_page_of(request: HttpRequest, rows: QuerySet[Any]) -> "Page[Any]":
    """For a list that grows without end. It is counted only far enough to know whether another page follows."""
    asked = request.GET.get("page", "")
    number = max(1, int(asked)) if asked.isdecimal() and len(asked) < 9 else 1
    paginator = Paginator(rows, PAGE_SIZE)
    vars(paginator).update(count=rows[: number * PAGE_SIZE + 1].count(), uncounted=True)
    return paginator.get_page(number)


def in_full(request: HttpRequest, rows: QuerySet[Any]) -> QuerySet[Any]:
    """For a form that must hold a whole group: those to draw in full. `<c-others>` gives the rest a tick each."""
    return rows if request.GET.get("_all") else rows[:SHORT_PAGE]


def frame(request: HttpRequest) -> dict[str, Any]:
    """Context for every page."""
    return {
        "form_key": uuid.uuid4().hex,
        "theme": request.COOKIES.get("theme", ""),
        "keys": request.COOKIES.get("keys", ""),
    }


def go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if "HX-Request" in request.headers else HttpResponseRedirect(url)


def stay(request: HttpRequest) -> HttpResponse:
    """Redraw the page that posted, or go to the one that its form names in `_next`."""
    if "HX-Request" in request.headers and "_next" not in request.POST:
        return HttpResponse(status=204)
    return go(request, own_url(request, request.POST.get("_next") or request.headers.get("Referer", "")))


def own_url(request: HttpRequest, url: str) -> str:
    """The address if it is one of ours, or else the home page."""
    return url if url.isprintable() and url_has_allowed_host_and_scheme(url, request.get_host()) else "/"


def submit(
    service: Callable[..., Done[T]],
    takes: type[Input] = Nothing,
    *,
    then: Callable[[T], str] | None = None,
    say: Callable[[T], str] | None = None,
    watch: QuerySet[Any] | None = None,
) -> Callable[..., HttpResponse]:
    """A view that calls `service` with the ids in its URL and the form's values.

    `then` gives the address to go on to and `say` a line to show. With `watch`, the rows that hold
    the record being edited, a field that someone else changed since the page was drawn is not overwritten.
    """

    @require_POST
    def view(request: PageRequest, **ids: uuid.UUID) -> HttpResponse:
        values = takes.read_form(request.POST, request.FILES)
        if "_autosave" in request.POST and not values:
            raise Invalid("This cannot be left empty.")
        with ExitStack() as stack:
            if watch is not None:
                record = stack.enter_context(held(viewer_of(request), watch, *ids.values()))
                _refuse_if_changed(request, record, values)
            done = service(actor=request.user, **ids, **values)
        if say:
            messages.success(request, say(done.value))
        for advice in done.warnings:
            messages.add_message(
                request, messages.WARNING if advice.kind is Kind.BREACH else messages.INFO, str(advice)
            )
        return go(request, then(done.value)) if then else stay(request)

    return view


def _refuse_if_changed(request: HttpRequest, record: Record, values: dict[str, Any]) -> None:
    for name in values:
        seen = request.POST.get(SEEN_PREFIX + name)
        if seen and seen != stamp(getattr(record, name, None)):
            raise Stale(
                "This was changed elsewhere after you began. Your text is still here, but not saved.",
                field=name,
            )
