from dataclasses import astuple

from django.http import HttpResponse

from core.files.pdf import pdf_response
from creatures.mounts.models import Platoon
from creatures.mounts.rules import record


def platoon_record(platoon: Platoon, paper: str = "a4") -> HttpResponse:
    force = platoon.force
    data = {
        "title": platoon.name,
        "lead": record.headline(force),
        "figures": [astuple(each) for each in record.key_figures(force)],
        "lines": [astuple(each) for each in record.lines(force)],
        "troopers": force.troopers,
        "advice": "\n".join(map(str, force.advice)),
        "notes": platoon.notes,
    }
    return pdf_response("platoon.typ", data, paper=paper, name=platoon.name, files={})
