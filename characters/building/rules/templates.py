"""The Companion's ready-made characters."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from characters.stats.rules import costs, refs
from characters.stats.rules.book import attribute_columns
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import Ref, StatKind
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class Level:
    ref: Ref
    level: int


@dataclass(frozen=True, slots=True)
class Template:
    key: str
    name: str
    role: str
    summary: str
    note: str
    attributes: Mapping[str, int]
    traits: tuple[Level, ...]
    skills: tuple[Level, ...]

    @property
    def best_skills(self) -> list[Level]:
        return sorted(self.skills, key=lambda skill: -skill.level)[:3]

    def holdings(self, house: HouseRules) -> list[Holding]:
        """Its levels as XP, with skills at the prices that its own traits set."""
        traits = {trait.ref.key for trait in self.traits}
        points = [
            *(Level(Ref(StatKind.ATTRIBUTE, key), score) for key, score in self.attributes.items()),
            *self.traits,
        ]
        priced = ((skill, costs.skill_price(skill.ref.at(house).as_skill, traits, house)) for skill in self.skills)
        return [
            *(Holding(each.ref, each.level * costs.POINT_XP) for each in points),
            *(Holding(skill.ref, costs.skill_xp(skill.level, price.value)) for skill, price in priced),
        ]


_traits = read_table(
    DATA / "template_traits.csv",
    lambda row: (row["template"], Level(refs.trait(row["trait"]), row.integer("tp"))),
)
_skills = read_table(
    DATA / "template_skills.csv",
    lambda row: (row["template"], Level(refs.skill(row["skill"]), row.integer("level"))),
)


def _template(row: Row) -> Template:
    traits, skills = (tuple(level for key, level in rows if key == row["key"]) for rows in (_traits, _skills))
    return Template(
        row["key"],
        row["name"],
        row["role"],
        row["summary"],
        row["note"],
        attribute_columns(row),
        traits,
        skills,
    )


TEMPLATES = Catalogue("template", read_table(DATA / "templates.csv", _template))
