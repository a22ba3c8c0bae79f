"""What taming and the training programs make of a stat block."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table
from core.spelling import signed
from creatures.blocks.rules.block import Block, Form, Trait
from creatures.blocks.rules.book import SKILLS, TRAITS
from creatures.species.rules import Known

DOMESTICATED = "domesticated"
UNTAMABLE = ("hells-horse",)


@dataclass(frozen=True, slots=True)
class Program:
    key: str
    name: str
    skills: Mapping[str, int]
    traits: tuple[str, ...]

    @property
    def summary(self) -> str:
        skills = (f"{SKILLS[key].name} {signed(level)}" for key, level in self.skills.items())
        return ", ".join([*skills, *(TRAITS[key].name for key in self.traits)])

    @property
    def hardest(self) -> int:
        """The level in Animal Handling that it takes to teach."""
        return max(self.skills.values(), default=0)


def _program(row: Row) -> Program:
    skills = {SKILLS[key].key: int(level) for key, level in (each.split(":") for each in row.split("skills"))}
    return Program(row["key"], row["name"], skills, tuple(row.split("traits")))


PROGRAMS = Catalogue("training program", read_table(Path(__file__).parents[1] / "data" / "programs.csv", _program))


def is_tamable(species: Known) -> bool:
    """Until the GM says otherwise of one of them."""
    return species.block.form is Form.ANIMAL and species.key not in UNTAMABLE


def tamed(block: Block, *, wild: bool) -> Block:
    will = block.attributes["WIL"]
    calmed = {**block.attributes, "WIL": will - 1 if wild and will > 1 else will}
    return _gaining(replace(block, attributes=calmed), DOMESTICATED)


def trained(block: Block, program: Program) -> Block:
    taught = {key: max(level, block.skills.get(key, 0)) for key, level in program.skills.items()}
    block = replace(block, skills={**block.skills, **taught})
    for key in program.traits:
        block = _gaining(block, key)
    return block


def with_traits(block: Block, levels: Mapping[str, int | None]) -> Block:
    """None takes a trait away. One that stays keeps its detail."""
    held = {trait.key for trait in block.traits}
    kept = (replace(trait, level=levels.get(trait.key, trait.level) or 0) for trait in block.traits)
    gained = (Trait(key, level or 0) for key, level in levels.items() if key not in held)
    traits = sorted((each for each in (*kept, *gained) if each.level), key=lambda each: each.key)
    return replace(block, traits=tuple(traits))


def _gaining(block: Block, key: str) -> Block:
    """A trait and its opposite cancel each other."""
    opposite = TRAITS[key].opposed_by
    return with_traits(block, {opposite: None} if block.has(opposite) else {key: 1})
