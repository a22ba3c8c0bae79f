"""A finished conversion, and its account of itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.arrivals.rules import Newcomer
from characters.conversion.rules.choices import NO, Choice, Topic
from characters.conversion.rules.editions import Edition
from characters.conversion.rules.entries import Part
from characters.conversion.rules.worksheet import Outcome, Row
from characters.stats.rules.profile import Profile
from characters.stats.rules.refs import Ref, StatKind
from core import limits
from core.advice import Advice
from core.errors import Invalid
from core.spelling import listing, signed

CUT_SHORT = "\n[The rest does not fit here.]"


@dataclass(frozen=True, slots=True)
class Line:
    part: Part
    old: str
    on_sheet: bool
    new: tuple[str, ...]
    outcome: Outcome
    reason: str
    choices: tuple[Choice, ...]

    def __str__(self) -> str:
        old = self.old if self.on_sheet else f"{self.old} (not on the sheet)"
        new = ", ".join(self.new) or ("kept as a note" if self.outcome is Outcome.KEPT else "nothing")
        defaults = dict.fromkeys(_default(choice) for choice in self.choices if not choice.settled)
        return " ".join(filter(None, [f"{old} → {new}.", self.reason, *defaults]))


def _default(choice: Choice) -> str:
    if choice.taken in (NO, ""):
        return f"{choice.question}: not chosen, so left out."
    if choice.topic in (Topic.ITN, Topic.SOC):
        return "" if choice.taken == "0" else "No shares were chosen, so the first options are filled in turn."
    return f"Not chosen, so the first option is taken: {choice.options[choice.taken]}."


@dataclass(frozen=True, slots=True)
class Conversion:
    edition: Edition
    newcomer: Newcomer
    profile: Profile
    lines: tuple[Line, ...]
    advice: tuple[Advice, ...]
    strays: tuple[Invalid, ...]  # answers to no choice that could ever be asked

    @property
    def choices(self) -> list[Choice]:
        return [choice for line in self.lines for choice in line.choices]

    @property
    def undecided(self) -> int:
        """How many lines have a choice that the player has not touched."""
        return sum(bool(line.choices) and not any(each.settled for each in line.choices) for line in self.lines)

    @property
    def scores(self) -> dict[str, int]:
        return {key: attribute.score for key, attribute in self.profile.attributes.items()}

    @property
    def notes(self) -> list[str]:
        return [str(line) for line in self.lines]

    def require_fitting_answers(self) -> None:
        misfits = (Invalid(each.problem, field=f"choices.{each.key}") for each in self.choices if each.problem)
        if problem := next(misfits, next(iter(self.strays), None)):
            raise problem

    def record(self, pasted: str) -> str:
        """The old sheet and the reasons, to keep in the character's notes."""
        heading = f"Converted from {self.edition.name}."
        text = "\n\n".join([heading, "\n".join(self.notes), *([f"The sheet as pasted:\n{pasted}"] if pasted else [])])
        return text if len(text) <= limits.TEXT_LENGTH else text[: limits.TEXT_LENGTH - len(CUT_SHORT)] + CUT_SHORT


def line_of(row: Row, profile: Profile) -> Line:
    new = (row.result,) if row.result else tuple(shown for ref in row.into for shown in _final(ref, profile))
    unused = [f"Not used: {listing(row.entry.unused)}."] if row.entry.unused and row.into else []
    reason = " ".join([*row.reasons, *unused])
    return Line(row.part, str(row.entry), row.on_sheet, new, row.outcome, reason, tuple(row.choices))


def _final(ref: Ref, profile: Profile) -> Iterator[str]:
    """As the new sheet will show it, if it does."""
    if ref.kind is StatKind.ATTRIBUTE:
        yield f"{ref.key} {profile.score(ref.key)}"
    elif ref.kind is StatKind.SKILL:
        skill = profile.skill(ref)
        specialty = f" ({skill.holding.specialty})" if skill.holding.specialty else ""
        yield f"{skill.name}{specialty} {signed(skill.level or 0)}"
    elif trait := next((each for each in profile.traits if each.holding.ref.same(ref)), None):
        cancelled = f" (against {trait.cancelled_by})" if trait.cancelled_by else ""
        yield f"{trait.name} {signed(trait.tp)}{cancelled}"
