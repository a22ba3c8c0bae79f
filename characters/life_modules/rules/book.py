"""The life modules of Stages 1 to 4, and the package that everyone starts with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS, Realm, read_award
from characters.life_modules.rules.offers import ATTRIBUTES_AND_TRAITS, Cap, Offer, Pool, at_least
from characters.life_modules.rules.requirements import Requirement, read_requirements
from characters.stats.rules import refs
from characters.stats.rules.refs import FIELDS, Field, StatKind
from core.dice.modifiers import Modifier
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import slug
from core.rulebook.tables import Row, read_table

T = TypeVar("T")
DATA = Path(__file__).parent.parent / "data"
STAGES = {0: "Origin", 1: "Early childhood", 2: "Late childhood", 3: "Schools", 4: "Careers"}
CHILDHOOD, SCHOOL, CAREER = (1, 2), 3, 4
MOST_FIELDS = 3
FIELD_XP = 30
HIGHLIGHTS = 6
LATE_CHILDHOOD_CAPS = (
    Cap((StatKind.SKILL,), 35, "at most 35 to a skill", each=True),
    Cap(ATTRIBUTES_AND_TRAITS, 200, "at most 200 to an attribute or trait", each=True),
)


@dataclass(frozen=True, slots=True)
class Course:
    """A field as one school teaches it."""

    field: Field
    tier: str  # basic, advanced or special
    years: Decimal
    requirements: tuple[Requirement, ...]


@dataclass(frozen=True, slots=True)
class LifeModule:
    key: str
    name: str
    family: str  # the versions of one module share it
    stage: int
    cost: int
    years: int
    repeatable: bool = False
    school: str = ""
    life: tuple[str, ...] = ()  # the kinds of life that bear on its event
    trains: tuple[Field, ...] = ()  # a sibko's, whose XP is among its awards
    new_caste: str = ""
    prepared_by: tuple[str, ...] = ()
    requirements: tuple[Requirement, ...] = ()
    note: str = ""
    offers: tuple[Offer, ...] = ()
    pool: Pool | None = None
    pool_on_repeat: bool = True
    courses: tuple[Course, ...] = ()

    @property
    def title(self) -> str:
        """Without what tells it from another stage's module of the same name."""
        return self.name.partition(" (")[0]

    @property
    def highlights(self) -> list[Modifier]:
        """Its largest fixed awards to attributes and traits, for good or ill."""
        fixed = (Modifier(o.fixed.name, o.xp) for o in self.offers if o.fixed and not (o.when or o.is_for_skills))
        return sorted(sorted(fixed, key=lambda each: -abs(each.value))[:HIGHLIGHTS], key=lambda each: -each.value)

    @property
    def best_skills(self) -> list[str]:
        skills = sorted((o for o in self.offers if o.is_for_skills and len(o.options) == 1), key=lambda o: -o.xp)
        return list(dict.fromkeys(offer.options[0].base_name for offer in skills))[:HIGHLIGHTS]

    def course(self, field: Field) -> Course | None:
        return next((course for course in self.courses if course.field is field), None)


def _facts(rows: Iterable[Row]) -> Iterator[tuple[str, tuple[str, str]]]:
    origins = {slug(realm): realm.title() for realm in Realm} | {"warrior": "warrior caste"}
    origins |= {each.key: each.name for each in (*AFFILIATIONS, *SUB_AFFILIATIONS)}
    origins |= {each.key: f"{each.name} caste" for each in CASTES}
    for key, name in origins.items():
        yield f"from {key}", (f"{name} origin", f"an origin other than {name}")
    for row in rows:
        for key, name in ((row["key"], row["name"]), (slug(row["family"]), row["family"])):
            yield f"after {key}", (f"{name} first", f"no {name} before it")
        if kind := row["school"]:
            yield f"trained {kind}", (f"an advanced field at an earlier {kind} school", "")
    for field in FIELDS:
        yield f"field {field.key}", (f"the {field.name} field", "")
    for category in {field.category for field in FIELDS}:
        yield f"field {category}", (f"any {category.replace('clan', 'Clan')} field", "")


