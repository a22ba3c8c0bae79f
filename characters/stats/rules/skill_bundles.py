"""A skill bundle: one roll for a task of several steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from characters.stats.rules.profile import Profile, Skill
from core.advice import Advice, breach
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier

TN, FIELD_TN = 8, 7
FEWEST_STEPS = 3
MARGIN_PER_STEP = 2
RULE = "Skill bundle"
COMBAT_SKILLS = frozenset(
    (
        "archery",
        "artillery",
        "gunnery",
        "martial-arts",
        "melee-weapons",
        "small-arms",
        "support-weapons",
        "thrown-weapons",
    )
)


@dataclass(frozen=True, slots=True)
class Step:
    skill: str
    margin: int | None  # None if an earlier step failed
    fumble: bool = False

    @property
    def verdict(self) -> str:
        if self.margin is None:
            return "not reached"
        if self.margin >= 0:
            return f"succeeds by {self.margin}"
        return "fumbled" if self.fumble else f"fails by {-self.margin}"


def check(skills: Sequence[Skill], *, gifted: bool, in_field: bool) -> Check:
    """No links count, and any number of Natural Aptitudes give +1 in place of their third die."""
    levels = [skill.level or 0 for skill in skills]
    label = f"Average of levels {', '.join(map(str, levels))}, rounded up"
    made = Check(RULE, FIELD_TN if in_field else TN, (Modifier(label, -(-sum(levels) // len(levels))),))
    return made.plus(Modifier("Natural Aptitude", int(gifted)))


def objections(profile: Profile, skills: Sequence[Skill]) -> Iterator[Advice]:
    most = profile.score("INT")
    if len(skills) < FEWEST_STEPS:
        yield breach(RULE, f"It takes at least {FEWEST_STEPS} steps.")
    elif len(skills) > most:
        yield breach(RULE, f"INT {most} is too low for {len(skills)} steps.")
    for skill in dict.fromkeys(skills):
        if skill.kind.key in COMBAT_SKILLS:
            yield breach(RULE, f"{skill.name} is a combat skill, and combat actions cannot be bundled.")
        elif skill.level is None:
            yield breach(RULE, f"{skill.name} is untrained, so it has no level to average. It counts as 0.")


def steps(skills: Sequence[str], result: Result) -> tuple[Step, ...]:
    """A failure lands one step from the end for each 2 points of it, rounded up, and a fumble on the first."""
    if result.success or not skills:
        return tuple(Step(skill, result.margin) for skill in skills)
    failed = 0 if result.fumble else max(0, len(skills) + result.margin // MARGIN_PER_STEP)
    return (
        *(Step(skill, 0) for skill in skills[:failed]),
        Step(skills[failed], -1, result.fumble),
        *(Step(skill, None) for skill in skills[failed + 1 :]),
    )
