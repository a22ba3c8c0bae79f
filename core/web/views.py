from uuid import UUID

from django.contrib.auth.decorators import login_not_required, login_required
from django.db import connection
from django.db.models import CharField, DateTimeField, UUIDField
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from core.access.models import Campaign
from core.errors import NotFound
from core.prepared import Given, Prepared
from core.web.freshness import stamp


@login_not_required
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


_REVISION = Prepared(
    lambda: Campaign.objects.filter(
        pk=Given("campaign", UUIDField()),
        archived=False,
        memberships__user__sessions=Given("session", CharField()),
        memberships__user__sessions__expire_date__gt=Given("now", DateTimeField()),
    ).values_list("revision")
)


@login_not_required
def pulse(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """Open pages poll this, and redraw when it changes. One query finds a signed-in member, and the revision."""
    row = _REVISION.row(campaign=campaign_id, session=request.session.session_key or "", now=timezone.now())
    if row is None:
        return _refused(request)
    return HttpResponse(stamp(row[0]), content_type="text/plain", headers={"Cache-Control": "no-store"})


@login_required
def _refused(request: HttpRequest) -> HttpResponse:
    raise NotFound
