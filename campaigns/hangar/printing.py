from collections.abc import Iterable

from django.http import HttpResponse

from campaigns.hangar.selectors import Shown
from combat.machines.rules.crew import Ability
from combat.record_sheets.pdf import RecordSheet, Warrior, record_sheets_pdf
from core.errors import NotFound
from core.spelling import signed


def records_pdf(machines: Iterable[Shown], name: str, paper: str = "a4") -> HttpResponse:
    sheets = [
        RecordSheet(each.machine.name, condition, _warrior(each), design.battle_value)
        for each in machines
        if each.knows_design and (condition := each.stall.condition) and (design := each.machine.design)
    ]
    if not sheets:
        raise NotFound("There is no record to print: a machine needs a design that you may see.")
    return record_sheets_pdf(sheets, name=name, paper=paper)


def _warrior(shown: Shown) -> Warrior:
    crew = shown.crew
    return Warrior(crew.name, _spelled(crew.gunnery), _spelled(crew.piloting), shown.machine.crew_hits)


def _spelled(ability: Ability) -> str:
    return f"{ability.quality.capitalize()} ({signed(ability.quality.modifier)})"
