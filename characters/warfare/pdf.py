from dataclasses import astuple

from django.http import HttpResponse

from characters.warfare.selectors import CardAbility, PilotCard
from core.files.pdf import pdf_response
from core.rulebook.marks import marked


def card_pdf(card: PilotCard, paper: str = "a4") -> HttpResponse:
    data = {
        "title": card.character.name,
        "lead": card.character.concept,
        "ratings": [(each.unit.name, each.pair, each.legend) for each in card.ratings],
        "crews": any(each.unit.piloting for each in card.ratings),
        "abilities": [_ability(each) for each in card.abilities],
        "weapons": [
            (marked(each.name, each.item.homebrew if each.item else None), each.weapon.role.capitalize(), each.summary)
            for each in card.weapons
            if each.weapon
        ],
        "armor": [astuple(line) for line in card.armor.working],
    }
    return pdf_response("pilot.typ", data, paper=paper, name=f"{card.character.name} pilot card", files={})


def _ability(ability: CardAbility) -> tuple[str, str, list[tuple[str, str]]]:
    kind = ability.held.kind
    effects = [(line.figure, line.note) for line in ability.effects]
    effects += [("", kind.summary)] if kind.summary and (kind.homebrew or not effects) else []
    return marked(ability.held.name, kind.homebrew), f"{kind.holder} {kind.note}".strip(), effects
