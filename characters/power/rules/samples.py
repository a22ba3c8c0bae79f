"""The book's sample for each template. Affiliations and open subjects are our own choices."""

from collections.abc import Callable
from dataclasses import dataclass

from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.affiliations.rules import AFFILIATIONS
from characters.building.rules.templates import Level
from characters.npcs.rules import Called
from characters.power.rules.book import DATA, POWER_TEMPLATES, Charter
from characters.power.rules.figures import Figure, origin_for
from characters.stats.rules import refs
from characters.stats.rules.book import per_attribute
from characters.stats.rules.refs import Ref
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

AGE = 40


@dataclass(frozen=True, slots=True)
class Sample:
    key: str
    name: str
    figure: Figure
    note: str


def _levels(row: Row, column: str, find: Callable[[str], Ref]) -> tuple[Level, ...]:
    parts = (each.rpartition(" ") for each in row.split(column))
    return tuple(Level(find(name), int(level)) for name, _, level in parts)


def _sample(row: Row) -> Sample:
    template = POWER_TEMPLATES[row["template"]]
    abilities = (each.partition(":") for each in row.split("abilities"))
    figure = Figure(
        charter=Charter(template, row.integer("level"), {}),
        called=Called(row["name"], "male"),
        post=template.name,
        age=AGE,
        origin=origin_for(template, AFFILIATIONS[row["affiliation"]]),
        attributes=per_attribute(row, "attributes"),
        traits=_levels(row, "traits", refs.trait),
        skills=_levels(row, "skills", refs.skill),
        abilities=tuple(Held(PILOT_ABILITIES.find(name), subject) for name, _, subject in abilities),
    )
    return Sample(row["key"], row["name"], figure, row["note"])


SAMPLES = Catalogue("sample power NPC", read_table(DATA / "samples.csv", _sample))
