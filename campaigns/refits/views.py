from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from campaigns.refits import selectors
from campaigns.refits.rules.state import MEANINGS
from campaigns.trinaries.views import force_frame
from core.web.pages import PageRequest


def after_battle(request: PageRequest, trinary_id: UUID) -> HttpResponse:
    context = force_frame(request, trinary_id)
    context |= {
        "rows": [
            {"element": each, "star": each.point.star, "place": selectors.place_of(each)}
            for each in selectors.ELEMENTS.filter(trinary=trinary_id)
        ],
        "meanings": [(wear.value, meaning) for wear, meaning in MEANINGS.items()],
    }
    return render(request, "campaigns/refits/after_battle.html", context)
