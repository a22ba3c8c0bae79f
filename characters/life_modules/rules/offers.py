"""The two ways in which a life module gives XP: an award for one stat, and a pool to split freely."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from characters.affiliations.rules import Award
from characters.stats.rules.refs import Ref, StatKind
from core.spelling import listing

ATTRIBUTES_AND_TRAITS = (StatKind.ATTRIBUTE, StatKind.TRAIT)


@dataclass(frozen=True, slots=True)
class Offer(Award):
    group: str = ""  # the picks of one group go to different stats
    from_fields: bool = False  # only for the skills of the character's fields
    asks: bool = False  # an open trait that is a choice of its own
    paired_with: tuple[Ref, ...] = ()  # for each option, the flaw that comes with it
    when: str = ""  # "repeated" or "unprepared", for what not everyone gets
    instead_of: Ref | None = None  # the banned skill for which it is a substitute

    @property
    def fixed(self) -> Ref | None:
        return None if self.asks else super(Offer, self).fixed

    @property
    def offer(self) -> str:
        if self.instead_of:
            return f"a skill in place of {self.instead_of.name}"
        if self.paired_with:
            pairs = zip(self.options, self.paired_with, strict=True)
            return listing([f"{good.name} (with {flaw.name})" for good, flaw in pairs], "or")
        return "a skill of your fields" if self.from_fields else super(Offer, self).offer

    @property
    def is_for_skills(self) -> bool:
        return {*self.kinds, *(option.kind for option in self.options)} == {StatKind.SKILL}


@dataclass(frozen=True, slots=True)
class Cap:
    """The most that may go to stats of some kinds: to `each` of them, or to all together."""

    kinds: tuple[StatKind, ...]
    most: int
    text: str
    each: bool = False
    spares_field_skills: bool = False

    def left(self, ref: Ref, others: Iterable[tuple[Ref, int]], field_skills: Collection[Ref]) -> int | None:
        """None if it does not bind this stat."""
        if not self._binds(ref, field_skills):
            return None
        return self.most - (
            0 if self.each else sum(abs(xp) for other, xp in others if self._binds(other, field_skills))
        )

    def _binds(self, ref: Ref, field_skills: Collection[Ref]) -> bool:
        return ref.kind in self.kinds and not (self.spares_field_skills and any(s.covers(ref) for s in field_skills))


@dataclass(frozen=True, slots=True)
class Pool:
    """A bad life event's is negative. Its caps and its room are sizes, without the sign."""

    slot: str
    xp: int
    kinds: tuple[StatKind, ...] = tuple(StatKind)
    caps: tuple[Cap, ...] = ()

    @property
    def sign(self) -> int:
        return -1 if self.xp < 0 else 1

    @property
    def rules(self) -> str:
        kinds = [f"for {listing([f'{kind}s' for kind in self.kinds])} only"] if len(self.kinds) < len(StatKind) else []
        return listing([*kinds, *(cap.text for cap in self.caps)])

    def room(self, ref: Ref, others: Collection[tuple[Ref, int]], field_skills: Collection[Ref]) -> int:
        """How much this stat may take, beside what the others have."""
        limits = [
            abs(self.xp - sum(xp for _, xp in others)),
            *(cap.left(ref, others, field_skills) for cap in self.caps),
        ]
        return max(0, min(limit for limit in limits if limit is not None)) if ref.kind in self.kinds else 0


def at_least(share: int, kinds: tuple[StatKind, ...], xp: int) -> Cap:
    """A least share for some kinds is a cap on the rest."""
    rest = tuple(kind for kind in StatKind if kind not in kinds)
    return Cap(rest, abs(xp) - share, f"at least {share} to {listing([f'{kind}s' for kind in kinds], 'or')}")
