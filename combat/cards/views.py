from typing import Any
from uuid import UUID

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from characters.sheet.inputs import PrintInput
from combat.cards import deck, tallies
from combat.cards.models import Card
from combat.cards.pdf import deck_pdf
from combat.cards.rules import faces, wording
from combat.cards.rules.faces import CardType, Does, Face, Rarity
from combat.cards.rules.house import HAND_SIZE
from core.rulebook.names import matches
from core.web.pages import SHORT_PAGE, PageRequest, page_of, viewer_of

AMOUNT_LABELS: dict[str, str] = {Does.DAMAGE: "Points", Does.CRITICAL: "How many", Does.AMMUNITION: "Percent lost"}


def cards(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    viewer, query = viewer_of(request), request.GET
    campaign = viewer.campaign(campaign_id)
    stored = deck.stored(campaign_id)
    present = [card for card in stored or deck.starter(campaign_id) if not card.archived]
    standings = tallies.standings(viewer, campaign_id)
    context: dict[str, Any] = {
        "campaign": campaign,
        "started": bool(stored),
        "cards": [card for card in present if matches(query.get("q", ""), f"{card} {card.family} {card.type}")],
        "different": len(present),
        "copies": sum(card.face.rarity.copies for card in present),
        "hand_size": campaign.house[HAND_SIZE],
        "standings": page_of(request, standings, "_counters", SHORT_PAGE),
    }
    if viewer.runs(campaign_id):
        context["removed"] = [card for card in stored if card.archived]
        context["counting"] = next(
            (s for s in standings if str(s.tally.player_id or "gm") == query.get("_tally")), None
        )
        edited = next((card for card in present if str(card.pk) == query.get("_card")), None)
        if edited or query.get("_card") == "new":
            context["editor"] = _editor(edited, query)
    return render(request, "combat/cards/cards.html", context)


def cards_pdf(request: PageRequest, campaign_id: UUID) -> HttpResponse:
    return deck_pdf(viewer_of(request).campaign(campaign_id), **PrintInput.read_form(request.GET))


def _editor(card: Card | None, query: QueryDict) -> dict[str, Any]:
    """The form shows the boxes that the chosen effect needs, so it is redrawn with what has been typed so far."""
    face = card.face if card else Face("", type=CardType.ATTACK, target=faces.Target.UNIT)
    typed = "units" in query
    values = {name: query.get(name, getattr(face, name)) or "" for name in faces.FIELDS}
    values["units"] = query.getlist("units") if typed else face.units
    values["resistible"] = values["resistible"] in (True, "true")
    effect = values["effect"]
    return {
        "card": card,
        "values": values,
        "rarities": list(Rarity),
        "types": list(CardType),
        "effects": wording.EFFECTS,
        "targets": wording.TARGETS,
        "moments": wording.MOMENTS,
        "kinds": wording.UNITS,
        "fixed": effect in faces.BY_THE_BOOK,
        "lasts": effect not in faces.HARMS,
        "amount_label": AMOUNT_LABELS.get(effect, "Modifier") if effect in faces.AMOUNTS else "",
    }
