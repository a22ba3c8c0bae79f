"""The guidelines for plants, which depend on whether one walks or hunts."""

from collections.abc import Iterator

from core.advice import Advice, breach
from core.spelling import listing
from creatures.blocks.rules.block import Block, Manner
from creatures.blocks.rules.book import SKILLS

NERVES = ("RFL", "DEX", "INT", "WIL", "EDG")


def objections(block: Block) -> Iterator[Advice]:
    walks = bool(block.speeds.walk or block.speeds.cruise)
    hunts = block.special is not None and block.special.manner is not Manner.TRAMPLE
    kind = "A carnivorous plant" if hunts else "A walking plant" if walks else "A plant that neither walks nor hunts"
    for key in NERVES:
        usual = int((walks or hunts) and key not in ("WIL", "EDG"))
        if block.attributes[key] != usual and not (hunts and key == "RFL"):
            yield breach("Plant attributes", f"{kind} has {key} {usual}.")
    if foreign := [trait.kind.name for trait in block.traits if not trait.kind.plants]:
        yield breach("Plant traits", f"A plant cannot have {listing(foreign, 'or')}.")
    if block.special and not (walks or hunts):
        yield breach("Plant traits", "A rooted plant cannot trample.")
    allowed = ("animelee", "perception") if hunts else ("perception",) if walks else ()
    for key, level in block.skills.items():
        name = skill.name if (skill := SKILLS.get(key)) else key
        if key not in allowed:
            yield breach("Plant skills", f"{kind} cannot have {name}.")
        elif level > block.attributes["INT"]:
            yield breach("Plant skills", f"{name} cannot be above its INT of {block.attributes['INT']}.")
