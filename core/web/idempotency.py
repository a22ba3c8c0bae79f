"""A write that is sent twice is carried out once. Its key and its reply are saved in the write's transaction."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from django.contrib.messages import get_messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils import timezone

from core.access.locks import locked
from core.errors import Conflict, KeyReused
from core.files.uploads import FIELD
from core.users.models import Token, User, digest_of
from core.web import errors
from core.web.large_uploads import large_upload_of
from core.web.models import SavedReply
from core.web.rest import only_reads

KEPT_FOR = timedelta(days=2)
REPLAYED_HEADERS = ("Content-Type", "Location", "ETag", "Cache-Control", "HX-Redirect", "HX-Trigger")
FORM_KEY = "_key"


class Idempotency:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD", "OPTIONS"):
            return self.get_response(request)
        try:
            user, key = _user_and_key(request)
            return self._once(request, user, key) if user and key else self.get_response(request)
        except Exception as error:
            list(get_messages(request))  # discards the view's word of success, as its commit has failed
            if refusal := errors.as_refusal(error):
                return errors.refuse(request, refusal)
            raise

    def _once(self, request: HttpRequest, user: User, key: str) -> HttpResponse:
        fingerprint = _fingerprint(request, key)
        # All of a page's forms share one key, so there another body is another write.
        key = digest_of(key if errors.is_api(request) else key + fingerprint)
        if (large := large_upload_of(request)) and (file := request.FILES.get(FIELD)):
            large.read_ahead(user, file)
        with locked(user):
            replies = SavedReply.objects.filter(user=user)
            replies.filter(at__lt=timezone.now() - KEPT_FOR).delete()
            if saved := replies.filter(key=key).first():
                return _replay(saved, fingerprint)
            response = self.get_response(request)
            if response.status_code >= 500:
                transaction.set_rollback(True)
            if response.status_code >= 400 or response.streaming:
                # A refused service has rolled itself back. What is left, such as a failed sign-in's count, must stay.
                # A download wrote nothing.
                return response
            SavedReply.objects.create(
                user=user,
                key=key,
                fingerprint=fingerprint,
                status=response.status_code,
                headers={name: response[name] for name in REPLAYED_HEADERS if name in response},
                body=None if "no-store" in response.get("Cache-Control", "") else response.content,
            )
            return response


def _user_and_key(request: HttpRequest) -> tuple[User | None, str]:
    if not errors.is_api(request):
        return request.user if isinstance(request.user, User) else None, request.POST.get(FORM_KEY, "")
    key = request.headers.get("Idempotency-Key", "")
    token = Token.objects.from_header(request.headers.get("Authorization", "")) if key else None
    if token and _only_reads(request):
        return None, ""  # nothing could be done twice, and a long read must not hold the lock
    if token is None:
        return None, key
    # A reply is repeated before any right is checked, so only tokens with the same rights share their keys.
    return token.user, f"{token.reach} {token.read_only} {key}"


def _only_reads(request: HttpRequest) -> bool:
    try:
        view = vars(resolve(request.path_info).func)
    except Resolver404:
        return False
    return "actions" in view and only_reads(view["cls"], view["actions"].get(str(request.method).lower()))


def _fingerprint(request: HttpRequest, key: str) -> str:
    """A body may hold a password. The key, which is not stored, keeps this from being a quick way to test guesses."""
    digest = hashlib.sha256(f"{key!a} {request.method} {request.get_full_path()} ".encode())
    if errors.is_api(request) and request.content_type != "multipart/form-data":
        digest.update(request.body)
        return digest.hexdigest()
    digest.update(ascii([item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken"]).encode())
    for _, uploads in request.FILES.lists():
        for upload in uploads:
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
    return digest.hexdigest()


def _replay(saved: SavedReply, fingerprint: str) -> HttpResponse:
    if saved.fingerprint != fingerprint:
        raise KeyReused("This Idempotency-Key was already used for a different request.")
    if saved.body is None:
        raise Conflict("This was already done, and its reply held a secret that is shown only once.")
    return HttpResponse(bytes(saved.body), status=saved.status, headers=saved.headers)
