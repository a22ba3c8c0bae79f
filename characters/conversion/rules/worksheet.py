"""The paper on which a conversion is worked out: a row for each entry, which gathers its reasons and choices."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from characters.conversion.rules.choices import Answers, Choice, Topic
from characters.conversion.rules.editions import Edition, OldName
from characters.conversion.rules.entries import Entry, Part
from characters.conversion.rules.recognition import Match
from characters.stats.rules.refs import Ref
from core.advice import Advice
from core.errors import Invalid
from core.rulebook.names import fold
from core.spelling import listing

T = TypeVar("T")


class Outcome(StrEnum):
    """From the least to the most worth a second look."""

    CONVERTED = "converted"
    KEPT = "kept"  # as text, in the character's notes
    MERGED = "merged"
    ASSUMED = "assumed"
    UNLISTED = "unlisted"
    CAPPED = "capped"
    DROPPED = "dropped"
    UNKNOWN = "unknown"


@dataclass(slots=True, eq=False)
class Row:
    part: Part
    entry: Entry
    match: Match | None = None
    on_sheet: bool = True
    outcome: Outcome = Outcome.CONVERTED
    reasons: list[str] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    into: list[Ref] = field(default_factory=list)  # shown at their final levels
    result: str = ""  # for what becomes no attribute, trait or skill

    def say(self, reason: str, outcome: Outcome = Outcome.CONVERTED) -> None:
        self.reasons.append(reason)
        self.outcome = max(self.outcome, outcome, key=list(Outcome).index)

    @property
    def subject(self) -> str:
        return self.match.subject if self.match else ""

    @property
    def aside(self) -> str:
        return self.match.aside if self.match else ""

    @property
    def names(self) -> list[str]:
        """Those by which an answer may refer to it."""
        old = self.match.old if self.match else None
        return [self.entry.name, *((old.name, *old.aliases) if isinstance(old, OldName) else ())]


class Worksheet:
    def __init__(self, edition: Edition, answers: Mapping[str, str]) -> None:
        self.edition = edition
        self.answers = Answers(answers)
        self.rows: list[Row] = []
        self.advice: list[Advice] = []
        self.asked: dict[str, Choice] = {}

    def add(self, part: Part, entry: Entry, match: Match | None = None, *, on_sheet: bool = True) -> Row:
        self.rows.append(row := Row(part, entry, match, on_sheet))
        return row

    def holding(self, kind: type[T]) -> Iterator[tuple[Row, T]]:
        for row in self.rows:
            if row.match and isinstance(row.match.old, kind):
                yield row, row.match.old

    def tell_sources(self, ref: Ref, reason: str) -> None:
        """Explain a later change to every row that has gone into `ref` so far."""
        for row in self.rows:
            if ref in row.into:
                row.say(reason)

    def ask(
        self,
        row: Row,
        topic: Topic,
        about: str,
        question: str,
        options: Mapping[str, str] | Sequence[str],
        *,
        given: str | None = None,
        default: str | None = None,
        read: Callable[[str], str | None] = lambda answer: None,
        free_text: bool = False,
    ) -> str:
        """The option that was chosen, or else the first. `read` understands answers that are not spelled as one."""
        key = f"{topic}.{about}" if about else str(topic)
        if key in self.asked:
            return self.asked[key].taken
        labels = dict(options) if isinstance(options, Mapping) else {option: option for option in options}
        given = self.answers.value(topic, [about]) if given is None else given
        # Folding alone would take "-1" for "1".
        spelled = (option for option in labels if fold(given) == fold(option) and not given.startswith(("-", "−")))
        chosen = (next(spelled, None) or read(given)) if given else None
        problem = ""
        if given and chosen is None:
            problem = f"“{given}” does not fit here. Choose {listing(list(labels)[:12], 'or')}."
        taken = chosen or (next(iter(labels), "") if default is None else default)
        self.asked[key] = Choice(topic, key, question, labels, taken, chosen is not None, free_text, problem)
        row.choices.append(self.asked[key])
        return taken

    def level_of(self, row: Row, levels: range) -> int:
        """The entry's number, which is asked for if the sheet gives none."""
        if row.entry.value is not None:
            return row.entry.value
        level = int(self.ask(row, Topic.LEVEL, row.entry.name, "Old level", [str(each) for each in levels]))
        row.say(f"The sheet gives it no level, so it counts as {level}.", Outcome.ASSUMED)
        return level

    def look_up(self, row: Row, part: Part, value: int) -> int:
        """The new score or level for an old one."""
        step = self.edition.step(part, value)
        if value < step.low or (step.high is not None and value > step.high):
            row.say(f"The table has no {value}, so it counts as {step.low}.", Outcome.CAPPED)
        return step.becomes


def attempt(read: Callable[[str], Ref], text: str) -> Ref | None:
    try:
        return read(text)
    except Invalid:
        return None
