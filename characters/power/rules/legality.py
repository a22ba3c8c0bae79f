"""Checks an NPC against its template, however it came to be as it is. It only ever advises."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from characters.abilities.rules.book import AbilityType, Category, Held
from characters.building.rules.review import attribute_limits
from characters.power.rules.book import (
    DARK_FLAW,
    SUGGESTED_GRADE,
    TRAIT_KINDS,
    USUAL_LEVEL,
    Charter,
    Flaws,
    PowerTemplate,
    Rating,
    Slot,
)
from characters.standing.rules.background import RANK, TITLE
from characters.standing.rules.peerage import TP_OVER_RANK
from characters.stats.rules import costs, refs
from characters.stats.rules.book import SKILLS, TRAITS
from characters.stats.rules.profile import Profile, Trait
from characters.stats.rules.refs import OWN, Field, Ref
from core.advice import Advice, breach, note
from core.dice.modifiers import Modifier, Modifiers, nonzero, total
from core.spelling import listing, signed

# The ordinary rules that a template sets aside. Its Property comes free, its abilities need only suit it,
# and it has no XP to save up towards a trait.
WAIVED = ("Property", "Trait levels", "Ability prerequisites", "Ability places")
PROTOCOL, STREETWISE, LANGUAGE, PERCEPTION = map(refs.skill, ("Protocol", "Streetwise", "Language", "Perception"))
# For the abilities whose prerequisites name no skill. Our own reading of what each category is relevant to.
RELEVANT_TO = {
    Category.GUNNERY: (refs.skill("Gunnery"),),
    Category.PILOTING: (refs.skill("Piloting/'Mech"),),
    Category.MISCELLANEOUS: tuple(map(refs.skill, ("Leadership", "Tactics", "Strategy", "Small Arms", "Acting"))),
    Category.INFANTRY: (refs.skill("Tactics/Infantry"),),
}


@dataclass(frozen=True, slots=True)
class Tally:
    name: str
    used: Modifiers
    allowed: Modifiers

    @property
    def spent(self) -> int:
        return total(self.used)

    @property
    def limit(self) -> int:
        return total(self.allowed)


def tallies(charter: Charter, profile: Profile, abilities: Sequence[Held]) -> tuple[Tally, Tally, Tally]:
    template, level = charter.template, charter.level
    return (
        Tally(
            "Attribute points",
            tuple(Modifier(each.key, each.bought) for each in profile.attributes.values()),
            (Modifier(template.name, template.attribute_base), Modifier(f"Level {level}", level)),
        ),
        Tally(
            "Trait points",
            tuple(Modifier(each.name, each.bought) for each in paid_traits(template, profile)),
            (
                Modifier(f"{template.points_per_level} × level {level}", template.points_per_level * level),
                *nonzero(Modifier("Legendary main field", -template.legendary_tp * charter.legendary)),
            ),
        ),
        Tally(
            "Special abilities",
            tuple(Modifier(each.name, 1) for each in abilities),
            (Modifier(f"Level {level}, less 7", charter.abilities),),
        ),
    )


def check(charter: Charter, profile: Profile, abilities: Sequence[Held] = ()) -> list[Advice]:
    points, traits, special = tallies(charter, profile, abilities)
    return [
        *_attributes(charter.template, profile, points),
        *attribute_limits(profile),
        *_traits(charter.template, profile, traits),
        *_flaws(charter.template, profile),
        *(_training(charter, profile) if charter.training else ()),
        *_abilities(profile, abilities, special),
        *_standing(profile),
        *filter(None, [below_the_usual(charter.level)]),
    ]


def below_the_usual(level: int) -> Advice | None:
    text = f"The templates are meant for levels 8 to 10. Level {level} gets fewer points and no special ability."
    return note("Level", text) if level < USUAL_LEVEL else None


def paid_traits(template: PowerTemplate, profile: Profile) -> list[Trait]:
    """All but the strongest of each trait that is free."""
    bought = sorted((each for each in profile.traits if each.bought), key=lambda each: -abs(each.bought))
    strongest = {each.kind.key: each for each in reversed(bought) if each.kind.key in template.free_traits}
    free = [each for each in bought if each in strongest.values()]
    return [each for each in bought if each not in (free[:1] if template.only_one_free else free)]


def lessons_of(field: Field) -> list[tuple[Ref, ...]]:
    """Each lesson's options, with those that leave no choice first."""
    lessons = [tuple(map(_for_anyone, each)) for each in field.lessons]
    return sorted(lessons, key=lambda options: len(options) > 1 or options[0].is_open)


