from itertools import cycle
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from benchmarks.stock import StockSheet
from campaigns.units.services.units import editing_unit
from characters.sheet.outputs import SheetOutput
from characters.sheet.selectors import read_dossier
from config import urls
from core.ledger.models import Category
from core.ledger.services import Books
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


class FilledLedger(Api):
    """Spreads lines evenly over a unit's past, in one write."""

    schema = None
    USUAL = (
        (-150_000, "Wages: a MechWarrior", Category.WAGES),
        (-42_050, "Coolant and armor plate", Category.TECHNICAL),
        (-9_000, "Overhead", Category.OVERHEAD),
        (210_000, "Pay: Garrison Duty", Category.CONTRACT),
    )

    def create(self, request: Request, unit_id: UUID, count: int) -> Response:
        with editing_unit(self.user, unit_id) as (change, unit):
            books, age = Books(), unit.campaign.date - unit.founded
            for number, posting in zip(range(count), cycle(self.USUAL)):
                books.post(unit.account_id, *posting, unit.founded + age * number / count)
            books.save(change)
            change.describe("Filled the ledger")
        return Response()


urlpatterns = [
    path("bare/", bare),
    path("api/stock/<uuid:pk>/", StockSheet.as_view()),
    path("api/filled/<uuid:unit_id>/<int:count>/", FilledLedger.as_view({"post": "create"})),
    path("api/uncached/<uuid:character_id>/", UncachedSheet.as_view({"get": "retrieve"})),
    *urls.urlpatterns,
]
