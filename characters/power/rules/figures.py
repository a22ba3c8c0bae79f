"""A power NPC with nothing left to choose, and our own tastes in making one."""

from collections.abc import Mapping
from dataclasses import dataclass

from characters.abilities.rules.book import Held
from characters.affiliations.rules import CASTES, Module, Origin, Realm
from characters.building.rules.templates import Level, Template
from characters.gear.rules.book import ITEMS, Item
from characters.npcs.rules import Called
from characters.power.rules.book import DATA, POWER_TEMPLATES, Charter, PowerTemplate
from characters.stats.rules import refs
from characters.stats.rules.book import NORMAL_HUMAN, Phenotype
from characters.stats.rules.profile import Profile, derive
from characters.stats.rules.refs import FIELDS, Field, Ref
from core.advice import Advice
from core.rulebook.house import HouseRules
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class Taste:
    """What suits a template, among all that it allows."""

    standing: tuple[str, ...]  # the keys of the free traits to take
    posts: tuple[str, ...]
    fields: tuple[Field, ...]
    traits: tuple[Ref, ...]
    flaws: tuple[Ref, ...]
    gear: tuple[Item, ...]


def _taste(row: Row) -> tuple[str, Taste]:
    traits, flaws = (tuple(map(refs.trait, row.split(column))) for column in ("traits", "flaws"))
    fields, gear = tuple(FIELDS[key] for key in row.split("fields")), tuple(map(ITEMS.find, row.split("gear")))
    taste = Taste(row.split("standing"), row.split("posts"), fields, traits, flaws, gear)
    return POWER_TEMPLATES[row["template"]].key, taste


TASTES = dict(read_table(DATA / "tastes.csv", _taste))


@dataclass(frozen=True, slots=True)
class Figure:
    charter: Charter
    called: Called
    post: str
    age: int
    origin: Origin
    attributes: Mapping[str, int]
    traits: tuple[Level, ...]
    skills: tuple[Level, ...]
    abilities: tuple[Held, ...]
    phenotype: Phenotype = NORMAL_HUMAN
    remarks: tuple[Advice, ...] = ()  # on wishes that could not be met

    @property
    def pattern(self) -> Template:
        return Template("", self.called.name, self.post, "", "", self.attributes, self.traits, self.skills)

    @property
    def gear(self) -> tuple[Item, ...]:
        return TASTES[self.charter.template.key].gear

    def profile(self, house: HouseRules) -> Profile:
        return derive(self.pattern.holdings(house), house, self.phenotype, self.age)


def origin_for(template: PowerTemplate, affiliation: Module, phenotype: Phenotype = NORMAL_HUMAN) -> Origin:
    """An affiliation is only a name here, and brings no XP."""
    caste = "warrior-other-caste" if template.fights else "merchant-caste"
    if phenotype is not NORMAL_HUMAN:
        caste = f"{phenotype.key}-caste"
    return Origin(affiliation, caste=CASTES[caste] if affiliation.realm is Realm.CLAN else None, with_awards=False)
