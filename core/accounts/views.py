from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from core.access.check import EVERYTHING
from core.access.models import Campaign
from core.accounts import passwords, services
from core.accounts.inputs import AccountInput, PasswordChangeInput, PasswordResetInput, SignInInput, TokenInput
from core.errors import Invalid, NotFound
from core.membership.services import find_invite
from core.users.models import fold_username
from core.web import errors
from core.web.pages import PageRequest, go, stay, viewer_of


@login_not_required
@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        login(request, services.check_credentials(request, **SignInInput.read_form(request.POST)))
        return stay(request) if request.POST.get("_next") else go(request, reverse("home"))
    if request.user.is_authenticated:
        return redirect("home")
    context = {"no_accounts": services.first_account_key() is not None, "open_signup": settings.OPEN_SIGNUP}
    return render(request, "core/accounts/sign_in.html", context)


def locked_out(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
    return errors.refuse(request, services.locked_out())


@login_not_required
@never_cache
def sign_up(request: HttpRequest, first_key: str = "") -> HttpResponse:
    if request.method == "POST":
        user = services.create_account(first_key=first_key, **AccountInput.read_form(request.POST))
        login(request, user, "django.contrib.auth.backends.ModelBackend")
        joined = user.memberships.first()
        return go(request, reverse("campaign", args=[joined.campaign_id]) if joined else reverse("home"))
    first = services.opens_first_account(first_key)
    if not (first or settings.OPEN_SIGNUP):
        return redirect("sign-in")
    return render(request, "core/accounts/sign_up.html", {"first": first})


@login_not_required
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    try:
        invite = find_invite(code)
    except Invalid as error:
        raise NotFound(error.message) from None
    if request.user.is_authenticated and viewer_of(request).role(invite.campaign_id):
        return redirect("campaign", invite.campaign_id)
    return render(request, "core/accounts/sign_up.html", {"invite": invite})


def account(request: PageRequest) -> HttpResponse:
    campaigns = Campaign.objects.filter(viewer_of(request).visible(campaign="pk", public=EVERYTHING))
    context = {"tokens": services.tokens_of(request.user), "campaigns": campaigns.order_by("search_name")}
    return render(request, "core/accounts/account.html", context)


@require_POST
def change_password(request: PageRequest) -> HttpResponse:
    values = PasswordChangeInput.read_form(request.POST)
    passwords.change_password(request, actor=request.user, **values)
    update_session_auth_hash(request, request.user)
    tokens = " Your tokens are revoked." if values.get("revoke_tokens") else ""
    messages.success(request, f"Your password is changed, and your other devices are signed out.{tokens}")
    return go(request, reverse("account"))


@login_not_required
@never_cache
def reset_password(request: HttpRequest, code: str) -> HttpResponse:
    if request.method == "POST":
        user = passwords.redeem(**PasswordResetInput.read_form(request.POST))
        request.session.flush()  # its row is gone, if this browser was signed in as that user
        login(request, user, "django.contrib.auth.backends.ModelBackend")
        messages.success(request, "Your password is changed.")
        return go(request, reverse("home"))
    try:
        holder = passwords.holder_of(code)
    except Invalid as error:
        raise NotFound(error.message) from None
    return render(request, "core/accounts/reset_password.html", {"holder": holder, "code": code})


@require_POST
@never_cache
def issue_token(request: PageRequest) -> HttpResponse:
    issued = services.issue_token(actor=request.user, **TokenInput.read_form(request.POST)).value
    return render(request, "core/accounts/_issued_token.html", {"issued": issued})


def name_tried(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """Failed sign-ins count against the account, however its name was spelled."""
    # Folding can lengthen a name past the column in which django-axes keeps it.
    return fold_username((credentials or {}).get("username", ""))[:255]
