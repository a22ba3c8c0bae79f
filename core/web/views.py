from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from core.web.freshness import stamp
from core.web.pages import PageRequest, viewer_of


@login_not_required
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


@never_cache
def pulse(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    """Open pages poll this, and redraw when it changes."""
    return HttpResponse(stamp(viewer_of(request).campaign(campaign_id).revision), content_type="text/plain")
