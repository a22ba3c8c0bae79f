from django.urls import path

from campaigns.league_records import inputs, services, views
from core.files.spreadsheet_writer import Kind
from core.ledger.inputs import ReverseInput
from core.web.pages import submit

TRINARY = "trinaries/<uuid:trinary_id>"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/standings/", views.standings, name="standings"),
    path(f"{TRINARY}/roster.pdf", views.roster_pdf, name="trinary-pdf"),
    path(f"{TRINARY}/warchest/", views.warchest, name="warchest"),
    path(f"{TRINARY}/ledger.pdf", views.ledger_pdf, name="warchest-pdf"),
    *(
        path(f"{TRINARY}/ledger.{kind}", views.ledger_spreadsheet, {"kind": kind}, name=f"warchest-{kind}")
        for kind in Kind
    ),
    path(f"{TRINARY}/ledger/new/", submit(services.adjust, inputs.WarchestAdjustmentInput), name="warchest-adjust"),
    path(f"{TRINARY}/ledger/reverse/", submit(services.reverse_line, ReverseInput), name="warchest-reverse"),
]
