"""The checks that a profile makes, with every trait that bears on them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from characters.stats.rules import agreed, skill_bundles
from characters.stats.rules.book import DATA, TRAITS, Tier
from characters.stats.rules.house import AID_POINTS, BASIC_TASKS, FIELD_APTITUDE, TIERED_SKILLS
from characters.stats.rules.profile import Aid, Profile, Skill
from characters.stats.rules.refs import FIELDS, Ref, StatKind
from core.dice.checks import FUMBLE, Check, OpenCheck
from core.dice.modifiers import Metered, Modifier, Modifiers, total
from core.dice.roller import Pool
from core.rulebook.names import slug
from core.rulebook.tables import Row, read_table

ADVANCED_TIER_AT = 4
MASTERED_AT = 5
UNTRAINED = -4
ATTRIBUTE_TNS = {1: 12, 2: 18}
READING = "Needs reading"
WITH_TECHNOLOGY = "With technology"


@dataclass(frozen=True, slots=True)
class Effect:
    trait: str
    applies_to: frozenset[str]
    when: str  # a circumstance that the user must confirm, or empty for always
    points: int
    halves_of_tp: int
    fumbles_on: int

    def modifier(self, tp: int) -> Modifier:
        """Half of a flaw rounds away from zero: −3 gives −2."""
        return Modifier(_label(TRAITS[self.trait].name, self.when), self.points + tp * self.halves_of_tp // 2)


def _label(name: str, when: str) -> str:
    return f"{name}, {when.lower()}" if when else name


def _effect(row: Row) -> Effect:
    halves = {"tp": 2, "half tp": 1}.get(row["value"], 0)
    return Effect(
        trait=TRAITS[row["trait"]].key,
        applies_to=frozenset(row.split("applies_to")),
        when=row["when"],
        points=0 if halves else row.integer("value"),
        halves_of_tp=halves,
        fumbles_on=row.integer("fumbles_on", FUMBLE),
    )


EFFECTS = read_table(DATA / "trait_effects.csv", _effect)
CIRCUMSTANCES = tuple(dict.fromkeys([*(effect.when for effect in EFFECTS if effect.when), *agreed.CIRCUMSTANCES]))


@dataclass(frozen=True, slots=True)
class Attempt:
    """What is being tried: a skill, one or two attributes, or a bundle of skills in order."""

    skill: Skill | None = None
    attributes: tuple[str, ...] = ()
    in_specialty: bool = False
    circumstances: Collection[str] = ()
    in_combat: bool = False
    bundle: tuple[Skill, ...] = ()


def tier_of(profile: Profile, skill: Skill) -> Tier:
    advanced = skill.kind.advanced
    if advanced and profile.house[TIERED_SKILLS] and (skill.level or 0) >= ADVANCED_TIER_AT:
        return advanced
    return skill.kind.basic


def check(profile: Profile, attempt: Attempt) -> Check:
    skill = attempt.skill
    if steps := attempt.bundle:
        gifted = any(_has_aptitude(profile, step) for step in steps)
        made = skill_bundles.check(steps, gifted=gifted, in_field=all(_in_field(profile, step) for step in steps))
    elif skill is None:
        made = _scores(profile, "+".join(attempt.attributes), attempt.attributes)
    elif skill.level is None or _cannot_read(profile, attempt):
        made = _scores(profile, skill.name, skill.kind.basic.links).plus(Modifier("Untrained", UNTRAINED))
    else:
        made = _trained(profile, skill, skill.level).plus(*_specialty(profile, skill, attempt))
    if skill and _has_aptitude(profile, skill):
        made = replace(made, pool=Pool.BEST_OF_THREE)
    made = _with_effects(profile, made, _tags(profile, attempt), attempt.circumstances)
    return OpenCheck.of(made, _waiting(profile, attempt)) if attempt.in_combat else made


def has_mastered(profile: Profile, skill: Skill) -> bool:
    """Whether basic tasks are beneath a roll."""
    peaceful = skill.kind.advanced is not None and skill.kind.key not in skill_bundles.COMBAT_SKILLS
    return peaceful and profile.house[BASIC_TASKS] and (skill.level or 0) >= MASTERED_AT


def circumstances(profile: Profile, attempt: Attempt) -> tuple[str, ...]:
    """The circumstances that would change this check, and so are worth asking about."""
    tags = _tags(profile, attempt)
    asked = [*(each.when for each in _effects(profile, tags)), *(aid.bonus.when for aid in _aids(profile, tags))]
    return tuple(dict.fromkeys(filter(None, asked)))


def initiative(profile: Profile) -> Check:
    """Initiative has no target number: only its dice and modifiers count."""
    pool = Pool.BEST_OF_THREE if profile.has("combat-sense") else Pool.TWO
    pool = Pool.WORST_OF_THREE if profile.has("combat-paralysis") else pool
    return _with_effects(profile, Check("Initiative", 0, pool=pool), {"initiative"}, ())


def on_complex_actions(profile: Profile) -> Modifiers:
    """In combat it is the action that is Complex or not, whatever its skill."""
    return _with_effects(profile, Check("", 0), {"complex"}, ()).modifiers


def _scores(profile: Profile, label: str, keys: tuple[str, ...]) -> Check:
    return Check(label, ATTRIBUTE_TNS[len(keys)], tuple(Modifier(key, profile.score(key)) for key in keys))


def _trained(profile: Profile, skill: Skill, level: int) -> Check:
    tier = tier_of(profile, skill)
    label, tn = skill.name, tier.tn
    if _in_field(profile, skill):
        label, tn = f"{label} (Field Aptitude)", tn - profile.house[FIELD_APTITUDE]
    made = Check(label, tn, (Modifier(skill.name, level),))
    return made.plus(*(Modifier(f"{key} link", profile.attributes[key].link) for key in tier.links))


def _specialty(profile: Profile, skill: Skill, attempt: Attempt) -> Modifiers:
    if not (specialty := skill.holding.specialty):
        return ()
    aids = _aids(profile, _tags(profile, attempt))
    if any(aid.replaces_specialty and aid.bonus.when in attempt.circumstances for aid in aids):
        return ()
    inside, outside = Modifier(f"Specialty: {specialty}", 1), Modifier(f"Outside the specialty, {specialty}", -1)
    return (inside if attempt.in_specialty else outside,)


def _in_field(profile: Profile, skill: Skill) -> bool:
    field = profile.phenotype.field
    return bool(field) and skill.holding.ref in FIELDS[field].skills


def _cannot_read(profile: Profile, attempt: Attempt) -> bool:
    return READING in attempt.circumstances and READING in circumstances(profile, attempt)


def _has_aptitude(profile: Profile, skill: Skill) -> bool:
    if not profile.has("natural-aptitude") or skill.holding.ref.is_open:
        return False
    aptitude = Ref(StatKind.TRAIT, "natural-aptitude", skill.name)
    return any(trait.tp and trait.holding.ref.same(aptitude) for trait in profile.traits)


def _tags(profile: Profile, attempt: Attempt) -> set[str]:
    tags = {"in combat" if attempt.in_combat else "out of combat"}
    skill = attempt.skill
    if attempt.bundle:
        return tags | {"complex"}
    if skill is None:
        return tags | {f"{role}:{key}" for role in ("attribute", "link") for key in attempt.attributes}
    tier = tier_of(profile, skill)
    subskill = slug(skill.holding.ref.subject)
    tags |= {f"skill:{skill.kind.key}", f"skill:{skill.kind.key}/{subskill}", f"subskill:{subskill}"}
    tags |= {f"{role}:{key}" for role in ("link", "skill link") for key in tier.links}
    if skill.kind.social:
        tags.add("social")
    if (tier.is_complex or skill.level is None) and not attempt.in_combat:
        tags.add("complex")
    return tags


def _effects(profile: Profile, tags: set[str]) -> list[Effect]:
    return [effect for effect in EFFECTS if profile.has(effect.trait) and effect.applies_to & tags]


def _aids(profile: Profile, tags: set[str]) -> list[Aid]:
    own = (Aid(trait.name, effect) for trait, effect in profile.agreed_effects if isinstance(effect, agreed.Bonus))
    return [aid for aid in (*own, *profile.aids) if aid.bonus.applies_to & tags]


def _term(aid: Aid) -> Modifier:
    label, points = _label(aid.name, aid.bonus.when), aid.bonus.points
    return Metered(label, points, aid.spends) if aid.spends else Modifier(label, points)


def _waiting(profile: Profile, attempt: Attempt) -> Iterator[tuple[str, Modifier]]:
    """A fighter's checks are worked out once, and each attack then says what holds for it."""
    skill = attempt.skill
    for aid in _aids(profile, _tags(profile, attempt)):
        if aid.bonus.points and (when := aid.bonus.when) and when not in attempt.circumstances:
            yield when, _term(aid)
            if aid.replaces_specialty and skill and skill.level is not None:
                yield when, Modifier("In place of the specialty", -total(_specialty(profile, skill, attempt)))


def _offsets(profile: Profile, flaw: Effect) -> list[Modifier]:
    """What the best implant or aid gives back of a flaw's penalty."""
    tp, terms = profile.tp(flaw.trait), []
    for trait, effect in profile.agreed_effects:
        if isinstance(effect, agreed.Offset) and effect.flaw == flaw.trait:
            left = 0 if effect.in_full else min(0, tp + profile.house[AID_POINTS])
            terms.append(Modifier(effect.aid or trait.name, flaw.modifier(left).value - flaw.modifier(tp).value))
    return sorted(terms, key=lambda term: term.value)[-1:]


def _with_effects(profile: Profile, made: Check, tags: set[str], present: Collection[str]) -> Check:
    for effect in _effects(profile, tags):
        if not effect.when or effect.when in present:
            made = made.plus(effect.modifier(profile.tp(effect.trait)), *_offsets(profile, effect))
            made = replace(made, fumbles_on=max(made.fumbles_on, effect.fumbles_on))
    for aid in _aids(profile, tags):
        if not aid.bonus.when or aid.bonus.when in present:
            made = made.plus(_term(aid))
    return made
