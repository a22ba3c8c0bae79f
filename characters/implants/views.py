"""What a character has had fitted, beside the catalogue. Whatever panel is open is named in the address."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.assets.figures import Alteration
from characters.assets.rules.implant_facts import described
from characters.assets.selectors import Assets, assets_afresh
from characters.assets.views import last_roll
from characters.gear.rules.built_in import weapon_of
from characters.identity.selectors import CHARACTERS
from characters.implants.inputs import ImplantOrderInput
from characters.implants.rules import neural, prices
from characters.implants.selectors import foreseen, order_of, quotes
from characters.sheet.selectors import sheet_of
from characters.stats.rules import agreed
from characters.stats.rules.book import TRAITS
from characters.stats.rules.implant_book import FEATURES, IMPLANTS, LIMB_FAMILY, TYPES, Group, ImplantType, Kind
from characters.stats.rules.implants import Mark
from core import limits
from core.ledger import services as ledger
from core.rulebook import names
from core.web.errors import collecting
from core.web.pages import PageRequest, viewer_of

GROUPS = [group for group in Group if group is not Group.ADD_ON]
SKILLS = {
    Kind.SIGNAL_PICKUP: "Communications/Conventional",
    **{kit: f"Career/{kit.capitalize()}" for kit in (Kind.CENTAUR, Kind.MERMAID, Kind.NAGA)},
}
SIDES = ("left", "right")
PLACES = {
    Kind.EXTRA_LIMB: [
        f"{nth} {side} {limb}" for limb in ("arm", "leg") for nth in ("second", "third") for side in SIDES
    ],
    Kind.LIMB: [f"{side} {limb}" for limb in ("arm", "leg", "hand", "foot") for side in SIDES],
}


def implants(request: PageRequest, character_id: UUID) -> HttpResponse:
    rows = CHARACTERS.annotate(balance=ledger.balance_of("purse"))
    character = viewer_of(request).fetch_private(rows, character_id)
    held, query = assets_afresh(character), request.GET
    context = {
        "character": character,
        "campaign": character.campaign,
        "assets": held,
        "balance": vars(character)["balance"],
        "fitted": [(each, _abilities(each), _skill_for(each)) for each in held.implants],
        "rolled": last_roll(request, character) if "_rolled" in query else None,
        **_shelf(held, query),
        **_order_panel(held, query),
        **_implant_panel(held, query),
    }
    return render(request, "characters/implants/implants.html", context)


def _abilities(alteration: Alteration) -> set[str]:
    """The words by which the page offers what can be done with it."""
    if (implant := alteration.implant) is None:
        return set()
    offered = {
        "detach": implant.is_external,
        "refill": implant.is_drained,
        "scent": implant.is_a(Kind.PHEROMONES),
        "load": implant.is_a(Kind.TOXIC),
        "feedback": implant.is_a(Kind.VDNI),
        "enhance": implant.entry and implant.entry.takes == LIMB_FAMILY,
    }
    return {name for name, possible in offered.items() if possible}


def _skill_for(alteration: Alteration) -> str:
    """The skill that it is used with, if that is not plain."""
    implant = alteration.implant
    return next((skill for kind, skill in SKILLS.items() if implant and implant.works and implant.is_a(kind)), "")


def _summary(entry: ImplantType) -> str:
    item = weapon_of(entry)
    if not (item and item.weapon):
        return described(entry)
    reach = "/".join(map(str, item.weapon.ranges))
    return f"{item.weapon.damage}, {reach} m. {described(entry)}".strip()


def _shelf(held: Assets, query: QueryDict) -> dict[str, Any]:
    """A search looks in every group."""
    wanted = query.get("q", "")[: limits.NAME_LENGTH]
    group = next((each for each in GROUPS if each == query.get("_group")), GROUPS[0])
    found = [
        each
        for each in IMPLANTS
        if (names.matches(wanted, f"{each.name} {each.group} {described(each)}") if wanted else each.group is group)
    ]
    shelf = quotes(held, [prices.Order(each) for each in found])
    return {
        "groups": GROUPS,
        "group": "" if wanted else group,
        "shelf": [(quote, _summary(quote.order.entry)) for quote in shelf],
    }


def _features(family: str) -> list[tuple[ImplantType, str]]:
    return [(each, _summary(each)) for each in FEATURES if each.family == family]


def _order_panel(held: Assets, query: QueryDict) -> dict[str, Any]:
    if "name" not in query and "_own" not in query:
        return {}
    entry = None if "_own" in query else IMPLANTS.get(query.get("name", "")[: limits.NAME_LENGTH])
    context: dict[str, Any] = {
        "ordering": True,
        "entry": entry,
        "grades": TYPES,
        "marks": [mark for mark in Mark if mark is not Mark.VISIBLE or (entry and prices.may_be_visible(entry))],
        "ticked": {*query.getlist("features"), *query.getlist("marks")},
        "flaws": [TRAITS[key].name for key in agreed.OFFSETTABLE if held.profile.has(key)],
        "circumstances": agreed.CIRCUMSTANCES,
    }
    if entry is None:
        return context
    context |= {
        "summary": _summary(entry),
        "features": _features(entry.takes),
        "limbs": next((places for kind, places in PLACES.items() if kind in entry.kinds), ()),
    }
    choices = QueryDict(mutable=True)
    for name in query.keys() & ImplantOrderInput().fields:
        choices.setlist(name, query.getlist(name))
    with collecting() as problems:
        options = ImplantOrderInput.read_form(choices)
        marks = options.get("marks", ())
        (context["quote"],) = quotes(held, [order_of(entry, options.get("features", ()), marks)])
        context["advice"] = foreseen(held.character, context["quote"], options.get("part", ""), marks)
    return context | {"problems": problems}


def _implant_panel(held: Assets, query: QueryDict) -> dict[str, Any]:
    by_id = {str(each.id): each for each in held.profile.implants}
    if limb := by_id.get(query.get("_enhance", "")):
        present = [each.entry for each in limb.fitting.features]
        return {"limb": limb, "features": [each for each in _features(LIMB_FAMILY) if each[0] not in present]}
    if vdni := by_id.get(query.get("_feedback", "")):
        causes = neural.causes_for(vdni)
        return {"vdni": vdni, "causes": causes, "check": neural.feedback_check(sheet_of(held.character))}
    return {}
