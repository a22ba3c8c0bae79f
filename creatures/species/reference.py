from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from creatures.blocks.rules.book import ATTRIBUTES
from creatures.blocks.rules.words import Wording
from creatures.species.rules import COMPENDIUM

TABLES = Tables(Topic.CREATURES, __file__)


@TABLES.built(
    "compendium",
    "The book's creatures",
    "Creature",
    "Size",
    "kg",
    "/".join(ATTRIBUTES),
    "BAR",
    "Attack",
    "Speed",
    "Homeworld",
    "Habitat",
    files=["compendium"],
)
def _compendium(house: HouseRules) -> Rows:
    for block in (species.block for species in COMPENDIUM):
        scores, bar = ("/".join(map(str, each)) for each in ([block.attributes[key] for key in ATTRIBUTES], block.bar))
        speed = ", ".join(f"{way.name} {way.figure}" for way in Wording(block).speeds)
        figures = (block.mass_kg, scores, bar, str(block.attack), speed)
        yield block.name, block.size.name, *figures, block.homeworld, block.habitat
