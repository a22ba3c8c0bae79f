"""Where a character comes from: the Stage 0 modules, whose awards nationalize a template."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES, TRAITS
from characters.stats.rules.refs import Ref, StatKind
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table
from core.spelling import listing

DATA = Path(__file__).parent / "data"
PARTS = ("affiliation", "birth_affiliation", "sub_affiliation", "caste")


class Realm(StrEnum):
    INNER_SPHERE = "inner sphere"
    PERIPHERY = "periphery"
    CLAN = "clan"
    ORDER = "order"  # joined, not born into


@dataclass(frozen=True, slots=True)
class Award:
    """XP for one stat, which the player may have to choose among `options` or any of `kinds`."""

    slot: str
    xp: int
    options: tuple[Ref, ...]
    kinds: tuple[StatKind, ...]

    @property
    def fixed(self) -> Ref | None:
        if len(self.options) != 1 or self.kinds:
            return None
        only = self.options[0]
        return None if only.kind is StatKind.SKILL and only.is_open else only

    @property
    def offer(self) -> str:
        return listing([*(option.name for option in self.options), *(f"any {kind}" for kind in self.kinds)], "or")

    @property
    def suggestions(self) -> list[str]:
        everything = {
            StatKind.ATTRIBUTE: [entry.name for entry in ATTRIBUTES],
            StatKind.SKILL: list(refs.skill_names()),
            StatKind.TRAIT: [entry.name for entry in TRAITS],
        }
        found = [name for kind in self.kinds for name in everything[kind]]
        for option in self.options:
            subjects = [subject for subject in option.suggestions if option.covers(option.about(subject))]
            found += [option.about(subject).name for subject in subjects] or [option.name]
        return found

    def accepts(self, ref: Ref) -> bool:
        return ref.kind in self.kinds or any(option.covers(ref) for option in self.options)

    def choose(self, name: str, field: str) -> Ref:
        """Where the offer is one open skill, its subject alone will do."""
        only = self.options[0] if len(self.options) == 1 and not self.kinds and "/" not in name else None
        ref = only.about(name, field) if only and only.is_open else refs.anything(name, field)
        if self.accepts(ref):
            return ref
        raise Invalid(f"These {self.xp} XP go to {self.offer}, not to {ref.name}.", field=field)


def read_award(slot: str, row: Row) -> Award:
    names = row.split("options", "|")
    kinds = tuple(StatKind(name.removeprefix("any ")) for name in names if name.startswith("any "))
    return Award(slot, row.integer("xp"), tuple(_ref(name) for name in names if not name.startswith("any ")), kinds)


_ref = cache(refs.anything)


@dataclass(frozen=True, slots=True)
class Module:
    key: str
    name: str
    kind: str
    parent: str
    realm: Realm | None
    cost: int  # of an affiliation, with its sub-affiliation and caste
    barred_traits: tuple[str, ...]
    language: str  # empty where it is free, or the parent's
    culture: str  # the subskill of its Protocol and Streetwise
    warrior: bool
    note: str
    awards: tuple[Award, ...]


def _award(row: Row) -> tuple[str, Award]:
    return row["module"], read_award(f"{row['module']}:{row['slot']}", row)


_awards: dict[str, list[Award]] = defaultdict(list)
for _module_key, _each in read_table(DATA / "awards.csv", _award):
    _awards[_module_key].append(_each)


def _module(row: Row) -> Module:
    return Module(
        key=row["key"],
        name=row["name"],
        kind=row["kind"],
        parent=row["parent"],
        realm=Realm(row["realm"]) if row["realm"] else None,
        cost=row.integer("cost", 0),
        barred_traits=tuple(TRAITS[key].key for key in row.split("barred_traits")),
        language=row["language"],
        culture=row["culture"],
        warrior=row.flag("warrior"),
        note=row["note"],
        awards=tuple(_awards[row["key"]]),
    )


_modules = read_table(DATA / "modules.csv", _module)
AFFILIATIONS, SUB_AFFILIATIONS, CASTES = (
    Catalogue(kind, (module for module in _modules if module.kind == kind))
    for kind in ("affiliation", "sub-affiliation", "caste")
)


@dataclass(frozen=True, slots=True)
class Origin:
    affiliation: Module | None = None
    birth_affiliation: Module | None = None  # for a member of ComStar or the Word of Blake
    sub_affiliation: Module | None = None
    caste: Module | None = None
    with_awards: bool = True

    @property
    def joined_an_order(self) -> bool:
        return self.affiliation is not None and self.affiliation.realm is Realm.ORDER

    @property
    def homeland(self) -> Module | None:
        return self.birth_affiliation if self.joined_an_order else self.affiliation

    @property
    def realm(self) -> Realm | None:
        return self.homeland.realm if self.homeland else None

    @property
    def sub_affiliations(self) -> list[Module]:
        return [module for module in SUB_AFFILIATIONS if self.homeland and module.parent == self.homeland.key]

    @property
    def modules(self) -> tuple[Module, ...]:
        return tuple(filter(None, (self.affiliation, self.birth_affiliation, self.sub_affiliation, self.caste)))

    @property
    def awards(self) -> tuple[Award, ...]:
        return tuple(award for module in self.modules for award in module.awards if self.with_awards)

    @property
    def name(self) -> str:
        return ", ".join(module.name for module in self.modules)

    @property
    def language(self) -> str:
        return next((each.language for each in (self.sub_affiliation, self.homeland) if each and each.language), "")

    @property
    def culture(self) -> str:
        """An order's own ways come before those of the homeland."""
        parts = (self.affiliation,) if self.joined_an_order else (self.sub_affiliation, self.affiliation)
        return next((each.culture for each in parts if each and each.culture), "")

    def having(self, parts: Mapping[str, Module | None]) -> "Origin":
        affiliation, birth, sub, caste = (parts.get(part, getattr(self, part)) for part in PARTS)
        return Origin(affiliation, birth, sub, caste, self.with_awards)

    def misfit(self) -> Invalid | None:
        """The first part that does not go with those before it."""
        if self.birth_affiliation and (not self.joined_an_order or self.birth_affiliation.realm is Realm.ORDER):
            message = "Only ComStar and the Word of Blake take a birth affiliation, and it cannot be either."
            return Invalid(message, field="birth_affiliation")
        if self.sub_affiliation and self.sub_affiliation not in self.sub_affiliations:
            parent = AFFILIATIONS[self.sub_affiliation.parent].name
            return Invalid(f"{self.sub_affiliation.name} is part of {parent}.", field="sub_affiliation")
        if self.caste and self.realm is not Realm.CLAN:
            return Invalid("Only a Clan character has a caste.", field="caste")
        return None
