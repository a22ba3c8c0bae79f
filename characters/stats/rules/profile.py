"""Scores, levels and trait points, derived from the XP that a character holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from uuid import UUID

from characters.stats.rules import agreed, costs, means
from characters.stats.rules.book import (
    AGING,
    ATTRIBUTES,
    NORMAL_HUMAN,
    SKILLS,
    Birthday,
    Phenotype,
    SkillType,
    TraitType,
)
from characters.stats.rules.house import AGING as AGING_APPLIES
from characters.stats.rules.implant_effects import effects_of
from characters.stats.rules.implants import NO_IMPLANTS, Fitting, Implants, implant_of
from characters.stats.rules.refs import Ref, StatKind
from core.dice.modifiers import Explained, Modifier, explained
from core.places.rules import Conditions
from core.rulebook.catalogue import Catalogue
from core.rulebook.house import HouseRules
from core.spelling import signed

LITERATE_AT = 4


@dataclass(frozen=True, slots=True)
class Holding:
    ref: Ref
    xp: int
    id: UUID | None = None
    specialty: str = ""
    secret: bool = False
    note: str = ""
    effects: str = ""
    fitting: Fitting | None = None  # of an implant


@dataclass(frozen=True, slots=True)
class Attribute:
    key: str
    xp: int
    why: Explained
    score: int
    maximum: int

    @property
    def title(self) -> str:
        return ATTRIBUTES[self.key].title

    @property
    def bought(self) -> int:
        return self.xp // costs.POINT_XP

    @property
    def link(self) -> int:
        return costs.link_modifier(self.score)


@dataclass(frozen=True, slots=True)
class Trait:
    holding: Holding
    bought: int  # whole points paid for
    tp: int  # points in force
    house: HouseRules
    granted_by: str = ""  # a phenotype, age or mutation, for a trait that cost nothing
    cancelled_by: str = ""
    skills: Catalogue[SkillType] = SKILLS  # those that its effects can name

    @property
    def name(self) -> str:
        return self.holding.ref.name

    @property
    def kind(self) -> TraitType:
        return self.holding.ref.as_trait

    @property
    def lines(self) -> tuple[agreed.Line, ...]:
        own = agreed.lines_of(self.holding.ref.key, self.holding.effects)
        return (*self.listed_lines, *own)

    @property
    def listed_lines(self) -> tuple[agreed.Line, ...]:
        """Those that a campaign gives the trait itself."""
        effects = self.kind.effects
        return agreed.lines_of(agreed.MUTATION, effects, self.skills) if effects else ()

    @property
    def effect(self) -> str:
        if self.tp:
            listed = (f"{line.text.removesuffix('.')}." for line in self.listed_lines)
            return " ".join(filter(None, (means.effect_of(self.kind, self.tp, self.house), *listed)))
        if costs.is_zero_grade(self.holding.ref, self.holding.xp):
            return "The lowest grade: a cadet or a recruit."
        return f"Cancelled by {self.cancelled_by}." if self.cancelled_by else "Part paid, so it does nothing yet."


@dataclass(frozen=True, slots=True)
class Skill:
    holding: Holding
    price: Explained  # in percent
    level: int | None

    @property
    def name(self) -> str:
        return self.holding.ref.name

    @property
    def kind(self) -> SkillType:
        return self.holding.ref.as_skill

    def xp_for(self, level: int) -> int:
        return costs.skill_xp(level, self.price.value)

    @property
    def next_level_xp(self) -> int | None:
        """What the next level would cost from here."""
        level = 0 if self.level is None else self.level + 1
        return self.xp_for(level) - self.holding.xp if level <= costs.TOP_SKILL_LEVEL else None


@dataclass(frozen=True, slots=True)
class Aid:
    """A roll modifier from outside a character's traits, such as a toolkit's."""

    name: str
    bonus: agreed.Bonus
    spends: UUID | None = None  # what loses a use when a roll counts it
    replaces_specialty: bool = False


AgreedEffects = tuple[tuple[Trait, agreed.Effect], ...]


@dataclass(frozen=True, slots=True)
class Profile:
    phenotype: Phenotype
    attributes: Mapping[str, Attribute]
    traits: tuple[Trait, ...]
    skills: tuple[Skill, ...]
    in_force: Mapping[str, int]  # by trait key, the points of its strongest instance
    house: HouseRules
    agreed_effects: AgreedEffects
    implants: Implants = NO_IMPLANTS
    decay: int = 0  # the permanent fatigue that neural implants have left
    aids: tuple[Aid, ...] = ()
    aloft_in: Conditions | None = None  # the world of someone with wings

    @property
    def skills_known(self) -> Catalogue[SkillType]:
        return skills_known(self.house, (skill.holding for skill in self.skills))

    def score(self, key: str) -> int:
        return self.attributes[key].score

    def has(self, trait_key: str) -> bool:
        return trait_key in self.in_force

    def tp(self, trait_key: str) -> int:
        return self.in_force.get(trait_key, 0)

    def instances(self, trait_key: str) -> list[Trait]:
        return [trait for trait in self.traits if trait.tp and trait.holding.ref.key == trait_key]

    def skill(self, ref: Ref) -> Skill:
        """The character's skill, which is untrained if they hold no XP in it."""
        for skill in self.skills:
            if skill.holding.ref.same(ref):
                return skill
        ref = ref.at(self.house)
        return Skill(Holding(ref, 0), costs.skill_price(ref.as_skill, self.in_force, self.house), None)


