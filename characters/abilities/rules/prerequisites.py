"""What an ability asks of its holder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from characters.abilities.rules.book import OWN_SUBJECT, PILOT_ABILITIES, AbilityType, Held, SkillNeed, Special
from characters.stats.rules.book import Subskills
from characters.stats.rules.profile import Profile, Skill
from characters.stats.rules.refs import Ref
from core.rulebook.names import fold
from core.spelling import listing, signed

CLUSTER_WEAPONS = ("lrm", "srm", "mrm", "mml", "atm", "missile", "rocket", "ultra", "uac", "rotary", "rac", "lb", "hag")


@dataclass(frozen=True, slots=True)
class Prerequisite:
    text: str
    met: bool


def prerequisites(ability: Held, profile: Profile, held: Sequence[Held]) -> tuple[Prerequisite, ...]:
    """While the ability's subject is still to be chosen, any subject fits."""
    kind = ability.kind
    return (
        *(Prerequisite(f"{key} {score}", profile.score(key) >= score) for key, score in kind.attributes.items()),
        *(Prerequisite(trait.name, profile.has(trait.key)) for trait in kind.traits),
        *(_skill(need, ability, profile) for need in kind.skills),
        *_others(ability, _specialties(profile), held),
    )


def needs_of(kind: AbilityType) -> list[str]:
    """The same in words alone, for nobody in particular."""
    anyone = Held(kind)
    return [
        *(f"{key} {score}" for key, score in kind.attributes.items()),
        *(trait.name for trait in kind.traits),
        *(_worded(_options(need, anyone), need.level) for need in kind.skills),
        *(each.text for each in _others(anyone, (), ())),
    ]


def fitting_subjects(ability: Held, profile: Profile) -> tuple[str, ...]:
    """The subjects that the character's own skills point to."""
    if ability.kind.special is Special.GUNNERY_SPECIALTY:
        return _specialties(profile)
    keys = {ref.key for need in ability.kind.skills for ref in need.options if ref.subject == OWN_SUBJECT}
    return tuple(filter(None, (skill.holding.ref.subject for skill in profile.skills if skill.kind.key in keys)))


def _skill(need: SkillNeed, ability: Held, profile: Profile) -> Prerequisite:
    options = _options(need, ability)
    good_enough = [skill for skill in profile.skills if (skill.level or 0) >= need.level]
    text = _worded(options, need.level)
    return Prerequisite(text, any(_counts_as(skill, ref) for skill in good_enough for ref in options))


def _options(need: SkillNeed, ability: Held) -> list[Ref]:
    return [replace(ref, subject=ability.subject) if ref.subject == OWN_SUBJECT else ref for ref in need.options]


def _worded(options: Sequence[Ref], level: int) -> str:
    return f"{listing([ref.name for ref in options], 'or')} {signed(level)}"


def _counts_as(skill: Skill, wanted: Ref) -> bool:
    ref = skill.holding.ref
    if ref.key != wanted.key:
        return False
    if not wanted.subject or ref.same(wanted):
        return True
    return skill.kind.subskill_mode is Subskills.OPEN and _alike(ref.subject, wanted.subject)


def _others(ability: Held, specialties: Sequence[str], held: Sequence[Held]) -> Iterator[Prerequisite]:
    kind = ability.kind
    text = listing([PILOT_ABILITIES[key].name for key in kind.abilities], "or")
    foundations = [each for each in held if each.kind.key in kind.abilities]
    if kind.special is Special.CLUSTER_WEAPON:
        clusters = any(word in fold(each.subject) for each in foundations for word in CLUSTER_WEAPONS)
        yield Prerequisite(f"{text} with a cluster weapon", clusters)
    elif kind.abilities:
        yield Prerequisite(text, bool(foundations))
    if kind.special is Special.GUNNERY_SPECIALTY:
        fits = any(not ability.subject or _alike(each, ability.subject) for each in specialties)
        yield Prerequisite("Gunnery specialty in that weapon", fits)


def _specialties(profile: Profile) -> tuple[str, ...]:
    return tuple(filter(None, (skill.holding.specialty for skill in profile.skills if skill.kind.key == "gunnery")))


def _alike(one: str, other: str) -> bool:
    """Both are the players' own words, so "'Mechs" is like "BattleMech"."""
    short, long = sorted((fold(text).removesuffix("s") for text in (one, other)), key=len)
    return bool(short) and short in long
