from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from characters.sheet.outputs import SheetOutput
from characters.sheet.selectors import read_dossier
from config import urls
from core.web.api import Api


@login_not_required
def bare(request: HttpRequest) -> HttpResponse:
    """The most that this server and its middleware can do: no token, no query, no template."""
    return HttpResponse("ok")


class UncachedSheet(Api):
    """What the first read after a change costs."""

    schema = None

    def retrieve(self, request: Request, character_id: UUID) -> Response:
        return Response(self.show(SheetOutput, read_dossier(self.viewer, character_id)))


urlpatterns = [
    path("bare/", bare),
    path("api/uncached/<uuid:character_id>/", UncachedSheet.as_view({"get": "retrieve"})),
    *urls.urlpatterns,
]