def derive(
    holdings: Sequence[Holding], house: HouseRules, phenotype: Phenotype = NORMAL_HUMAN, age: int = 21
) -> Profile:
    birthdays = [birthday for birthday in AGING if birthday.age <= age] if house[AGING_APPLIES] else []
    if house.homebrew:
        holdings = [each if (ref := each.ref.at(house)) is each.ref else replace(each, ref=ref) for each in holdings]
    held = {kind: [h for h in holdings if h.ref.kind is kind and h.xp] for kind in StatKind}
    known = skills_known(house, held[StatKind.SKILL])
    bought = [_bought(holding, house, known) for holding in held[StatKind.TRAIT]]
    own = [*bought, *_granted(phenotype, birthdays, house)]
    fitted = (implant_of(trait) for trait in bought if trait.tp and _is_implant(trait))
    implants = Implants(tuple(sorted(fitted, key=lambda each: each.name.casefold())))
    effects = _effects(own, implants)
    traits = _cancel_opposed([*own, *_gifts(effects)])
    skills = _skills(held[StatKind.SKILL], _in_force(traits), house)
    if any(s.kind.key == "language" and (s.level or 0) >= LITERATE_AT for s in skills):
        traits = [
            replace(trait, tp=0, cancelled_by="Language") if trait.kind.key == "illiterate" else trait
            for trait in traits
        ]
        skills = _skills(held[StatKind.SKILL], _in_force(traits), house)
    xp = {holding.ref.key: holding.xp for holding in held[StatKind.ATTRIBUTE]}
    attributes = {a.key: _attribute(a.key, xp.get(a.key, 0), phenotype, birthdays, traits, effects) for a in ATTRIBUTES}
    ordered = tuple(sorted(traits, key=lambda trait: (trait.holding.xp < 0, trait.name.casefold(), trait.holding.xp)))
    decay = sum(holding.fitting.decay for holding in holdings if holding.fitting)
    return Profile(phenotype, attributes, ordered, skills, _in_force(traits), house, effects, implants, decay)


def _is_implant(trait: Trait) -> bool:
    return trait.holding.ref.key == agreed.IMPLANT


def _effects(traits: Sequence[Trait], implants: Implants) -> AgreedEffects:
    natural = [trait for trait in traits if trait.tp and not _is_implant(trait)]
    written = ((trait, line.effect) for trait in natural for line in trait.lines if line.effect)
    fitted = effects_of(implants, _in_force(natural)) if implants else ()
    return (*written, *((implant.trait, effect) for implant, effect in fitted))