FACTS = dict(_facts(read_table(DATA / "modules.csv", Row)))


def _offers(row: Row) -> list[Offer]:
    award, count = read_award(row["slot"], row), row.integer("count")
    return [
        Offer(
            award.slot + (chr(ord("a") + pick) if count > 1 else ""),
            award.xp,
            award.options,
            award.kinds,
            group=award.slot if count > 1 else "",
            from_fields=row.flag("field_skills"),
            asks=row["options"].endswith(f"/{refs.ANY}"),
            paired_with=tuple(map(refs.trait, row.split("paired_with", "|"))),
            when=row["when"],
        )
        for pick in range(count)
    ]


def _caps(row: Row) -> Iterator[Cap]:
    xp = row.integer("xp")
    if most := row.integer("max_to_traits", 0):
        yield Cap((StatKind.TRAIT,), most, f"at most {most} to traits")
    if most := row.integer("max_per_attribute", 0):
        yield Cap((StatKind.ATTRIBUTE,), most, f"at most {most} to an attribute", each=True)
    if least := row.integer("min_to_skills", 0):
        yield at_least(least, (StatKind.SKILL,), xp)
    if least := row.integer("min_to_attributes_or_traits", 0):
        yield at_least(least, ATTRIBUTES_AND_TRAITS, xp)
    if least := row.integer("min_to_field_skills", 0):
        yield Cap(tuple(StatKind), xp - least, f"at least {least} to skills of your fields", spares_field_skills=True)


def _courses(row: Row) -> Iterator[Course]:
    for field in map(FIELDS.__getitem__, row.split("fields")):
        needs = field.requires.split(";")
        if field.key in row.split("open_to_all"):
            needs = [need for need in needs if not need.startswith("field ")]
        yield Course(field, row["tier"], Decimal(row["years"]), read_requirements(";".join(needs), FACTS))


def _by_module(rows: Iterable[tuple[str, Iterable[T]]]) -> dict[str, list[T]]:
    found: dict[str, list[T]] = defaultdict(list)
    for key, values in rows:
        found[key] += values
    return found


_OFFERS = _by_module(read_table(DATA / "awards.csv", lambda row: (row["module"], _offers(row))))
_COURSES = _by_module(read_table(DATA / "courses.csv", lambda row: (row["module"], list(_courses(row)))))
_POOLS = dict(read_table(DATA / "pools.csv", lambda row: (row["module"], row)))


def _pool(row: Row, stage: int) -> Pool:
    xp, kinds = row.integer("xp"), tuple(map(StatKind, row.split("kinds")))
    by_stage = (cap for cap in LATE_CHILDHOOD_CAPS if stage == CHILDHOOD[-1] and cap.most < xp)
    return Pool("free", xp, kinds, (*by_stage, *_caps(row)))


def _module(row: Row) -> LifeModule:
    key, pool = row["key"], _POOLS.get(row["key"])
    return LifeModule(
        key=key,
        name=row["name"],
        family=row["family"],
        stage=row.integer("stage"),
        cost=row.integer("cost"),
        years=row.integer("years"),
        repeatable=row.flag("repeatable"),
        school=row["school"],
        life=row.split("life"),
        trains=tuple(FIELDS[field] for field in row.split("trains")),
        new_caste=CASTES[row["new_caste"]].key if row["new_caste"] else "",
        prepared_by=tuple(f"after {module}" for module in row.split("prepared_by")),
        requirements=read_requirements(row["requires"], FACTS),
        note=row["note"],
        offers=tuple(_OFFERS[key]),
        pool=_pool(pool, row.integer("stage")) if pool else None,
        pool_on_repeat=not (pool and pool.flag("first_time_only")),
        courses=tuple(_COURSES[key]),
    )


UNIVERSAL, *_chosen = read_table(DATA / "modules.csv", _module)
MODULES = Catalogue("life module", _chosen)
# A character built with points has this one stage, to hang their one life event on.
WHOLE_LIFE = LifeModule("whole-life", "Life so far", "Life so far", stage=0, cost=0, years=0)
