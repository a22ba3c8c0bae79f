"""Chooses a power NPC's fields, and turns them into skills."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from characters.affiliations.rules import Origin
from characters.power.rules.book import Charter, PowerTemplate
from characters.power.rules.figures import TASTES
from characters.power.rules.legality import LANGUAGE, PERCEPTION, PROTOCOL, STREETWISE, outside_rating, teaches
from characters.stats.rules import refs
from characters.stats.rules.book import SKILLS
from characters.stats.rules.refs import FIELDS, OWN, Field, Ref
from core.rulebook.house import HouseRules

# The skill that a field is likeliest to be known for is the first of these that it teaches.
SIGNATURES = tuple(
    map(refs.skill, ("Gunnery", "Negotiation", "Leadership", "Investigation", "Small Arms", "Acting", "Cryptography"))
)
SIGNATURE_ODDS = 0.7
Levels = dict[Ref, int]


def choose_fields(
    template: PowerTemplate,
    asked: Mapping[str, Field | None],
    primaries: Sequence[Ref],
    chance: Random,
    *,
    for_exchange: bool = False,
) -> dict[str, Field]:
    """A field for each slot that is left open, by preference one that teaches a wanted primary skill."""
    chosen = dict(asked)
    # The narrowest choices go first, so that no other slot takes their field.
    for slot in sorted(template.slots, key=lambda slot: len(slot.options)):
        if slot.key in chosen:
            continue
        if slot.optional and "officer" in chosen and chosen["officer"] is None:
            continue
        taken = [field for field in chosen.values() if field]
        options = [field for field in slot.options if field not in taken] or list(slot.options)
        untaught = [skill for skill in primaries if not any(teaches(field, skill) for field in taken)]
        options = [field for field in options if any(teaches(field, skill) for skill in untaught)] or options
        if for_exchange and not any(map(_has_foreign_protocol, taken)):
            options = [field for field in options if _has_foreign_protocol(field)] or options
        usual = [field for field in options if field in TASTES[template.key].fields]
        chosen[slot.key] = chance.choice(usual or (options[:1] if slot.key == "basic" else options))
    return {slot.key: field for slot in template.slots if (field := chosen.get(slot.key))}


def learn(
    charter: Charter,
    origin: Origin,
    primaries: Sequence[Ref],
    house: HouseRules,
    chance: Random,
    *,
    officer: bool,
    for_exchange: bool,
) -> Levels:
    """Overlaps take the higher level. An `officer` needs that field's skills even without the field."""
    levels: Levels = {}

    def at_least(skill: Ref, level: int) -> None:
        levels[skill] = max(level, levels.get(skill, 0))

    wanted, own_protocol = list(primaries), PROTOCOL.about(origin.culture)
    for slot, field in sorted(charter.filled, key=lambda each: -each[0].rating.primary):
        # The best field teaches their own people's Protocol, unless a second one is needed to give up.
        own = [] if for_exchange or own_protocol in levels else [own_protocol]
        skills = _allowed(_taught(field, origin, [*wanted, *own], chance), house)
        for skill in skills:
            at_least(skill, slot.rating.related)
        if asked := next((each for each in skills if any(want.covers(each) for want in wanted)), None):
            wanted = [want for want in wanted if not want.covers(asked)]
        if skills:
            # A primary is wasted on a skill that another field has already taken higher.
            gaining = [each for each in skills if levels[each] < slot.rating.primary] or skills
            at_least(asked or _signature(gaining, chance), slot.rating.primary)
    tongues = (LANGUAGE.about(name) for name in ("English", origin.language) if name)
    essentials = [PERCEPTION, *tongues, own_protocol, refs.skill("Small Arms")]
    essentials += [STREETWISE.about(origin.culture)] if charter.template.may_exchange else []
    essentials += _taught(FIELDS["officer"], origin, (), chance) if officer else []
    for skill in _allowed(essentials, house):
        at_least(skill, outside_rating(charter.template, skill).related)
    for skill in _allowed([_named(each, origin, [], chance) for each in wanted], house):
        at_least(skill, outside_rating(charter.template, skill).primary)
    return levels


def exchange(levels: Levels) -> tuple[Levels, str]:
    """Turns the best of several Protocol skills into Streetwise. Also gives its subskill, or nothing."""
    protocols = [skill for skill in levels if PROTOCOL.covers(skill)]
    if len(protocols) < 2:
        return levels, ""
    given_up = max(protocols, key=levels.__getitem__)
    street = STREETWISE.about(given_up.subject)
    kept = {skill: level for skill, level in levels.items() if skill != given_up}
    return kept | {street: max(levels[given_up], levels.get(street, 0))}, given_up.subject


def _has_foreign_protocol(field: Field) -> bool:
    return (PROTOCOL,) in field.lessons


def _allowed(skills: Sequence[Ref], house: HouseRules) -> list[Ref]:
    return [skill for skill in skills if house.catalogue(SKILLS).get(skill.key)]


def _taught(field: Field, origin: Origin, wanted: Sequence[Ref], chance: Random) -> list[Ref]:
    fixed = [first for first, *others in field.lessons if not (others or first.is_open)]
    skills = [replace(each, subject=origin.culture) if each.subject == OWN else each for each in fixed]
    for options in field.lessons:
        if len(options) > 1 or options[0].is_open:
            asked = (each for each in wanted if not each.is_open and any(option.covers(each) for option in options))
            # Of several options, only the one for ground forces is sure to go with the rest of the field.
            usual = next((each for each in options if "Ground" in each.subject), options[0])
            skills.append(
                next((each for each in asked if each not in skills), None) or _named(usual, origin, skills, chance)
            )
    return skills


def _named(skill: Ref, origin: Origin, taken: Sequence[Ref], chance: Random) -> Ref:
    """An open subskill is filled at random. Streets are those of home, and a second Protocol is a foreign one."""
    if not skill.is_open:
        return skill
    options = [each for each in map(skill.about, skill.suggestions) if each not in taken]
    if skill.key == STREETWISE.key:
        return skill.about(origin.culture)
    if skill.key == "driving":
        return options[0]
    return chance.choice([each for each in options if each.subject not in (origin.culture, origin.language, "English")])


def _signature(skills: Sequence[Ref], chance: Random) -> Ref:
    known_for = next((skill for signature in SIGNATURES for skill in skills if signature.covers(skill)), None)
    return known_for if known_for and chance.random() < SIGNATURE_ODDS else chance.choice(skills)