def _attribute(
    key: str,
    xp: int,
    phenotype: Phenotype,
    birthdays: Iterable[Birthday],
    traits: Iterable[Trait],
    effects: AgreedEffects,
) -> Attribute:
    exceptional = Ref(StatKind.TRAIT, "exceptional-attribute", key)
    maximum = phenotype.maxima[key] + any(trait.tp and trait.holding.ref == exceptional for trait in traits)
    bought, aging_xp = xp // costs.POINT_XP, sum(birthday.xp[key] for birthday in birthdays)
    aged = min((xp + aging_xp) // costs.POINT_XP, max(bought, maximum))
    bred = min(aged + phenotype.modifiers[key], max(aged, maximum))
    shifts = [
        (trait, effect.points)
        for trait, effect in effects
        if isinstance(effect, agreed.Shift) and effect.attribute == key
    ]
    shifted = bred + sum(points for _, points in shifts)
    ceiling = max(bred, maximum) + sum(points for trait, points in shifts if points > 0 and _is_implant(trait))
    why = explained(
        Modifier(f"Bought for {xp:,} XP", bought),
        Modifier(f"Aging, {signed(aging_xp)} XP", aged - bought),
        Modifier(f"{phenotype.name} phenotype", bred - aged),
        *(Modifier(trait.name, points) for trait, points in shifts),
        Modifier(f"Never above {maximum}", min(0, ceiling - shifted)),
        Modifier("Never below 0", max(0, -shifted)),
    )
    return Attribute(key, xp, why, why.value, maximum)


def _bought(holding: Holding, house: HouseRules, skills: Catalogue[SkillType]) -> Trait:
    points = costs.whole_points(holding.xp)
    return Trait(holding, points, costs.tp_in_force(holding.ref, points), house, skills=skills)


def skills_known(house: HouseRules, held: Iterable[Holding]) -> Catalogue[SkillType]:
    """The table's, and any that a character brought from another."""
    listed = house.catalogue(SKILLS)
    brought = tuple(each.ref.as_skill for each in held if not listed.holds(each.ref.key))
    return _with_brought(listed, brought) if brought else listed


@lru_cache(maxsize=64)
def _with_brought(listed: Catalogue[SkillType], brought: tuple[SkillType, ...]) -> Catalogue[SkillType]:
    return listed.amended(brought)


def _granted(phenotype: Phenotype, birthdays: Iterable[Birthday], house: HouseRules) -> Iterable[Trait]:
    sources = {birthday.trait: f"age {birthday.age}" for birthday in birthdays if birthday.trait}
    sources |= dict.fromkeys(phenotype.traits, f"{phenotype.name} phenotype")
    for kind, source in sources.items():
        ref = Ref(StatKind.TRAIT, kind.key).at(house)
        yield Trait(Holding(ref, 0), 0, costs.first_tp(ref), house, granted_by=source)


def _gifts(effects: AgreedEffects) -> Iterable[Trait]:
    """A trait that is granted twice counts once."""
    gifts = {effect: source for source, effect in effects if isinstance(effect, agreed.Gift)}
    for gift, source in gifts.items():
        holding = Holding(gift.trait, 0, secret=source.holding.secret)
        yield Trait(holding, 0, gift.tp or costs.first_tp(gift.trait), source.house, granted_by=source.name)


def _cancel_opposed(traits: list[Trait]) -> list[Trait]:
    """Opposed traits cancel point for point, and what is left must still reach its minimum."""
    for good_at in range(len(traits)):
        for bad_at in range(len(traits)):
            good, bad = traits[good_at], traits[bad_at]
            if good.tp > 0 > bad.tp and good.kind.opposes(bad.kind):
                points = min(good.tp, -bad.tp)
                traits[good_at] = _weakened(good, good.tp - points, bad)
                traits[bad_at] = _weakened(bad, bad.tp + points, good)
    return traits


def _weakened(trait: Trait, points: int, by: Trait) -> Trait:
    return replace(trait, tp=costs.tp_in_force(trait.holding.ref, points), cancelled_by=by.name)


def _in_force(traits: Iterable[Trait]) -> dict[str, int]:
    return {trait.kind.key: trait.tp for trait in sorted(traits, key=lambda trait: abs(trait.tp)) if trait.tp}


def _skills(holdings: Iterable[Holding], traits: Mapping[str, int], house: HouseRules) -> tuple[Skill, ...]:
    priced = ((holding, costs.skill_price(holding.ref.as_skill, traits, house)) for holding in holdings)
    skills = (Skill(holding, price, costs.skill_level(holding.xp, price.value)) for holding, price in priced)
    return tuple(sorted(skills, key=lambda skill: (skill.name.casefold(), -skill.holding.xp)))
