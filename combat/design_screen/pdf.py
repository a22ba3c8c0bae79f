from django.http import HttpResponse

from combat.designs.models import Design
from combat.designs.rules.stock import STOCK, StockDesign
from combat.machines.rules.condition import Condition
from combat.record_sheets.pdf import RecordSheet, record_sheets_pdf


def stock_pdf(stock: StockDesign | None = None, paper: str = "a4") -> HttpResponse:
    """One of our own designs, or all of them."""
    sheets = [RecordSheet(each.name, Condition(each.blueprint)) for each in ([stock] if stock else STOCK)]
    return record_sheets_pdf(sheets, name=stock.name if stock else "Ready-made designs", paper=paper)


def design_pdf(design: Design, paper: str = "a4") -> HttpResponse:
    sheet = RecordSheet(design.name, Condition(design.blueprint), battle_value=design.battle_value)
    return record_sheets_pdf([sheet], name=design.name, paper=paper)
