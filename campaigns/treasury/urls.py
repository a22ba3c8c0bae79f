from django.urls import path

from campaigns.treasury import inputs, views
from campaigns.treasury.services import lines, shares, transfers
from core.files.spreadsheet_writer import Kind
from core.ledger.inputs import ReverseInput
from core.spelling import money
from core.web.pages import submit

UNIT = "units/<uuid:unit_id>"

urlpatterns = [
    path(f"{UNIT}/treasury/", views.treasury, name="treasury"),
    *(path(f"{UNIT}/ledger.{kind}", views.ledger_spreadsheet, {"kind": kind}, name=f"ledger-{kind}") for kind in Kind),
    path(f"{UNIT}/ledger.pdf", views.ledger_pdf, name="ledger-pdf"),
    path(f"{UNIT}/ledger/new/", submit(lines.add_line, inputs.LineInput), name="ledger-add"),
    path(f"{UNIT}/ledger/reverse/", submit(lines.reverse_line, ReverseInput), name="ledger-reverse"),
    path(
        f"{UNIT}/transfer/",
        submit(transfers.transfer, inputs.TransferInput, say=lambda line: f"Moved {money(-line.amount)} C-bills."),
        name="treasury-transfer",
    ),
    path(
        f"{UNIT}/share-profits/",
        submit(shares.share_profits, inputs.SharesInput, say=lambda shared: f"Shared {money(shared.paid)} C-bills."),
        name="share-profits",
    ),
]
