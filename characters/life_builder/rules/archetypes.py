"""The Companion's archetypes, which only suggest. Their origins, fields and favourite stats are our own picks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from characters.affiliations.rules import CASTES, SUB_AFFILIATIONS, Module
from characters.life_modules.rules.book import MODULES, STAGES, LifeModule
from characters.stats.rules import refs
from characters.stats.rules.refs import FIELDS, Field, Ref
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import slug
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class Guidance:
    stage: int
    best: tuple[LifeModule, ...]
    also: tuple[LifeModule, ...]
    clan: tuple[LifeModule, ...]
    tip: str

    def suggested(self, *, clan_born: bool) -> tuple[LifeModule, ...]:
        return (*(self.clan if clan_born else ()), *self.best, *self.also)


@dataclass(frozen=True, slots=True)
class Archetype:
    key: str
    name: str
    origin: Module
    caste: Module
    fields: tuple[Field, ...]
    attributes: tuple[Ref, ...]
    traits: tuple[Ref, ...]
    skills: tuple[Ref, ...]
    guidance: tuple[Guidance, ...]  # by stage


def _modules(row: Row, column: str) -> tuple[LifeModule, ...]:
    """A family stands for all of its versions."""
    found: list[LifeModule] = []
    for key in row.split(column):
        family = [each for each in MODULES if slug(each.family) == key and each.stage == row.integer("stage")]
        found += family or [MODULES[key]]
    return tuple(found)


def _guidance(row: Row) -> tuple[tuple[str, int], Guidance]:
    best, also, clan = (_modules(row, column) for column in ("best", "also", "clan"))
    return (row["archetype"], row.integer("stage")), Guidance(row.integer("stage"), best, also, clan, row["tip"])


def _archetype(row: Row, guidance: Mapping[tuple[str, int], Guidance]) -> Archetype:
    return Archetype(
        key=row["key"],
        name=row["name"],
        origin=SUB_AFFILIATIONS[row["origin"]],
        caste=CASTES[row["caste"]],
        fields=tuple(map(FIELDS.find, row.split("fields"))),
        attributes=tuple(map(refs.attribute, row.split("attributes"))),
        traits=tuple(map(refs.trait, row.split("traits"))),
        skills=tuple(map(refs.skill, row.split("skills"))),
        guidance=tuple(guidance[row["key"], stage] for stage in STAGES),
    )


_GUIDANCE = dict(read_table(DATA / "guidance.csv", _guidance))
ARCHETYPES = Catalogue("archetype", read_table(DATA / "archetypes.csv", lambda row: _archetype(row, _GUIDANCE)))


def suggestions(archetypes: Sequence[Archetype], stage: int, *, clan_born: bool) -> dict[str, list[str]]:
    """By module key, the archetypes that suggest it. Those that two archetypes share come first."""
    found: dict[str, list[str]] = {}
    for archetype in archetypes:
        for key in dict.fromkeys(each.key for each in archetype.guidance[stage].suggested(clan_born=clan_born)):
            found.setdefault(key, []).append(archetype.name)
    return dict(sorted(found.items(), key=lambda each: -len(each[1])))
