"""The deck for cutting out. Every word is decided here; templates/pdf/battlecards.typ only lays them out."""

from django.http import HttpResponse

from combat.cards.deck import deck_of
from combat.cards.rules.faces import Face, ours
from combat.cards.rules.wording import OURS, TARGETS, marked_rule
from core.access.models import Campaign
from core.errors import Invalid
from core.files.pdf import pdf_response


def deck_pdf(campaign: Campaign, paper: str = "a4") -> HttpResponse:
    faces = [card.face for card in deck_of(campaign.pk)]
    if not faces:
        raise Invalid("The deck is empty, so there is nothing to print.")
    data = {"title": f"{campaign}: BattleCards", "cards": [_printed(face) for face in faces]}
    return pdf_response("battlecards.typ", data, paper=paper, name=f"{campaign} BattleCards", files={})


def _printed(face: Face) -> dict[str, str | int]:
    marks = dict.fromkeys(ours(face), "†")
    return {
        "name": face.name,
        "family": face.family,
        "kind": face.type,
        "type": face.type.capitalize() + marks.get("type", ""),
        "rarity": face.rarity.capitalize() + marks.get("rarity", ""),
        "copies": face.rarity.copies,
        "text": face.text,
        "target": f"Play on {TARGETS[face.target].lower()}",
        "rule": marked_rule(face),
        "footnote": OURS if marks else "",
    }
