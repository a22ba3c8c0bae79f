"""Who may hold land, how much, and what puts it at risk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from campaigns.landholds.rules.book import GRADES, Grade, Site
from campaigns.landholds.rules.house import VAST_PROPERTY
from characters.standing.rules.background import TITLE
from characters.stats.rules.profile import Profile
from core.advice import Advice, breach, note
from core.errors import Invalid
from core.spelling import listing, signed

ENTAILMENT = "Entailment"
FAILURES_TO_ENTAIL = 3


@dataclass(frozen=True, slots=True)
class Entitlement:
    title_tp: int
    property_tp: int
    vast_from: int

    @property
    def qualifies(self) -> bool:
        return bool(self.title_tp and self.property_tp) or self.property_tp >= self.vast_from

    @property
    def grade(self) -> Grade:
        """The table goes by title. Without one, Property stands in on the same scale."""
        lowest, *higher = GRADES
        return [lowest, *(grade for grade in higher if grade.tp <= (self.title_tp or self.property_tp))][-1]

    @property
    def traits(self) -> str:
        held = {"Title": self.title_tp, "Property": self.property_tp}
        return listing([f"{name} {signed(tp)}" if tp else f"no {name}" for name, tp in held.items()])

    def objections(self, name: str) -> Iterator[Advice]:
        if not self.qualifies:
            needs = f"It takes both Title and Property, or Property {signed(self.vast_from)} alone"
            yield breach("Landhold", f"{needs}, and {name} has {self.traits}.")


def entitlement_of(profile: Profile) -> Entitlement:
    return Entitlement(profile.tp(TITLE), profile.tp("property"), profile.house[VAST_PROPERTY])


def site_keys(rows: Sequence[Site]) -> list[str]:
    """Each row once, with no two of one group."""
    taken: dict[str, Site] = {}
    for row in rows:
        if (other := taken.setdefault(row.group or row.key, row)) is not row:
            raise Invalid(f"A landhold cannot be both {other.name.lower()} and {row.name.lower()}.", field="site")
    return sorted(row.key for row in taken.values())


def risks(margins: Sequence[int], *, fumbled: bool, area: int, original_area: int) -> Iterator[Advice]:
    """`margins` are those of the years so far, in order, and `fumbled` is about the last."""
    may_follow = "The liege may invoke entailment, or take part of the land."
    if fumbled:
        yield note(ENTAILMENT, f"The last check was fumbled. {may_follow}")
    failures = len(list(takewhile(lambda margin: margin < 0, reversed(margins))))
    if failures >= FAILURES_TO_ENTAIL:
        yield note(ENTAILMENT, f"The check has failed {failures} years running. {may_follow}")
    if area * 2 < original_area:
        left = f"{area:,} of the original {original_area:,} km² are left, which is under half."
        yield note("Seizure", f"{left} The rest, and the titles with it, may be seized.")