def _for_anyone(option: Ref) -> Ref:
    """Any people's Protocol will do for one's own."""
    return replace(option, subject="") if option.subject == OWN else option


def teaches(field: Field, skill: Ref) -> bool:
    return any(
        _for_anyone(option).covers(skill) for lesson in field.lessons for option in lesson if option.key == skill.key
    )


def outside_rating(template: PowerTemplate, skill: Ref) -> Rating:
    """For a skill that is in none of the fields."""
    return template.charisma_skills if "CHA" in skill.as_skill.basic.links else template.other_skills


def fit_of(kind: AbilityType, skills: Iterable[Ref]) -> list[bool]:
    """For each skill that the ability works with, whether it is among these."""
    known, needs = list(skills), [need.options for need in kind.skills] or [RELEVANT_TO[kind.category]]
    return [any(option.covers(skill) for option in options for skill in known) for options in needs]


def _attributes(template: PowerTemplate, profile: Profile, points: Tally) -> Iterator[Advice]:
    if points.spent != points.limit:
        yield breach("Template attributes", f"They add up to {points.spent}, and must make exactly {points.limit}.")
    # As assigned, so that old age cannot break the template.
    scores = {key: each.bought + profile.phenotype.modifiers[key] for key, each in profile.attributes.items()}
    low = [key for key, score in scores.items() if score < template.minimum and key not in template.exempt]
    if low and not 0 < template.exempt_at_edge <= scores["EDG"]:
        unless = f", unless EDG is {template.exempt_at_edge} or more" if template.exempt_at_edge else ""
        yield breach("Template attributes", f"{listing(low)} must be at least {template.minimum}{unless}.")


def _traits(template: PowerTemplate, profile: Profile, points: Tally) -> Iterator[Advice]:
    if points.spent > points.limit:
        yield breach("Template traits", f"They come to {points.spent} TP, and the template allows {points.limit}.")
    for trait in profile.traits:
        if trait.bought != costs.tp_in_force(trait.holding.ref, trait.bought):
            yield breach("Template traits", f"{trait.name} has no level of {signed(trait.bought)} TP.")
    for kind, count in Counter(template.needs).items():
        if sum(profile.tp(key) > 0 for key in TRAIT_KINDS[kind]) < count:
            examples = listing([TRAITS[key].name for key in TRAIT_KINDS[kind][:3]], "or")
            wanted = f"{count} {kind} traits" if count > 1 else f"a {kind} trait"
            yield note("Template traits", f"A {template.name} should have {wanted}, such as {examples}.")


def _flaws(template: PowerTemplate, profile: Profile) -> Iterator[Advice]:
    flaws = [each for each in paid_traits(template, profile) if each.tp < 0]
    for flaw in flaws:
        key = flaw.kind.key
        if template.worst_flaw and flaw.tp < template.worst_flaw and not _excused(template.flaws, key, profile):
            yield breach("Template flaws", f"{flaw.name} is worse than {signed(template.worst_flaw)} TP.")
        if template.flaws is Flaws.PRESENTABLE and key in TRAIT_KINDS["unpresentable"]:
            yield breach("Template flaws", f"{flaw.name} hinders a {template.name}'s mind or manner.")
    if template.flaws is Flaws.HAUNTED:
        if not profile.has("in-for-life"):
            yield breach("Template flaws", f"A {template.name} is In For Life.")
        if not any(flaw.tp <= DARK_FLAW for flaw in flaws):
            yield breach("Template flaws", f"A {template.name} needs a flaw of {signed(DARK_FLAW)} TP or worse.")


def _excused(rule: Flaws, key: str, profile: Profile) -> bool:
    if rule is Flaws.OFFSET:
        return key in TRAIT_KINDS["replaceable"] and profile.has("implant-prosthetic")
    return rule is Flaws.ABLE_BODIED and key not in TRAIT_KINDS["physical"]


