"""What each ability does, in figures, and which of them bear on a check made here."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from characters.abilities.rules.book import DATA, PILOT_ABILITIES, Held
from characters.stats.rules import refs
from characters.stats.rules.agreed import Bonus, bonus_of
from characters.stats.rules.book import ATTRIBUTES, SKILLS
from characters.stats.rules.checks import Attempt
from characters.stats.rules.profile import Aid, Profile
from core.dice.modifiers import Modifier, Modifiers, half_back, nonzero
from core.rulebook.lines import Line
from core.rulebook.names import fold
from core.rulebook.tables import Row, read_table
from core.spelling import signed

FORMULA = re.compile(r"(?P<stat>[A-Za-z]*)(?P<points>[-+][0-9])?")
STEERING = ("piloting", "driving")
ADJUSTING, WITH_SPECIALIST_WEAPON = "Adjusting fire", "With the specialist weapon"


class Twist(StrEnum):
    """What an effect does other than add to its holder's roll."""

    REPLACES_SPECIALTY = "replaces specialty"
    HALVES_CONDITIONS = "halves conditions"
    SPOTTING = "spotting"
    ADJUSTING = "adjusting"


@dataclass(frozen=True, slots=True)
class Effect:
    ability: str
    figure: str  # words, a modifier, or a stat with one, as in "Artillery-4"
    text: str  # empty for a multiple of another effect, which the card leaves out
    applies_to: frozenset[str]
    when: str
    twist: Twist | None

    def points(self, profile: Profile) -> int | None:
        """None where the figure is words."""
        if not (formula := FORMULA.fullmatch(self.figure)):
            return None
        stat, points = formula["stat"], int(formula["points"] or 0)
        if not stat:
            return points
        if ATTRIBUTES.get(stat):
            return profile.score(stat) + points
        return max(0, (profile.skill(refs.skill(stat)).level or 0) + points) if SKILLS.get(stat) else None

    def line(self, held: Held, profile: Profile) -> Line:
        points = self.points(profile)
        if points is None:
            return Line(held.name, self.figure, self.text)
        # The board game adds to the number needed, where this one adds to the roll.
        on_the_board = bool(points) and (self.twist is not None or any("skill:" in tag for tag in self.applies_to))
        return Line(held.name, signed(points), self.text + f" ({signed(-points)} to the target number)" * on_the_board)


def _effect(row: Row) -> Effect:
    twist = Twist(row["twist"]) if row["twist"] else None
    key = PILOT_ABILITIES[row["ability"]].key
    return Effect(key, row["figure"], row["text"], frozenset(row.split("applies_to")), row["when"], twist)


EFFECTS = read_table(DATA / "effects.csv", _effect)
CIRCUMSTANCES = (*dict.fromkeys(effect.when for effect in EFFECTS if effect.when), ADJUSTING)


def _of(held: Held) -> list[Effect]:
    return [effect for effect in EFFECTS if effect.ability == held.kind.key]


def lines_of(held: Held, profile: Profile) -> list[Line]:
    """Empty for an ability that is known only by its summary."""
    own = (Line(held.name, "House rule", text) for text in held.kind.effects)
    return [*(effect.line(held, profile) for effect in _of(held) if effect.text), *own]


def aids_of(abilities: Iterable[Held], profile: Profile) -> Iterator[Aid]:
    """An ability that was bought for several subjects counts once on a roll."""
    for held in {each.kind.key: each for each in abilities}.values():
        for effect in _of(held):
            if effect.applies_to:
                bonus = Bonus(effect.applies_to, effect.points(profile) or 0, effect.when)
                yield Aid(held.kind.name, bonus, replaces_specialty=effect.twist is Twist.REPLACES_SPECIALTY)
        own = (bonus_of(text, profile.skills_known) for text in held.kind.effects)
        yield from (Aid(held.kind.name, each) for each in own if each)


def specialist_weapons(abilities: Iterable[Held]) -> frozenset[str]:
    """Their names, folded."""
    return frozenset(fold(held.subject) for held in abilities if held.kind.key == "weapon-specialist")


def relief(abilities: Iterable[Held], attempt: Attempt, conditions: int) -> Modifiers:
    """What a specialist gets back of the penalty for the conditions."""
    if conditions >= 0 or not (attempt.skill and attempt.skill.kind.key in STEERING):
        return ()
    for held in abilities:
        if any(each.twist is Twist.HALVES_CONDITIONS and each.when in attempt.circumstances for each in _of(held)):
            return (Modifier(f"{held.kind.name}, half the penalty", half_back(conditions)),)
    return ()


def spotting(abilities: Iterable[Held], spotter: Profile, *, adjusting: bool) -> Modifiers:
    """What one character's eyes add to another's artillery."""
    counted = (Twist.SPOTTING, Twist.ADJUSTING) if adjusting else (Twist.SPOTTING,)
    return nonzero(
        *(
            Modifier(f"{held.kind.name}, {effect.twist}", effect.points(spotter) or 0)
            for held in abilities
            for effect in _of(held)
            if effect.twist in counted
        )
    )
