from django.http import HttpResponse

from combat.designs.models import Design
from combat.machines.rules.condition import Condition
from combat.record_sheets.pdf import RecordSheet, record_sheets_pdf


def design_pdf(design: Design, paper: str = "a4") -> HttpResponse:
    sheet = RecordSheet(design.name, Condition(design.blueprint), battle_value=design.battle_value)
    return record_sheets_pdf([sheet], name=design.name, paper=paper)