def _training(charter: Charter, profile: Profile) -> Iterator[Advice]:
    levels = {each.holding.ref: each.level for each in profile.skills if each.level is not None}
    if charter.exchanged and (street := profile.skill(STREETWISE.about(charter.exchanged))).level is not None:
        if not any(map(PROTOCOL.covers, levels)):
            yield breach("Template skills", "Only one of several Protocol skills can become Streetwise.")
        levels[PROTOCOL.about(charter.exchanged)] = street.level
    yield from _slots(charter)
    for slot, field in charter.filled:
        yield from _shortfalls(slot, field, levels, profile)
    for skill in (PERCEPTION, LANGUAGE, PROTOCOL):
        if profile.house.catalogue(SKILLS).get(skill.key) and not any(map(skill.covers, levels)):
            yield note("Template skills", f"Everyone of this standing has {skill.base_name}.")
    yield from _excesses(charter, levels)


def _slots(charter: Charter) -> Iterator[Advice]:
    for slot in charter.slots:
        field = charter.training.get(slot.key)
        if field is None and not slot.optional:
            yield breach("Template fields", f"{slot.name} is still to be chosen.")
        elif field and field not in slot.options:
            yield breach("Template fields", f"{field.name} is not a {charter.template.name}'s {slot.name.lower()}.")
    for name, count in Counter(field.name for _, field in charter.filled).items():
        if count > 1:
            yield breach("Template fields", f"{name} is taken {count} times.")
    optional = [field.key for slot, field in charter.filled if slot.optional]
    if optional and "officer" not in optional:
        yield breach("Template fields", f"One of a {charter.template.name}'s military fields must be Officer.")


def _shortfalls(slot: Slot, field: Field, levels: Mapping[Ref, int], profile: Profile) -> Iterator[Advice]:
    """Each lesson takes the best skill that fits it and that no other lesson took."""
    rating, left, met, short = slot.lowest, dict(levels), [], []
    for options in lessons_of(field):
        if not profile.house.catalogue(SKILLS).get(options[0].key):  # banned
            continue
        fitting = [skill for skill in left if any(option.covers(skill) for option in options)]
        level = left.pop(max(fitting, key=left.__getitem__)) if fitting else -1
        met.append(level)
        if level < rating.related:
            short.append(options[0].name)
    if short:
        yield breach("Template skills", f"{rating.name} {field.name} needs {listing(short)} at +{rating.related}.")
    elif met and max(met) < rating.primary:
        yield breach("Template skills", f"{rating.name} {field.name} needs one skill at +{rating.primary}.")


def _excesses(charter: Charter, levels: Mapping[Ref, int]) -> Iterator[Advice]:
    """A skill above every related level must be the primary of a field, and each field has only one."""
    claims: dict[Ref, set[str]] = {}
    for skill, level in levels.items():
        if charter.exchanged and skill.same(STREETWISE.about(charter.exchanged)):
            continue  # it is judged as the Protocol that it was
        fields = [(slot.highest, field) for slot, field in charter.filled if teaches(field, skill)]
        if level <= max([outside_rating(charter.template, skill).primary, *(each.related for each, _ in fields)]):
            continue
        if able := {field.name for rating, field in fields if level <= rating.primary}:
            claims[skill] = able
        else:
            yield breach("Template skills", f"{skill.name} +{level} is more than any field of theirs gives.")
    for shared in {frozenset(each) for each in claims.values()}:
        if len(rivals := [skill.name for skill, fields in claims.items() if fields <= shared]) > len(shared):
            text = f"A field has one primary skill, but {listing(rivals)} stand that high in {listing(sorted(shared))}."
            yield breach("Template skills", text)


def _abilities(profile: Profile, abilities: Sequence[Held], special: Tally) -> Iterator[Advice]:
    if special.spent > special.limit:
        yield breach("Template abilities", f"This level allows {special.limit}, and they have {special.spent}.")
    for held in abilities:
        if not any(fit_of(held.kind, (each.holding.ref for each in profile.skills))):
            yield note("Template abilities", f"{held.name} has nothing to do with their training.")


def _standing(profile: Profile) -> Iterator[Advice]:
    grade = max(profile.tp(RANK), profile.tp(TITLE) - TP_OVER_RANK)
    if 0 < grade < SUGGESTED_GRADE and not profile.has("property"):
        yield note(
            "Standing", f"A power NPC's rank or title is usually at least O{SUGGESTED_GRADE} or T{SUGGESTED_GRADE}."
        )
