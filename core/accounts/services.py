"""Accounts and API tokens. They belong to no campaign, so they have no journal."""

import secrets
from dataclasses import dataclass
from uuid import UUID

from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth.password_validation import get_password_validators, validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac

from core.access.check import Viewer
from core.errors import Forbidden, Invalid, LockedOut, NotFound
from core.membership import services as membership
from core.outcome import Done
from core.records import named
from core.users.models import Token, User, digest_of

MOST_TOKENS = 100


@dataclass(frozen=True, slots=True)
class IssuedToken:
    """The only time that a token's key is known."""

    token: Token
    key: str


def first_account_key() -> str | None:
    """The secret in the link that makes the first account. There is none once that account exists."""
    if User.objects.filter(is_active=True).exists():
        return None
    # Deleted accounts are counted in, so that a link which has been used never works again.
    return salted_hmac("first account", str(User.objects.count()), algorithm="sha256").hexdigest()[:32]


def opens_first_account(key: str) -> bool:
    expected = first_account_key()
    return expected is not None and constant_time_compare(key, expected)


def create_account(*, username: str, password: str, invite: str = "", first_key: str = "") -> User:
    """With an invite, the new user also joins its campaign."""
    if invite:
        membership.find_invite(invite)
    elif not (settings.OPEN_SIGNUP or opens_first_account(first_key)):
        raise Invalid("An invite is needed to make an account here. Ask a GM for one.", field="invite")
    check_password(password)
    try:
        with transaction.atomic():
            user = User.objects.create_user(username, password)
            if invite:
                membership.join(actor=user, invite=invite)
    except IntegrityError:
        raise Invalid(f"The name “{username}” is taken.", field="username") from None
    return user


def check_password(password: str, field: str = "password") -> None:
    try:
        # Made afresh, since Django would keep the 20,000 common passwords for good.
        validate_password(password, password_validators=get_password_validators(settings.AUTH_PASSWORD_VALIDATORS))
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), field=field) from None


def check_credentials(request: HttpRequest, *, username: str, password: str) -> User:
    user = authenticate(request, username=username, password=password)
    if isinstance(user, User):
        return user
    if getattr(request, "axes_locked_out", False):
        raise locked_out()
    raise Invalid("That name and password do not match.", field="password")


def locked_out() -> LockedOut:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return LockedOut(f"{settings.AXES_FAILURE_LIMIT} sign-ins have failed. Try again in {minutes} minutes.")


def tokens_of(user: User) -> QuerySet[Token]:
    """A limited token could otherwise make itself a wider one, or revoke its user's others."""
    if user.reach.limited:
        raise Forbidden("A limited token cannot list, make or revoke tokens.")
    return Token.objects.filter(user=user).select_related("campaign").order_by("created_at")


def issue_token(
    *, actor: User, name: str, read_only: bool = False, campaign_id: UUID | None = None, players_view: bool = False
) -> Done[IssuedToken]:
    """Make a token. Its key is shown this once."""
    if tokens_of(actor).count() >= MOST_TOKENS:
        raise Invalid(f"An account can have at most {MOST_TOKENS} tokens. Revoke one first.", field="name")
    if campaign_id and not Viewer(actor).role(campaign_id):
        raise Invalid("You are in no such campaign.", field="campaign")
    key = secrets.token_urlsafe(32)
    limits = {"read_only": read_only or players_view, "campaign_id": campaign_id, "players_view": players_view}
    token = Token.objects.create(user=actor, digest=digest_of(key), **limits, **named(name))
    return Done(IssuedToken(token, key))


def revoke_token(*, actor: User, token_id: UUID) -> Done[None]:
    """Revoke one of the caller's tokens for good."""
    deleted, _ = tokens_of(actor).filter(pk=token_id).delete()
    if not deleted:
        raise NotFound
    return Done(None)
