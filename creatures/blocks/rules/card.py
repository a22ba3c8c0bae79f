"""A block as a card. Every word is decided here; templates/pdf/cards.typ only lays it out."""

from textwrap import shorten
from typing import Any

from core.spelling import signed
from creatures.blocks.rules.block import Block, Form
from creatures.blocks.rules.book import SKILLS
from creatures.blocks.rules.checks import skill_check
from creatures.blocks.rules.words import Wording

# A card stays on one page, however long a GM's description is.
DESCRIPTION_LENGTH = 400


def block_card(block: Block) -> dict[str, Any]:
    words = Wording(block)
    health, attack = words.unhurt, skill_check(block, SKILLS["animelee"])
    tracks = {"Damage": max(1, health.damage_capacity), "Fatigue": health.fatigue_capacity}
    skills = (
        f"{each.name} {signed(each.check.modifier)} vs {each.check.tn}" if each.check else str(each)
        for each in words.skills
    )
    lines = {
        "Attack": [[str(each), each.note] for each in words.attacks],
        "To hit": f"{attack.formula} vs {attack.tn}" if block.form is not Form.PLANT or block.skills else "",
        "Speed": ", ".join(words.paces),
        "Armor": words.bar if any(block.bar) else "",
        "Skills": ", ".join(skill.replace(" ", "\N{NO-BREAK SPACE}") for skill in skills),
        "Traits": [[str(each), each.note] for each in words.traits],
        "Home": " · ".join(filter(None, (block.homeworld, block.habitat))),
        "About": shorten(block.description, DESCRIPTION_LENGTH, placeholder="…"),
    }
    return {
        "name": block.name,
        "concept": f"{words.kind}, {words.mass}, {signed(block.size.modifier)} to be hit",
        "attributes": [[key, str(score)] for key, score in block.attributes.items()],
        "tracks": [[name, 0, count] for name, count in tracks.items() if count],
        "weapons": [],
        "lines": [[label, text] for label, text in lines.items() if text],
    }
