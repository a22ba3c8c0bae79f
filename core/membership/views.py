from urllib.parse import urlsplit
from uuid import UUID

import segno
from django.http import HttpResponse
from django.shortcuts import render

from core.membership import services
from core.membership.models import Invite
from core.web.pages import PageRequest, viewer_of

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def people(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    campaign = viewer.campaign(campaign_id)
    origin = request.build_absolute_uri("/")
    invites = Invite.objects.filter(viewer.visible(), campaign=campaign, revoked=False).order_by("created_at")
    links = {invite: invite.link(origin) for invite in invites}
    context = {
        "campaign": campaign,
        "members": services.MEMBERS.filter(campaign=campaign).order_by("role", "joined_at"),
        "invites": links.items(),
        "unreachable": any(urlsplit(link).hostname in LOOPBACK for link in links.values()),
    }
    return render(request, "core/membership/people.html", context)


def invite_qr(request: PageRequest, invite_id: UUID) -> HttpResponse:
    invite = viewer_of(request).fetch(Invite.objects.all(), invite_id)
    response = HttpResponse(content_type="image/svg+xml", headers={"Cache-Control": "private, no-cache"})
    code = segno.make_qr(invite.link(request.build_absolute_uri("/")))
    code.save(response, kind="svg", light="white", omitsize=True)  # type: ignore[arg-type]
    return response
