"""The Canine Soldier's partner. The books give no dog, so these figures are ours."""

import uuid
from decimal import Decimal

from characters.gear.rules.book import Damage
from creatures.blocks.rules.block import Anatomy, Block, Speeds, Trait
from creatures.blocks.rules.book import ATTRIBUTES, SIZES
from creatures.species.rules import BOOK_IDS, Known

TEMPLATE = "canine-soldier"

DOG = Known(
    uuid.uuid5(BOOK_IDS, "service-dog"),
    Block(
        name="Service Dog",
        size=SIZES["medium"],
        attributes=dict(zip(ATTRIBUTES, (5, 5, 5, 3, 4, 4, 2), strict=True)),
        attack=Damage.printed("2M/3"),
        mass_kg=Decimal(40),
        anatomy=Anatomy(tail=True),
        speeds=Speeds(Decimal(10), Decimal(22), Decimal(44)),
        traits=(
            Trait("domesticated"),
            Trait("good-hearing", 2),
            Trait("good-smell", 3),
            Trait("offensive-adaptation", detail="fangs"),
        ),
        skills={"animelee": 2, "perception": 4, "running": 2, "tracking": 3},
        homeworld="Terra",
        description="A house species, since the books have no dog. The GM can change any of its figures.",
    ),
)
