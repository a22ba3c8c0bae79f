"""The steps of a life path. Each gives a new life whose XP lines agree with its stages and choices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from characters.life_modules.rules.book import CHILDHOOD, MOST_FIELDS, LifeModule
from characters.life_modules.rules.chapters import Chapter, Stage
from characters.life_modules.rules.life import Life, Line, Source
from characters.life_modules.rules.offers import Offer, Pool
from characters.stats.rules.refs import Field, Ref
from core.errors import Invalid
from core.rulebook import names
from core.spelling import listing, number

MOST_STAGES = 20
END_OF_CHILDHOOD = 16
PLANNED = (Source.MODULE, Source.EVENT, Source.PRICE, Source.UNPLACED)


def settled(life: Life) -> Life:
    """Add the fixed awards that are due and drop what is due no more. Choices stay as long as their award does."""
    while (after := _settle_once(life)).lines != life.lines:  # an award can follow from one that has just gone
        life = after
    return life


def _settle_once(life: Life) -> Life:
    due = [line for offer in life.origin_offers for line in _awarded(life, offer, Source.AFFILIATION)]
    for chapter in life.chapters:
        due += (line for offer in chapter.offers for line in _awarded(life, offer, Source.MODULE))
        due += (line for pool in chapter.pools for line in _fitting(life, pool))
        due += _accounts(life, chapter)
    planned = (*PLANNED, Source.AFFILIATION) if life.by_modules else PLANNED
    return replace(life, lines=(*due, *(line for line in life.lines if line.source not in planned)))


def _awarded(life: Life, offer: Offer, source: Source) -> list[Line]:
    return life.by_slot.get(offer.slot) or (
        [life.line(source, offer.slot, offer.fixed, offer.xp)] if offer.fixed else []
    )


def _fitting(life: Life, pool: Pool) -> Iterator[Line]:
    """An event's pool shrinks or changes sign with its modifiers."""
    left = abs(pool.xp)
    for line in life.by_slot.get(pool.slot, ()):
        if size := min(max(line.xp * pool.sign, 0), left):
            left -= size
            yield replace(line, xp=size * pool.sign)


def _accounts(life: Life, chapter: Chapter) -> Iterator[Line]:
    """With these, a chapter's lines add up to its price. A flaw that is still to be chosen pays nothing yet."""
    given = sum(offer.xp for offer in chapter.offers) + (chapter.pool.xp if chapter.pool else 0)
    waiting = life.open_offers(chapter.offers)
    unpaired = sum(offer.xp for offer in waiting if offer.paired_with)
    amounts = {
        Source.PRICE: chapter.price.value - given + unpaired,
        Source.UNPLACED: sum(max(offer.xp, 0) for offer in waiting)
        - unpaired
        + (life.left_in(chapter.pool) if chapter.pool else 0),
    }
    for source, xp in amounts.items():
        slot = f"{chapter.stage.key}:{source}"
        if xp:
            yield replace(life.by_slot.get(slot, [Line(source, slot, xp)])[0], xp=xp)


def with_stages(life: Life, stages: Iterable[Stage]) -> Life:
    """The age follows the years that they take, and keeps any that the player added."""
    ordered = tuple(sorted(stages, key=lambda stage: stage.module.stage))
    if len(ordered) > MOST_STAGES:
        raise Invalid(f"A life can have at most {MOST_STAGES} modules.", field="module")
    older = age_after(ordered) - age_after(life.stages)
    return settled(replace(life, stages=ordered, age=max(1, life.age + older)))


def age_after(stages: Sequence[Stage]) -> int:
    """Rounded down. A childhood that is not yet chosen still takes its time."""
    child, adult = (sum(s.years for s in stages if (s.module.stage in CHILDHOOD) == young) for young in (True, False))
    return int(max(child, END_OF_CHILDHOOD) + adult)


def take(life: Life, module: LifeModule, instead_of: Stage | None = None) -> Life:
    """A childhood replaces the one of its stage. Whatever is replaced hands on its event roll, and its fields."""
    if module.stage in CHILDHOOD:
        instead_of = next((stage for stage in life.stages if stage.module.stage == module.stage), None)
    if instead_of and instead_of.module is module:
        return life
    turn = 1 + max((stage.turn for stage in life.stages if stage.module is module), default=0)
    if instead_of is None:
        basics = [course.field for course in module.courses if course.tier == "basic"]
        return with_stages(life, [*life.stages, Stage(module, turn, tuple(basics) if len(basics) == 1 else ())])
    fields = tuple(field for field in instead_of.fields if module.course(field))
    return swap(life, instead_of, Stage(module, turn, fields, instead_of.roll))


def swap(life: Life, old: Stage, new: Stage) -> Life:
    return with_stages(life, (new if stage.key == old.key else stage for stage in life.stages))


def leave(life: Life, stage: Stage) -> Life:
    return with_stages(life, (each for each in life.stages if each.key != stage.key))


def enrol(life: Life, stage: Stage, fields: Sequence[Field]) -> Life:
    module = stage.module
    for field in fields:
        if not module.course(field):
            raise Invalid(f"{module.title} does not teach the {field.name} field.", field="fields")
    taken = tuple(course.field for course in module.courses if course.field in fields)
    if len(taken) > MOST_FIELDS:
        raise Invalid(f"A school gives at most {MOST_FIELDS} fields. Drop one first.", field="fields")
    return swap(life, stage, replace(stage, fields=taken))


def stage_of(life: Life, key: str, field: str = "stage") -> Stage:
    """By its key, or by the module's name."""
    for stage in life.stages:
        if key == stage.key or names.fold(key) in (names.fold(stage.module.name), names.fold(stage.module.title)):
            return stage
    taken = listing([stage.module.title for stage in life.stages]) or "none yet"
    raise Invalid(f"“{key}” is not among this character's modules ({taken}).", field=field)


def offers_of(life: Life) -> dict[str, Offer]:
    everything = (*life.origin_offers, *(offer for chapter in life.chapters for offer in chapter.offers))
    return {offer.slot: offer for offer in everything if not offer.fixed}


def place(life: Life, choices: Mapping[str, Ref | None]) -> Life:
    """Put open awards on stats, by slot. None takes one back."""
    offers, from_origin = offers_of(life), {offer.slot for offer in life.origin_offers}
    life = life.without(line for line in life.lines if line.slot in choices)
    lines = (
        life.line(Source.AFFILIATION if slot in from_origin else Source.MODULE, slot, ref, offers[slot].xp)
        for slot, ref in choices.items()
        if ref
    )
    return settled(life.adding(*lines))


def allot(life: Life, pool: Pool, ref: Ref, size: int | None = None) -> Life:
    """Set how much of a pool lies on a stat: by default, as much as may."""
    ref = life.holding(ref).ref
    if ref.kind not in pool.kinds:
        raise Invalid(f"These XP are {pool.rules}.", field="target")
    room = life.room_in(pool, ref)
    if size is None and not room:
        reason = f"They go {pool.rules}." if life.left_in(pool) else "All of them are placed."
        raise Invalid(f"None of these XP can go to {ref.name}. {reason}", field="target")
    life = life.without(line for line in life.by_slot.get(pool.slot, ()) if line.ref and line.ref.same(ref))
    if (size or 0) > (left := abs(life.left_in(pool))):
        raise Invalid(f"Only {number(left)} of these XP are left for {ref.name}.", field="xp")
    source = Source.EVENT if pool.slot.endswith(":event") else Source.MODULE
    return settled(life.adding(life.line(source, pool.slot, ref, (room if size is None else size) * pool.sign)))
