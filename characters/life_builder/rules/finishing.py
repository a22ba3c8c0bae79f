"""“Finish it for me”: from any point to a legal character, keeping every choice that was already made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from characters.building.rules.house import ALLOWED_PHENOTYPES
from characters.life_builder.rules import filling, fitting, fixes, spending
from characters.life_builder.rules.archetypes import ARCHETYPES, Archetype
from characters.life_builder.rules.options import Option, options
from characters.life_modules.rules import closing, steps
from characters.life_modules.rules.book import CAREER, CHILDHOOD, MOST_FIELDS, SCHOOL, LifeModule
from characters.life_modules.rules.chapters import Stage, field_facts
from characters.life_modules.rules.house import LIFE_EVENTS
from characters.life_modules.rules.life import Life
from characters.life_modules.rules.requirements import Bred
from characters.life_modules.rules.review import review
from characters.stats.rules import mechless
from characters.stats.rules.book import NORMAL_HUMAN
from characters.stats.rules.costs import POINT_XP
from core.advice import Kind

Luck = Callable[[int], int]
"""The event roll for the stage at a place in the life. Asked twice, it answers the same."""


@dataclass(frozen=True, slots=True)
class Ambition:
    last_stage: int
    frugal: bool  # the cheapest childhood and the fewest fields, in place of the archetype's


AMBITIONS = (Ambition(CAREER, False), Ambition(SCHOOL, False), Ambition(SCHOOL, True), Ambition(CHILDHOOD[-1], True))
# What is kept back from modules, so that no attribute need stay feeble.
DECENT_SCORE = 2


def finish(life: Life, archetypes: Sequence[Archetype], luck: Luck) -> Life:
    """The fullest life that is legal and that the budget pays for, or else the one that comes nearest."""
    start, tried = fitting.with_origin(life, archetypes[0]), []
    if fitting.bars(start) and fitting.bars(_with_stages(start, archetypes, AMBITIONS[0])):
        start = fitting.with_schooling(start)
    for ambition in AMBITIONS:
        lived = _with_events(_with_stages(start, archetypes, ambition), luck)
        closed = closing.close(closing.close_again(life, filling.fill(lived, archetypes)))
        tried.append(closing.close(fixes.fix_all(spending.within_caps(closed))[0]))
        if _shortcomings(tried[-1]) == (0, 0):
            break
    return spending.spend(spending.borrow(min(tried, key=_shortcomings)), archetypes)


def likeliest(life: Life) -> Archetype:
    """The archetype that best fits the modules taken so far. With none to go by, a MechWarrior, or else infantry."""
    usual = "infantry" if life.house[mechless.MECHLESS] else "mechwarrior"

    def fit(archetype: Archetype) -> tuple[int, bool]:
        modules = sum(s.module in archetype.guidance[s.module.stage].suggested(clan_born=True) for s in life.stages)
        fields = sum(field in archetype.fields for stage in life.stages for field in stage.fields)
        return modules + fields + (archetype.caste is life.origin.caste), archetype.key == usual

    return max(ARCHETYPES, key=fit)


def _shortcomings(life: Life) -> tuple[int, int]:
    wanting = sum(max(0, DECENT_SCORE - each.score) * POINT_XP for each in life.profile.attributes.values())
    return sum(advice.kind is Kind.BREACH for advice in review(life)), max(0, wanting - life.unspent)


def _with_stages(life: Life, archetypes: Sequence[Archetype], ambition: Ambition) -> Life:
    for number in range(1, CAREER + 1):
        taken = {stage.module.stage for stage in life.stages}
        trained = any(stage.module.trains for stage in life.stages)
        optional = number not in CHILDHOOD
        skipped = optional and (number > ambition.last_stage or (number == SCHOOL and trained))
        if number not in taken and not skipped:
            open_ones = [each for each in options(life, number, archetypes) if _fits(life, each, optional=optional)]
            if open_ones:
                life = steps.take(life, min(open_ones, key=lambda each: _rank(life, each, ambition)).module)
        for stage in life.stages if number == SCHOOL else ():
            life = _with_fields(life, stage, archetypes, ambition) if stage.module.courses else life
    return life


def _fits(life: Life, option: Option, *, optional: bool) -> bool:
    """Open to the character, and no bar to a module that they have already chosen for later."""
    module = option.module
    if option.barred or module.school == "officer" or (optional and not option.suggested_by):
        return False
    bred = _phenotypes(module)
    allowed = life.house[ALLOWED_PHENOTYPES] if life.phenotype is NORMAL_HUMAN else [life.phenotype.key]
    phenotypes = bred.intersection(allowed, *filter(None, (_phenotypes(stage.module) for stage in life.stages)))
    if bred and not (phenotypes and life.origin.caste and life.origin.caste.warrior):
        return False
    comes_last = all(stage.module.stage < module.stage for stage in life.stages)
    return comes_last or fitting.bars(steps.take(life, module)) <= fitting.bars(life)


def _phenotypes(module: LifeModule) -> set[str]:
    ways = (way for each in module.requirements for way in each.ways)
    return {condition.phenotype.key for way in ways for condition in way if isinstance(condition, Bred)}


def _rank(life: Life, option: Option, ambition: Ambition) -> tuple[bool, bool, int]:
    module, caste = option.module, life.origin.caste
    trueborn = any(_phenotypes(stage.module) for stage in life.stages) or life.phenotype is not NORMAL_HUMAN
    price = module.cost + 2 * POINT_XP * len(option.needs)
    return (
        trueborn and not _phenotypes(module),
        not fitting.bred_for(module, caste),
        price if ambition.frugal or not option.suggested_by else 0,
    )


def _with_fields(life: Life, stage: Stage, archetypes: Sequence[Archetype], ambition: Ambition) -> Life:
    """A basic field, and unless the player has chosen beyond that, the archetype's advanced one."""
    chapter = next(each for each in life.chapters if each.stage.key == stage.key)
    liked = [field for each in archetypes for field in each.fields if not mechless.field_objection(field, life.house)]
    fields = list(stage.fields)
    for tier in ("basic",) if ambition.frugal else ("basic", "advanced"):
        past = chapter.past | field_facts(fields)
        courses = [
            course
            for course in stage.module.courses
            if course.tier == tier
            and f"field {course.field.key}" not in chapter.past
            and all(need.within_reach(past) for need in course.requirements)
            and (tier == "basic" or course.field in liked)
        ]
        if courses and not any(course.tier == tier for course in stage.courses) and len(fields) < MOST_FIELDS:
            fields.append(min(courses, key=lambda c: liked.index(c.field) if c.field in liked else len(liked)).field)
    return steps.enrol(life, stage, fields)


def _with_events(life: Life, luck: Luck) -> Life:
    if life.house[LIFE_EVENTS] != "required":
        return life
    return steps.with_stages(life, (replace(s, roll=s.roll or luck(place)) for place, s in enumerate(life.stages)))
