from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.refits import selectors
from campaigns.refits.rules.state import MEANINGS
from core.access.claims import Right
from core.web.pages import PageRequest, viewer_of


def after_battle(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    viewer = viewer_of(request)
    trinary = viewer.fetch(selectors.YARDS, trinary_id)
    context = {
        "campaign": trinary.campaign,
        "trinary": trinary,
        "plays": viewer.right(trinary) >= Right.PLAY,
        "rows": [
            {"element": each, "star": each.point.star, "place": selectors.place_of(each)}
            for each in trinary.elements.all()
        ],
        "meanings": [(wear.value, meaning) for wear, meaning in MEANINGS.items()],
    }
    return render(request, "campaigns/refits/after_battle.html", context)
