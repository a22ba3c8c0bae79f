"""Species, from the book or from a campaign."""

import uuid
from dataclasses import dataclass, fields
from decimal import Decimal
from enum import StrEnum
from pathlib import Path
from uuid import UUID

from characters.gear.rules.book import Damage
from core.access.claims import Claim
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table
from creatures.blocks.rules.block import Anatomy, Block, Form, Manner, Plan, Poison, Special, Speeds, Trait, Vector
from creatures.blocks.rules.book import ATTRIBUTES, SIZES, SKILLS, TRAITS

# A book species has no row, so its id is made from its key, and is the same on every server.
BOOK_IDS = UUID("6f1d1f0e-8a57-4f43-9c0b-3c5a1e2b7d64")


class Locomotion(StrEnum):
    """Which speeds the designer works out. Flight comes on top, from its trait."""

    LAND = "land"
    WATER = "water"
    AMPHIBIOUS = "amphibious"
    ROOTED = "rooted"


@dataclass(frozen=True, slots=True)
class Known:
    """A species as the bestiary lists it."""

    id: UUID
    block: Block
    key: str = ""  # of one in the book
    campaign_id: UUID | None = None
    revealed: bool = True
    doubt: str = ""  # where the book is unclear, and how it is read
    aliases: tuple[str, ...] = ()
    gm_notes: str = ""

    @property
    def name(self) -> str:
        return self.block.name

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=self.revealed)


def _numbers(row: Row, column: str) -> tuple[int, ...]:
    return tuple(map(int, row.split(column, "/")))


def _trait(key: str, level: str, detail: str = "") -> Trait:
    return Trait(TRAITS[key].key, int(level), detail)


def _anatomy(row: Row) -> Anatomy:
    return Anatomy(Plan(row["plan"]), row.integer("legs"), row.flag("hands"), row.flag("tail"), gills=row.flag("gills"))


def _special(row: Row) -> Special:
    damage = Damage.printed(row["special_damage"]) if row["special_damage"] else None
    return Special(Manner(row["special"]), row["special_name"], damage, row.integer("special_turns"))


def _poison(row: Row) -> Poison:
    damage = Damage.printed(row["poison_damage"])
    return Poison(Vector(row["poison"]), damage, row.integer("poison_turns"), paralyses=row.flag("paralyses"))


def _species(row: Row) -> Known:
    block = Block(
        name=row["name"],
        form=Form(row["form"]),
        size=SIZES[row["size"]],
        attributes=dict(zip(ATTRIBUTES, _numbers(row, "attributes"), strict=True)),
        attack=Damage.printed(row["attack"]),
        mass_kg=Decimal(row["mass_kg"]),
        anatomy=_anatomy(row),
        bar=_numbers(row, "bar"),
        speeds=Speeds(*(Decimal(row[each.name]) if row[each.name] else None for each in fields(Speeds))),
        traits=tuple(_trait(*each.split(":")) for each in sorted(row.split("traits"))),
        skills={
            SKILLS[key].key: int(level) for key, level in (each.split(":") for each in sorted(row.split("skills")))
        },
        special=_special(row) if row["special"] else None,
        poison=_poison(row) if row["poison"] else None,
        camouflage=_numbers(row, "camouflage"),
        pack=_numbers(row, "pack"),
        swarm_count=row.integer("swarm_count"),
        homeworld=row["homeworld"],
        habitat=row["habitat"],
        length_cm=row.integer("length_cm", 0) or None,
        height_cm=row.integer("height_cm", 0) or None,
        description=row["description"],
    )
    return Known(uuid.uuid5(BOOK_IDS, row["key"]), block, row["key"], doubt=row["doubt"], aliases=row.split("aliases"))


_BOOK = read_table(Path(__file__).parent / "data" / "compendium.csv", _species)
COMPENDIUM = Catalogue("species", _BOOK, {alias: each.key for each in _BOOK for alias in each.aliases})
BY_ID = {species.id: species for species in COMPENDIUM}
