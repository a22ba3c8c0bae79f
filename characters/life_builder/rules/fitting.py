"""An origin and a schooling that let a character into the modules which they have already chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from characters.affiliations.rules import AFFILIATIONS, CASTES, Module, Origin, Realm
from characters.building.rules.house import ALLOWED_AFFILIATIONS
from characters.life_builder.rules.archetypes import Archetype
from characters.life_modules.rules import steps
from characters.life_modules.rules.book import MODULES, MOST_FIELDS, SCHOOL, LifeModule
from characters.life_modules.rules.chapters import Stage, field_facts, past_of
from characters.life_modules.rules.life import Life
from characters.life_modules.rules.requirements import Past, Requirement
from characters.stats.rules.book import NORMAL_HUMAN

Asked = list[tuple[Requirement, Past]]
"""What some stages ask for, each with the past that it meets, but for the origin."""


def bars(life: Life) -> int:
    """How many prerequisites no XP can meet."""
    return _bars(life.origin, _asked(life.stages))


def bred_for(module: LifeModule, caste: Module | None) -> bool:
    """Whether it is the sibko or the apprenticeship of this caste."""
    return caste is not None and module.name.endswith(f": {caste.name.partition('-')[0]}")


def with_origin(life: Life, archetype: Archetype) -> Life:
    """The missing parts are the archetype's, unless the campaign or a chosen module wants others."""
    allowed, asked = life.house[ALLOWED_AFFILIATIONS], _asked(life.stages)

    def faults(origin: Origin) -> tuple[int, ...]:
        banned = (each is not None and each.key not in allowed for each in (origin.affiliation, origin.homeland))
        return (*banned, _bars(origin, asked))

    faultless = (each for each in _origins(life, archetype) if not any(faults(each)))
    return steps.settled(replace(life, origin=next(faultless, None) or min(_origins(life, archetype), key=faults)))


def with_schooling(life: Life) -> Life:
    """The cheapest school that lifts the most bars, if any does."""
    best = min(
        (life.stages, *_schoolings(life.stages)),
        key=lambda stages: (_bars(life.origin, _asked(stages)), sum(stage.module.cost for stage in stages)),
    )
    return steps.with_stages(life, best)


def _asked(stages: Sequence[Stage]) -> Asked:
    asked: Asked = []
    for place, stage in enumerate(stages):
        past = past_of(Origin(), stages[:place]) | field_facts(stage.fields)
        of_fields = (need for course in stage.courses for need in course.requirements)
        asked += ((need, past) for need in (*stage.module.requirements, *of_fields))
    return asked


def _bars(origin: Origin, asked: Asked) -> int:
    home = past_of(origin, ())
    return sum(not need.within_reach(past | home) for need, past in asked)


def _origins(life: Life, archetype: Archetype) -> Iterator[Origin]:
    """Every way to complete the origin, from the likeliest."""
    given, bred = life.origin, life.phenotype is not NORMAL_HUMAN
    homelands = sorted(
        (each for each in AFFILIATIONS if each.realm is not Realm.ORDER),
        key=lambda each: ((each.realm is Realm.CLAN) != bred, each.key != archetype.origin.parent),
    )
    orders = [each for each in AFFILIATIONS if each.realm is Realm.ORDER]
    castes = sorted(
        CASTES, key=lambda each: (not any(bred_for(s.module, each) for s in life.stages), each is not archetype.caste)
    )
    for affiliation in [given.affiliation] if given.affiliation else [*homelands, *orders]:
        for birth in homelands if affiliation in orders and not given.birth_affiliation else [given.birth_affiliation]:
            born = replace(given, affiliation=affiliation, birth_affiliation=birth)
            parts = sorted(born.sub_affiliations, key=lambda each: each is not archetype.origin)
            for part in parts if parts and not given.sub_affiliation else [given.sub_affiliation]:
                for caste in castes if born.realm is Realm.CLAN and not given.caste else [given.caste]:
                    yield replace(born, sub_affiliation=part, caste=caste)


def _schoolings(stages: Sequence[Stage]) -> Iterator[tuple[Stage, ...]]:
    """With a basic and an advanced field more at one school. A new one comes before those that were chosen."""
    taken = [stage.module for stage in stages]
    new = [Stage(each) for each in MODULES if each.stage == SCHOOL and each not in taken]
    place = sum(module.stage < SCHOOL for module in taken)
    lives = [(stages, at) for at, module in enumerate(taken) if module.stage == SCHOOL]
    lives += [((*stages[:place], each, *stages[place:]), place) for each in new if len(stages) < steps.MOST_STAGES]
    for lived, at in lives:
        stage = lived[at]
        courses = stage.module.courses
        basics = [each for each in stage.courses if each.tier == "basic"] or [c for c in courses if c.tier == "basic"]
        for basic in basics:
            for advanced in (each for each in courses if each.tier == "advanced"):
                fields = tuple(each.field for each in courses if each in (basic, advanced, *stage.courses))
                if len(fields) <= MOST_FIELDS:
                    yield (*lived[:at], replace(stage, fields=fields), *lived[at + 1 :])
