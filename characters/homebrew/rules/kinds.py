"""The six kinds of homebrew, and what the figures of one entry must agree on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from characters.abilities.rules.book import ABILITY_TABLE, PILOT_ABILITIES
from characters.gear.rules.book import ARMOR, EQUIPMENT, ITEMS, WEAPONS, Item, RangeBasis
from characters.homebrew.rules.columns import Column, described
from characters.stats.rules.book import SKILL_TABLE, SKILLS, TRAIT_TABLE, TRAITS, SkillType, Subskills, TraitType
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import fold
from core.rulebook.tables import Table
from core.spelling import signed

Cells = Mapping[str, str]

RANGES_NEEDED = {RangeBasis.REACH: 1, RangeBasis.PLACED: 0}
BANDS = 4


@dataclass(frozen=True, eq=False)
class Kind:
    table: Table[Any]
    book: Catalogue[Any]
    plural: str
    example: str  # the key of a typical entry
    signs: tuple[str, ...]  # columns that give the kind away, where a file does not name it
    most: int
    check: Callable[[Any], None] = lambda entry: None
    implied: Callable[[Cells], Cells] = lambda cells: {}  # what empty cells mean, given the others
    fixed: tuple[str, ...] = ()  # in the book's entries, since stored characters and other rules rest on them

    @property
    def key(self) -> str:
        return self.table.kind

    @cached_property
    def columns(self) -> dict[str, Column]:
        """All but the name."""
        return {key: self._column(key) for key in self.table.columns if key != "name"}

    def _column(self, key: str) -> Column:
        column = described(self.key, key)
        if column.shape not in ("word", "words"):
            return column
        words = sorted({word for row in self.table.rows.values() for word in row.get(key, "").split(";") if word})
        return replace(column, usual={fold(word): word for word in words})


def _check_weapon(item: Item) -> None:
    if not (weapon := item.weapon):
        return
    needed = RANGES_NEEDED.get(weapon.range_basis, BANDS)
    if len(weapon.ranges) != needed:
        wanted = {0: "A weapon that is placed has none.", 1: "A reach is one distance."}
        raise Invalid(wanted.get(needed, "It takes four distances, such as 5/20/45/105."), field="ranges")
    if list(weapon.ranges) != sorted(weapon.ranges):
        raise Invalid("They must go from short to extreme.", field="ranges")
    if weapon.skill.is_open:
        raise Invalid(f"Say which {weapon.skill.base_name}.", field="skill")


def _implied_weapon(cells: Cells) -> Cells:
    if "/" in cells.get("ranges", "/"):
        return {"range_basis": RangeBasis.METRES.value, "skill": "Small Arms", "damage_type": "B"}
    return {"range_basis": RangeBasis.REACH.value, "skill": "Melee Weapons", "damage_type": "M", "category": "melee"}


def _check_skill(skill: SkillType) -> None:
    for prefix, tier in (("", skill.basic), ("advanced_", skill.advanced)):
        if tier and not (tier.links and tier.complexity):
            raise Invalid("It cannot be left empty.", field=prefix + ("complexity" if tier.links else "links"))
    if skill.subskill_mode is (Subskills.NONE if skill.subskills else Subskills.FIXED):
        raise Invalid("It does not fit the subskills that are listed.", field="subskill_mode")
    if skill.default_subskill not in ("", *skill.subskills):
        raise Invalid("It must be one of the subskills.", field="default_subskill")


def _check_trait(trait: TraitType) -> None:
    if trait.min_tp > trait.max_tp:
        raise Invalid("It cannot be below the lowest.", field="max_tp")
    if not (trait.min_tp or trait.max_tp):
        raise Invalid("A trait of 0 TP is no trait.", field="min_tp")
    if not TRAITS.holds(trait.key):
        return
    low, high = TRAITS[trait.key].min_tp, TRAITS[trait.key].max_tp
    for column, tp in (("min_tp", trait.min_tp), ("max_tp", trait.max_tp)):
        if low < high and not low <= tp <= high:
            raise Invalid(f"The book's levels of it run from {signed(low)} to {signed(high)}.", field=column)
        if low == high and tp * low <= 0:
            raise Invalid(f"It must stay {'above' if low > 0 else 'below'} 0.", field=column)


_KINDS = (
    Kind(WEAPONS, ITEMS, "weapons", "auto-pistol", ("bd", "ap", "ranges"), 10_000, _check_weapon, _implied_weapon),
    Kind(ARMOR, ITEMS, "armor", "flak-jacket", ("bar", "coverage"), 10_000),
    Kind(EQUIPMENT, ITEMS, "gear", "medical-kit", (), 10_000),
    Kind(
        SKILL_TABLE,
        SKILLS,
        "skills",
        "acrobatics",
        ("tn", "links"),
        500,
        _check_skill,
        lambda cells: {"subskill_mode": "fixed" if cells.get("subskills") else "none"},
        fixed=("subskill_mode", "default_subskill", "subskills"),
    ),
    Kind(
        TRAIT_TABLE,
        TRAITS,
        "traits",
        "ambidextrous",
        ("min_tp", "max_tp"),
        500,
        _check_trait,
        lambda cells: {"max_tp": cells.get("min_tp", "")},
        fixed=("subject", "opposed_by"),
    ),
    Kind(ABILITY_TABLE, PILOT_ABILITIES, "abilities", "cluster-hitter", ("xp", "skills", "attributes"), 500),
)
KINDS = {kind.key: kind for kind in _KINDS}
GEAR = KINDS[EQUIPMENT.kind]
SPELLINGS = {
    **{word: kind for kind in _KINDS for word in (kind.key, kind.plural)},
    **dict.fromkeys(("equipment", "item", "items"), GEAR),
    "armour": KINDS[ARMOR.kind],
}


def kind_of(book: Catalogue[Any], entry: Any) -> str:
    """Empty for an entry that homebrew cannot change, such as a vehicle."""
    if entry.homebrew and entry.homebrew.brews:
        return str(entry.homebrew.brews[0].kind)
    return next((table.kind for table in book.tables if entry.key in table.rows), "")
