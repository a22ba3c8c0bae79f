"""The one shape of a warning. Breaking a game rule gives advice, never a refusal."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    BREACH = "breach"  # a rule is broken; a player needs the GM's approval
    CHOICE = "choice"  # something is still to be chosen
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Advice:
    kind: Kind
    rule: str
    text: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.text}"


def breach(rule: str, text: str) -> Advice:
    return Advice(Kind.BREACH, rule, text)


def choice(rule: str, text: str) -> Advice:
    return Advice(Kind.CHOICE, rule, text)


def note(rule: str, text: str) -> Advice:
    return Advice(Kind.NOTE, rule, text)
