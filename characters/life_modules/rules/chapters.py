"""What each stage of a life gives and costs, given those before it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from characters.affiliations.rules import Origin
from characters.life_modules.rules import events
from characters.life_modules.rules.book import CAREER, FIELD_XP, UNIVERSAL, Course, LifeModule
from characters.life_modules.rules.house import EVENT_MODIFIERS, FIELD_COST
from characters.life_modules.rules.offers import Offer, Pool
from characters.life_modules.rules.requirements import Past
from characters.stats.rules import mechless
from characters.stats.rules.refs import OWN, Field, Ref, StatKind
from core.dice.modifiers import Explained, Modifier, Modifiers, explained
from core.rulebook.house import HouseRules
from core.rulebook.names import slug

TONGUE_SLOT = next(f"{UNIVERSAL.key}:{o.slot}" for o in UNIVERSAL.offers if o.options[0].subject == OWN)


@dataclass(frozen=True, slots=True)
class Stage:
    """A module as one character took it."""

    module: LifeModule
    turn: int = 1  # tells two takings of one module apart, and stays when the other goes
    fields: tuple[Field, ...] = ()
    roll: int | None = None

    @property
    def key(self) -> str:
        return self.module.key + (f"~{self.turn}" if self.turn > 1 else "")

    @property
    def summary(self) -> str:
        return self.module.title + (f" ({', '.join(field.name for field in self.fields)})" if self.fields else "")

    @property
    def courses(self) -> list[Course]:
        return [course for course in self.module.courses if course.field in self.fields]

    @property
    def years(self) -> Decimal:
        return self.module.years + sum((course.years for course in self.courses), Decimal())


@dataclass(frozen=True, slots=True)
class Chapter:
    stage: Stage
    past: Past  # before it
    repeated: bool
    price: Explained
    offers: tuple[Offer, ...]
    pool: Pool | None
    event_modifiers: Modifiers
    event: events.Event | None

    @property
    def title(self) -> str:
        return self.stage.module.title

    @property
    def pools(self) -> list[Pool]:
        return [pool for pool in (self.pool, self.event.pool if self.event else None) if pool and pool.xp]


def past_of(origin: Origin, stages: Sequence[Stage]) -> Past:
    facts = {f"from {module.key}" for module in origin.modules if module is not origin.caste}
    facts |= {f"from {slug(origin.realm)}"} if origin.realm else set()
    caste = {f"from {origin.caste.key}", *(["from warrior"] if origin.caste.warrior else [])} if origin.caste else set()
    for stage in stages:
        module = stage.module
        facts |= {f"after {module.key}", f"after {slug(module.family)}", *field_facts((*stage.fields, *module.trains))}
        if any(course.tier == "advanced" for course in stage.courses):
            facts.add(f"trained {module.school}")
        caste = {f"from {module.new_caste}"} if module.new_caste else caste
    return frozenset(facts | caste)


def field_facts(fields: Sequence[Field]) -> set[str]:
    return {f"field {name}" for field in fields for name in (field.key, field.category)}


def chapters_of(
    origin: Origin, stages: Sequence[Stage], chosen: Mapping[str, Ref], house: HouseRules, budget: int
) -> Iterator[Chapter]:
    """`chosen` has the stat on which each slot's XP lies, since some awards follow from others."""
    tongue = origin.language or (chosen[TONGUE_SLOT].subject if TONGUE_SLOT in chosen else "")
    for place, stage in enumerate(stages):
        module, earlier = stage.module, stages[:place]
        past = past_of(origin, earlier)
        repeated = module.stage == CAREER and f"after {slug(module.family)}" in past
        own = {"language": origin.language if module is UNIVERSAL else tongue}
        offers = [_made_own(_allowed(offer, house), own, origin.culture) for offer in _offers(stage, past, repeated)]
        offers += [flaw for offer in offers for flaw in _paired(offer, chosen.get(offer.slot))]
        pool = module.pool if module.pool_on_repeat or not repeated else None
        in_stage = sum(each.module.stage == module.stage for each in earlier)
        luck = events.modifiers_for(module, origin, in_stage, budget) if house[EVENT_MODIFIERS] else ()
        fields = (Modifier(f"{field.name} field", len(field.lessons) * house[FIELD_COST]) for field in stage.fields)
        yield Chapter(
            stage=stage,
            past=past,
            repeated=repeated,
            price=explained(Modifier(module.title, module.cost), *fields),
            offers=tuple(offers),
            pool=replace(pool, slot=f"{stage.key}:{pool.slot}") if pool else None,
            event_modifiers=luck,
            event=events.event_for(stage.roll, luck, module.stage, budget, f"{stage.key}:event")
            if stage.roll
            else None,
        )


def _offers(stage: Stage, past: Past, repeated: bool) -> Iterator[Offer]:
    """A repeated career gives only its skills."""
    for offer in stage.module.offers:
        given = {
            "": offer.is_for_skills or not repeated,
            "repeated": repeated,
            "unprepared": past.isdisjoint(stage.module.prepared_by),
        }
        if given[offer.when]:
            yield replace(offer, slot=f"{stage.key}:{offer.slot}", group=offer.group and f"{stage.key}:{offer.group}")
    for field in stage.fields:
        for number, lesson in enumerate(field.lessons, 1):
            yield Offer(f"{stage.key}/{field.key}:{number}", FIELD_XP, lesson, ())


def _allowed(offer: Offer, house: HouseRules) -> Offer:
    """A 'Mech skill becomes a free choice. The slot stays, so switching the rule moves nobody's XP."""
    if house[mechless.MECHLESS] and offer.fixed and mechless.bans(offer.fixed, house):
        return replace(offer, options=(), kinds=(StatKind.SKILL,), instead_of=offer.fixed)
    return offer


def _made_own(offer: Offer, by_skill: Mapping[str, str], culture: str) -> Offer:
    """The subject is part of the slot, so that another origin moves the XP. With none, it is the player's choice."""
    if len(offer.options) != 1 or offer.options[0].subject != OWN:
        return offer
    ref = offer.options[0]
    subject = by_skill.get(ref.key, culture)
    return replace(offer, slot=_marked(offer.slot, subject), options=(Ref(ref.kind, ref.key, subject),))


def _paired(offer: Offer, choice: Ref | None) -> Iterator[Offer]:
    for option, flaw in zip(offer.options, offer.paired_with, strict=False):
        if choice and option.key == choice.key:
            yield Offer(_marked(offer.slot, flaw.key), -offer.xp, (flaw,), ())
            return


def _marked(slot: str, word: str) -> str:
    return f"{slot}@{slug(word)[:24]}" if word else slot
