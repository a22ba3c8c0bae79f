"""NPCs for when a fight needs bodies now. The stock ones, the kits, the quality levels and the names are our own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from random import Random

from characters.building.rules.templates import TEMPLATES, Level, Template
from characters.gear.rules.book import ITEMS, Item
from characters.stats.rules import refs
from characters.stats.rules.book import per_attribute
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core import limits
from core.errors import Invalid
from core.rulebook import names
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table
from core.spelling import listing, signed

DATA = Path(__file__).parent / "data"
COUNTED = re.compile(r"([0-9]{1,6}) ?[x×]? (.+)")
SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


@dataclass(frozen=True, slots=True)
class StockNpc:
    key: str
    name: str
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    gear: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Quality:
    key: str
    name: str
    skills: int
    attributes: Mapping[str, int]
    reloads: int
    money: int

    @property
    def effect(self) -> str:
        shifts = {"skills": self.skills, **self.attributes}
        return listing([f"{name} {signed(shift)}" for name, shift in shifts.items() if shift]) or "as listed"


@dataclass(frozen=True, slots=True)
class Recipe:
    """A stock NPC or a template at one quality, with nothing left to choose."""

    template: Template
    gear: tuple[Item, ...]
    quality: Quality

    @property
    def name(self) -> str:
        return self.template.name

    @property
    def concept(self) -> str:
        return self.name if self.quality is REGULAR else f"{self.quality.name} {self.name}"


@dataclass(frozen=True, slots=True)
class Called:
    name: str
    gender: str = ""


def _gear(row: Row) -> tuple[Item, ...]:
    return tuple(ITEMS.find(name) for name in row.split("gear"))


def _stock(row: Row) -> StockNpc:
    levels = (skill.rpartition(" ") for skill in row.split("skills"))
    skills = {refs.skill(name).name: int(level) for name, _, level in levels}
    return StockNpc(row["key"], row["name"], per_attribute(row, "attributes"), skills, _gear(row))


def _quality(row: Row) -> Quality:
    shifts = row.integer("skills"), per_attribute(row, "attributes")
    return Quality(row["key"], row["name"], *shifts, row.integer("reloads"), 100 * row.integer("cbills"))


STOCK = Catalogue("stock NPC", read_table(DATA / "stock.csv", _stock))
QUALITIES = Catalogue("quality level", read_table(DATA / "qualities.csv", _quality))
REGULAR = QUALITIES["regular"]
KITS = dict(read_table(DATA / "kits.csv", lambda row: (TEMPLATES[row["template"]].key, _gear(row))))
TRAIT_SUBJECTS = dict(read_table(DATA / "subjects.csv", lambda row: (row["trait"], row.split("subjects"))))
GIVEN_NAMES = read_table(DATA / "given_names.csv", lambda row: Called(row["name"], row["gender"]))
FAMILY_NAMES = read_table(DATA / "family_names.csv", lambda row: row["name"])
PATTERNS: Catalogue[StockNpc | Template] = Catalogue("stock NPC or template", (*STOCK, *TEMPLATES))


def counted(who: str, count: int) -> tuple[int, str]:
    """Takes the count off "3 guards" or "three guards"."""
    first, _, rest = who.partition(" ")
    if rest and first.lower() in SPELLED:
        return SPELLED.index(first.lower()) + 1, rest
    found = COUNTED.fullmatch(who)
    return (int(found[1]), found[2]) if found else (count, who)


def recipe_for(who: str, quality: Quality | None = None, others: Iterable[str] = ()) -> Recipe:
    """Reads "snipers" or "veteran snipers". `others` are further names to suggest if it is neither."""
    first, _, rest = who.partition(" ")
    if rest and not PATTERNS.get(who) and (typed := QUALITIES.get(first)):
        if quality and quality is not typed:
            raise Invalid(f"They cannot be both {typed.key} and {quality.key}.", field="quality")
        who, quality = rest, typed
    if pattern := PATTERNS.get(who):
        return recipe(pattern, quality or REGULAR)
    known = [*(() if quality else others), *(each.name for each in PATTERNS)]
    raise names.unknown(f"character, {PATTERNS.kind}" if others and not quality else PATTERNS.kind, who, known, "who")


def recipe(pattern: StockNpc | Template, quality: Quality) -> Recipe:
    if isinstance(pattern, StockNpc):
        levels = tuple(Level(refs.skill(name), level) for name, level in pattern.skills.items())
        plain, gear = Template("", pattern.name, "", "", "", pattern.attributes, (), levels), pattern.gear
    else:
        plain, gear = pattern, KITS[pattern.key]
    skills = (Level(s.ref, min(max(0, s.level + quality.skills), TOP_SKILL_LEVEL)) for s in _chosen(plain.skills))
    attributes = {key: max(1, score + quality.attributes[key]) for key, score in plain.attributes.items()}
    template = replace(plain, attributes=attributes, skills=tuple(skills), traits=tuple(_chosen(plain.traits)))
    return Recipe(template, gear, quality)


def _chosen(levels: Sequence[Level]) -> Iterator[Level]:
    """Each open subject becomes the first usual one that is still free."""
    taken = {each.ref for each in levels}
    for each in levels:
        ref = each.ref
        if ref.is_open:
            options = map(ref.about, ref.suggestions or TRAIT_SUBJECTS[ref.key])
            taken.add(ref := next(option for option in options if option not in taken))
        yield Level(ref, each.level)


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names that no other has or had: after Guard 1 to 3 comes Guard 4, even if Guard 2 is gone."""
    stem = re.sub(r" \d{1,6}$", "", name)[: limits.NAME_LENGTH - 8]
    pattern = re.compile(rf"{re.escape(stem)}(?: (\d{{1,6}}))?", re.IGNORECASE)
    numbers = [int(found[1] or 1) for other in taken if (found := pattern.fullmatch(other))]
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]


def personal_names(count: int, taken: Iterable[str], chance: Random) -> list[Called]:
    """While the lists last, no two share a given or a family name, so that one word calls each at the table."""
    used = set(taken)
    heard = {word for name in used for word in name.split()}
    given = sorted(chance.sample(GIVEN_NAMES, len(GIVEN_NAMES)), key=lambda each: each.name in heard)
    family = sorted(chance.sample(FAMILY_NAMES, len(FAMILY_NAMES)), key=lambda each: each in heard)
    pairs = ((given[(n + lap) % len(given)], family[n]) for lap, n in product(range(len(given)), range(len(family))))
    people = [Called(f"{first.name} {last}", first.gender) for first, last in pairs]
    return sorted(people, key=lambda each: each.name in used)[:count]
