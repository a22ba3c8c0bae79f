"""Changing a password, and resetting one without e-mail. Only the host can start a reset, and never a GM."""

from uuid import UUID

from axes.utils import reset as lift_locks
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest

from core.access.locks import locked
from core.accounts.services import check_credentials, check_password
from core.errors import Forbidden, Invalid
from core.users.models import User


def confirm(request: HttpRequest, user: User, password: str) -> None:
    """Wrong guesses count as failed sign-ins, or a borrowed phone would allow any number of them."""
    if user.reach.limited:
        raise Forbidden("A limited token cannot change its account.")
    try:
        check_credentials(request, username=user.username, password=password)
    except Invalid:
        raise Invalid("That is not your password.", field="password") from None


def change_password(
    request: HttpRequest, *, actor: User, password: str, new_password: str, revoke_tokens: bool = False
) -> None:
    confirm(request, actor, password)
    with locked(actor):
        _store(actor, new_password, revoke_tokens=revoke_tokens)


def reset_password(user: User, new_password: str) -> None:
    """Whoever knew the old password could have made a token with it, so those go too."""
    with locked(user):
        _store(user, new_password, revoke_tokens=True)
        lift_locks(username=user.folded_username)


def reset_code(user: User) -> str:
    """Nothing is stored: the code is signed over the password's hash, so it works only once."""
    return f"{user.pk.hex}-{default_token_generator.make_token(user)}"


def holder_of(code: str) -> User:
    user_id, _, signed = code.partition("-")
    try:
        user = User.objects.get(pk=UUID(user_id), is_active=True)
    except (ValueError, User.DoesNotExist):
        user = None
    if user and default_token_generator.check_token(user, signed):
        return user
    raise Invalid("This link has been used or has expired. Ask whoever runs this server for a new one.", field="code")


def redeem(*, code: str, new_password: str) -> User:
    code = code.rstrip("/").rpartition("/")[2]
    with locked(holder_of(code)):
        user = holder_of(code)  # again, as it may have been used while we waited
        reset_password(user, new_password)
    return user


def _store(user: User, password: str, *, revoke_tokens: bool) -> None:
    check_password(password, field="new_password")
    user.set_password(password)
    user.save(update_fields=["password"])
    user.sessions.all().delete()
    if revoke_tokens:
        user.tokens.all().delete()
