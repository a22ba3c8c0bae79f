"""What the book leaves to the player, and the answers that they gave."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from core.rulebook.names import fold

NO, YES = "no", "yes"
NO_OR_YES = {NO: "No", YES: "Yes"}


class Topic(StrEnum):
    """The first half of a choice's key. The second, if any, names what it is about."""

    SHIFT = "shift"
    EDGE = "edge"
    ITN = "itn"
    SOC = "soc"
    SKILL = "skill"
    SPECIALTY = "specialty"
    TRAIT = "trait"
    MINIMUM = "minimum"
    LEVEL = "level"
    MEANING = "meaning"
    PHENOTYPE = "phenotype"
    TRUEBORN = "trueborn"


_SYNONYMS = {
    Topic.SHIFT: ("pair", "split", "attribute"),
    Topic.EDGE: ("edg",),
    Topic.ITN: ("intuition",),
    Topic.SKILL: ("subskill",),
    Topic.SPECIALTY: ("specialties", "speciality", "specialities", "specialize"),
    Topic.TRAIT: ("subject",),
}
_TOPICS = {name + ending: each for each in Topic for name in (each, *_SYNONYMS.get(each, ())) for ending in ("", "s")}


@dataclass(frozen=True, slots=True)
class Choice:
    topic: Topic
    key: str
    question: str
    options: Mapping[str, str]  # each answer, with its label
    taken: str
    settled: bool  # by the player, and not by default
    free_text: bool = False  # the options only suggest
    problem: str = ""  # with the answer that was given


@dataclass(frozen=True, slots=True)
class Answer:
    key: str
    topic: Topic | None  # none where a skill's or a trait's name is the whole key
    about: str
    value: str


def _answer(key: str, value: str) -> Answer:
    head, _, about = key.partition(".")
    topic = _TOPICS.get(fold(head))
    if topic in (Topic.SHIFT, Topic.SPECIALTY) and not about and fold(value) not in NO_OR_YES:
        about, value = value, YES
    return Answer(key, topic, fold(about if topic else key), value)


class Answers:
    """Remembers which answers were asked for, so that none is ignored in silence."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._all = [_answer(key, value) for key, value in given.items() if value]
        self._used: set[Answer] = set()

    def on(self, topic: Topic, about: Iterable[str] | None = None) -> list[Answer]:
        wanted = None if about is None else {fold(name) for name in about}
        topics = (topic, None) if topic in (Topic.SKILL, Topic.TRAIT) else (topic,)
        found = [each for each in self._all if each.topic in topics and (wanted is None or each.about in wanted)]
        self._used.update(found)
        return found

    def value(self, topic: Topic, about: Iterable[str]) -> str:
        return next((answer.value for answer in self.on(topic, about)), "")

    def touch_on(self, topic: Topic) -> bool:
        return any(answer.topic is topic for answer in self._all)

    @property
    def unused(self) -> list[Answer]:
        return [answer for answer in self._all if answer not in self._used]
