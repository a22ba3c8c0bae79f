from collections.abc import Sequence

from django.http import HttpResponse

from characters.npcs.cards import MOST_CARDS
from core.errors import Invalid
from core.files.pdf import pdf_response
from creatures.blocks.rules.card import block_card
from creatures.species.rules import Known


def species_cards(species: Sequence[Known], paper: str = "a4") -> HttpResponse:
    """They never hold a GM's notes, so that they can be handed out."""
    if not species:
        raise Invalid("No creature fits these filters, so there is nothing to print.")
    if len(species) > MOST_CARDS:
        raise Invalid(f"At most {MOST_CARDS} cards print at once. Narrow them down with a filter.")
    title = species[0].name if len(species) == 1 else "Creatures"
    data = {"title": title, "cards": [block_card(each.block) for each in species]}
    return pdf_response("cards.typ", data, paper=paper, name=title, files={})
