"""A route that takes a file larger than any other may, and too slow to read while a lock is held."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from django.http import HttpRequest
from django.urls import Resolver404, resolve

from core.users.models import Token, User
from core.web import errors

View = TypeVar("View", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class LargeUpload:
    """Set it as the `large_upload` of an API's class, or put it `into` a page's view."""

    most_bytes: Callable[[], int]
    read_ahead: Callable[[User, IO[bytes]], object]  # before an idempotency key's lock. It must change nothing

    def into(self, view: View) -> View:
        vars(view)["large_upload"] = self
        return view


def large_upload_of(request: HttpRequest) -> LargeUpload | None:
    """Only for a sender who may write, since any other's file would fill the disk before it was refused."""
    if request.content_type != "multipart/form-data":
        return None
    try:
        view = resolve(request.path_info).func
    except Resolver404:
        return None
    upload: LargeUpload | None = getattr(getattr(view, "cls", view), "large_upload", None)
    return upload if upload and _may_write(request) else None


def _may_write(request: HttpRequest) -> bool:
    if not errors.is_api(request):
        return request.user.is_authenticated
    token = Token.objects.from_header(request.headers.get("Authorization", ""))
    return bool(token and not (token.read_only or token.campaign_id or token.players_view))
