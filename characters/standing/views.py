from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.identity.models import Character
from characters.standing import menus
from characters.standing.inputs import ComparePageInput
from characters.standing.rules import dealings
from characters.standing.rules.background import RANK, TITLE
from characters.standing.rules.choices import Corps
from characters.standing.rules.factions import FIRE_MANDRILL, ORDERS, PLACES, STEINER, THE_CLANS
from characters.standing.rules.house import WHEREABOUTS
from characters.standing.rules.rank import service_of
from characters.standing.selectors import PEOPLE, compare, neighbours, read_standing
from core.access.claims import Right
from core.records import name_search
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of

PEOPLE_OFFERED = 8


def standing(request: PageRequest, character_id: UUID) -> HttpResponse:
    character = viewer_of(request).fetch_private(PEOPLE, character_id)
    found = read_standing(character)
    who, service = found.who, service_of(found.who)
    clan = who.clan if service.faction is THE_CLANS else None
    offers = {key: dealings.title_in_trade(who, key) for key in dealings.TRADED_FOR_TITLES if who.home is STEINER}
    context = {
        "standing": found,
        "service": service,
        "every_corps": list(Corps),
        "genders": Character.Gender.choices,
        "rank_trait": who.trait(RANK),
        "title_trait": who.trait(TITLE),
        "rank_menus": list(menus.rank_menus(who)),
        "title_menus": list(menus.title_menus(who, found.person.title)),
        "clan_role": clan.honored_role if clan else "",
        "asks_kindraa": clan is FIRE_MANDRILL,
        "asks_years": service.faction in ORDERS,
        "commission_price": dealings.COMMISSION_PRICE if dealings.may_buy_commission(who) else 0,
        "trades": {key: tp for key, tp in offers.items() if tp},
        "must_answer": dealings.must_answer_to_blake(who, found.person),
        "pariah_loses": dealings.PARIAH_LOSES,
    }
    return render(request, "characters/standing/standing.html", context | _comparing(request, character))


def precedence(request: PageRequest, character_id: UUID) -> HttpResponse:
    """The comparison alone, which needs no more than the public cards."""
    character = viewer_of(request).fetch(PEOPLE, character_id)
    return render(request, "characters/standing/precedence.html", _comparing(request, character))


def _comparing(request: PageRequest, character: Character) -> dict[str, Any]:
    viewer, usual_place = viewer_of(request), PLACES[character.house[WHEREABOUTS]]
    context: dict[str, Any] = {
        "character": character,
        "campaign": character.campaign,
        "places": PLACES,
        "usual_place": usual_place,
        "may_roll": viewer.right(character) >= Right.PLAY,
    }
    with collecting() as problems:
        asked = ComparePageInput.read_form(request.GET)
        matching = neighbours(viewer, character).filter(name_search(asked.pop("q", "")))
        people = list(matching.order_by("-kind", "search_name")[: PEOPLE_OFFERED + 1])
        context |= {"people": people[:PEOPLE_OFFERED], "more_people": len(people) > PEOPLE_OFFERED}
        context |= {"place": asked.get("where", usual_place), "secrets": asked.get("secrets")}
        if "other_id" in asked:
            context["comparison"] = compare(viewer, character, **asked)
    return context | {"problems": problems}
