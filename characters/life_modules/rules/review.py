"""Checks a life path against the book. It only ever advises."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from characters.life_modules.rules import closing
from characters.life_modules.rules.book import CAREER, CHILDHOOD, SCHOOL, STAGES, UNIVERSAL
from characters.life_modules.rules.chapters import Chapter, field_facts, past_of
from characters.life_modules.rules.house import LIFE_EVENTS
from characters.life_modules.rules.life import Life, Source
from characters.life_modules.rules.requirements import Candidate, Past, Remedy, Requirement
from characters.stats.rules import costs
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import Ref, StatKind
from core.advice import Advice, breach, choice, note
from core.spelling import listing, number

RULE, PREREQUISITES = "Life path", "Prerequisites"
FLAW_SHARE = 10  # percent of the budget


@dataclass(frozen=True, slots=True)
class Unmet:
    asked_by: str
    requirement: Requirement
    remedy: Remedy | None

    @property
    def text(self) -> str:
        return f"{self.asked_by} needs {self.requirement.text}."


def review(life: Life) -> Iterator[Advice]:
    for chapter in life.chapters:
        yield from chapter_advice(life, chapter)
    if life.by_modules:
        yield from (breach(PREREQUISITES, each.text) for each in unmet(life))
        yield from missing(life)
        yield from opposites(life)
        yield from _sold(life)
    elif life.house[LIFE_EVENTS] == "required" and not life.stages:
        yield breach("Life events", "This campaign rolls a life event for every character.")


def unmet(life: Life, of_everyone: Sequence[Requirement] = ()) -> Iterator[Unmet]:
    returned: Counter[Ref] = Counter()
    for line in life.lines:
        if line.ref and line.source == Source.CLOSING:
            returned[line.ref] -= line.xp
    for name, requirements, past in _demands(life, of_everyone):
        who = Candidate(past, life.profile, returned)
        yield from (Unmet(name, each, each.remedy(who)) for each in requirements if not each.met(who))


def _demands(life: Life, of_everyone: Sequence[Requirement]) -> Iterator[tuple[str, Sequence[Requirement], Past]]:
    yield "This character", (*of_everyone, *UNIVERSAL.requirements), past_of(life.origin, life.stages)
    for chapter in life.chapters[1:]:
        stage = chapter.stage
        yield chapter.title, stage.module.requirements, chapter.past
        for course in stage.courses:
            beside = field_facts([field for field in stage.fields if field is not course.field])
            yield f"The {course.field.name} field", course.requirements, chapter.past | beside


def chapter_advice(life: Life, chapter: Chapter) -> Iterator[Advice]:
    module, title = chapter.stage.module, chapter.title
    if module.stage == SCHOOL:
        yield from _schooling(chapter)
    if (
        module.stage in (SCHOOL, CAREER)
        and not module.repeatable
        and (chapter.repeated or f"after {module.key}" in chapter.past)
    ):
        yield breach(RULE, f"{module.family} can be taken only once.")
    if waiting := len(life.open_offers(chapter.offers)):
        yield choice(RULE, f"{title}: make {waiting} more choice{'s' * (waiting > 1)}.")
    yield from _picks(life, chapter)
    for pool in chapter.pools:
        what = "free XP" if pool is chapter.pool else "XP from its event"
        if left := life.left_in(pool):
            yield (choice if left > 0 else breach)(RULE, f"{title}: place {number(left)} {what}.")
        if any(abs(xp) > life.room_in(pool, ref) for ref, xp in life.placed(pool.slot)):
            yield breach(RULE, f"{title}: the {what} go {pool.rules}.")
    policy = life.house[LIFE_EVENTS]
    if chapter.event and policy == "off":
        yield breach("Life events", "This campaign does not use life events.")
    if policy == "required" and module is not UNIVERSAL and not chapter.event:
        yield breach("Life events", f"{title}: roll its life event.")


def _schooling(chapter: Chapter) -> Iterator[Advice]:
    tiers = Counter(course.tier for course in chapter.stage.courses)
    if not tiers:
        yield choice(RULE, f"{chapter.title}: choose its fields.")
    elif tiers["basic"] != 1:
        yield breach(RULE, f"{chapter.title} gives exactly one basic field.")
    if tiers["special"] and not tiers["advanced"]:
        yield breach(RULE, f"{chapter.title}: a special field needs an advanced one.")
    for field in chapter.stage.fields:
        if field.key != field.category and f"field {field.key}" in chapter.past:
            yield breach(RULE, f"The {field.name} field is taken twice.")


def _picks(life: Life, chapter: Chapter) -> Iterator[Advice]:
    """Picks may repeat or stray only where the character has too few field skills for them."""
    groups = defaultdict(list)
    for offer in chapter.offers:
        groups[offer.group or offer.slot].append(offer)
    for offers in (each for each in groups.values() if not each[0].fixed):
        chosen = [ref for offer in offers for ref, _ in life.placed(offer.slot)]
        limit = life.field_skills if offers[0].from_fields else []
        if limit and (strays := [ref.name for ref in chosen if not any(skill.covers(ref) for skill in limit)]):
            yield breach(RULE, f"{chapter.title}: {listing(strays)} should be among the skills of your fields.")
        if len({ref.identity for ref in chosen}) < min(len(chosen), len(limit) or len(chosen)):
            yield breach(RULE, f"{chapter.title}: its {len(offers)} picks of {offers[0].xp} XP go to different stats.")


def missing(life: Life) -> Iterator[Advice]:
    if not life.origin.affiliation:
        yield breach(RULE, "Choose an affiliation.")
    taken = {stage.module.stage for stage in life.stages}
    yield from (breach(RULE, f"Choose a module for {STAGES[n].lower()}.") for n in CHILDHOOD if n not in taken)
    if taken.issuperset(CHILDHOOD) and not closing.is_whole(life):
        yield choice(RULE, "Close the path, to net opposed traits and get back the XP between levels.")


def opposites(life: Life) -> Iterator[Advice]:
    for good, bad in closing.opposed_pairs(life):
        yield note("Opposed traits", f"{good.ref.name} and {bad.ref.name} cancel each other.")


def _sold(life: Life) -> Iterator[Advice]:
    """Whole levels that modules gave cannot be sold, and flaws can add only so much to the budget."""
    bought: Counter[object] = Counter()
    for line in life.lines:
        bought[line.stat] += line.xp if line.source == Source.BOUGHT else 0
    sold, from_flaws = [], 0
    for held in life.holdings:
        given = held.xp - bought[held.id or held.ref.identity]
        if held.xp < given:
            from_flaws += max(0, min(given, 0) - held.xp) if held.ref.kind is StatKind.TRAIT else 0
            sold += [held.ref.name] if _level(life, held, held.xp) < _level(life, held, given) else []
    if sold:
        yield breach(RULE, f"What the modules gave cannot be sold back: {listing(sorted(sold))}.")
    if from_flaws > (most := flaw_allowance(life)):
        yield breach(RULE, f"Extra flaws bring in {from_flaws:,} XP, and may bring {most:,}: a tenth of the budget.")


def flaw_allowance(life: Life) -> int:
    return life.budget * FLAW_SHARE // 100


def _level(life: Life, held: Holding, xp: int) -> int:
    if held.ref.kind is StatKind.SKILL:
        level = costs.skill_level(xp, life.profile.skill(held.ref).price.value)
        return -1 if level is None else level
    points = max(0, costs.whole_points(xp))
    return points if held.ref.kind is StatKind.ATTRIBUTE else costs.tp_in_force(held.ref, points)
