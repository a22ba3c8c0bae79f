"""A suit's record sheet. Every word is decided here; templates/pdf/suit.typ only lays it out."""

from django.http import HttpResponse

from characters.suits.models import Suit
from characters.suits.rules import handling, words
from core.files.pdf import pdf_response


def suit_pdf(row: Suit, paper: str = "a4") -> HttpResponse:
    suit = row.value
    data = {
        "title": suit.name,
        "subtitle": f"{row.character} · {words.sort_of(suit)} · {row.vehicle.weight}",
        "figures": [
            ["BAR", "/".join(map(str, suit.bar)), "M/B/E/X"],
            *([name, f"{metres} m", "in a turn"] for name, metres in handling.speeds(suit).items()),
        ],
        "armor": [suit.armor_points - suit.armor_left, suit.armor_points],
        "areas": {
            area: {
                "name": block.name.capitalize() + (", blown off" if block.blown_off else ""),
                "slots": [[words.die_of(suit, s), s.name, s.hits, s.hits_to_break] for s in block.slots],
            }
            for area, block in suit.blocks.items()
        },
        "weapons": [[each.name, words.figures_of(each)] for each in suit.weapons],
        "built_in": list(words.built_in(suit)),
        "troubles": list(handling.troubles(suit)),
        "criticals": words.CRITICALS,
    }
    return pdf_response("suit.typ", data, paper=paper, name=suit.name, files={})
