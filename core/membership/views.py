from urllib.parse import urlsplit
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import render

from core.membership import services
from core.membership.models import Invite
from core.users.models import fold_username
from core.web.pages import PageRequest, page_of, viewer_of

LOOPBACK = ("127.0.0.1", "localhost", "::1")
SHOWN_MEMBERS = 15


def people(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    origin = request.build_absolute_uri("/")
    invites = Invite.objects.filter(viewer.visible(), campaign=campaign, revoked=False).order_by("created_at")
    links = {invite: invite.link(origin) for invite in invites}
    wanted = Q(user__folded_username__contains=fold_username(request.GET.get("q", "").replace("\0", "")))
    members = services.MEMBERS.filter(wanted, campaign=campaign).order_by("role", "joined_at", "pk")
    context = {
        "campaign": campaign,
        "page": page_of(request, members, size=SHOWN_MEMBERS),
        "invites": links.items(),
        "unreachable": any(urlsplit(link).hostname in LOOPBACK for link in links.values()),
    }
    return render(request, "core/membership/people.html", context)


def invite_qr(request: PageRequest, invite_id: UUID) -> HttpResponse:
    import segno  # few workers ever need it

    invite = viewer_of(request).fetch(Invite.objects.all(), invite_id)
    response = HttpResponse(content_type="image/svg+xml", headers={"Cache-Control": "private, no-cache"})
    code = segno.make_qr(invite.link(request.build_absolute_uri("/")))
    code.save(response, kind="svg", light="white", omitsize=True)  # type: ignore[arg-type]
    return response
