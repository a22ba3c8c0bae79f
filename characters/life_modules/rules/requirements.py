"""Prerequisites, read from the tables' short notation.

`;` joins requirements, `|` the ways to meet one, and `&` the conditions of one way. `if clan: …` applies to that origin
alone. A condition is `STR 4`, `Wealth+Property 3`, `Connections 150 XP`, `no TDS`, `phenotype aerospace`, or a fact of
the past: `from clan`, `after university`, `field scout`, `trained military`, each of which `not` turns round.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from characters.stats.rules import costs, refs
from characters.stats.rules.book import PHENOTYPES, Phenotype
from characters.stats.rules.profile import Holding, Profile, Trait
from characters.stats.rules.refs import Ref, StatKind
from core.spelling import listing, signed

Past = frozenset[str]
"""Facts, such as "from clan" and "after university"."""


@dataclass(frozen=True, slots=True)
class Remedy:
    """One step towards a prerequisite: XP for a stat, or another phenotype."""

    text: str
    holding: Holding | None = None
    xp: int = 0
    phenotype: Phenotype | None = None


@dataclass(frozen=True, slots=True)
class Candidate:
    past: Past
    profile: Profile
    returned: Mapping[Ref, int]  # XP that closing took off a stat, which still counts where XP is asked for


@dataclass(frozen=True, slots=True)
class Fact:
    fact: str
    wanted: bool
    text: str

    def met(self, who: Candidate) -> bool:
        return (self.fact in who.past) == self.wanted

    def remedy(self, who: Candidate) -> Remedy | None:
        return None


@dataclass(frozen=True, slots=True)
class Level:
    """Several traits count together, and the first is the one to raise."""

    stats: tuple[Ref, ...]
    level: int

    @property
    def text(self) -> str:
        if len(self.stats) > 1:
            return f"{self.level} TP among {listing([ref.name for ref in self.stats])}"
        ref = self.stats[0]
        return f"{ref.name} {self.level if ref.kind is StatKind.ATTRIBUTE else signed(self.level)}"

    def met(self, who: Candidate) -> bool:
        return self._shortfall(who.profile) <= 0

    def remedy(self, who: Candidate) -> Remedy:
        profile, ref, missing = who.profile, self.stats[0], self._shortfall(who.profile)
        holding = _holding(profile, ref)
        if ref.kind is StatKind.SKILL:
            return Remedy(f"Learn {self.text}", holding, profile.skill(ref).xp_for(self.level) - holding.xp)
        if ref.kind is StatKind.ATTRIBUTE:
            points = max(profile.attributes[ref.key].bought, 0) + missing
            return Remedy(f"Raise {ref.name} to {self.level}", holding, points * costs.POINT_XP - holding.xp)
        points = max(_level(profile, ref) + missing, costs.first_tp(ref))
        return Remedy(f"Raise {ref.name} to {signed(points)}", holding, points * costs.POINT_XP - holding.xp)

    def _shortfall(self, profile: Profile) -> int:
        return self.level - sum(_level(profile, ref) for ref in self.stats)


@dataclass(frozen=True, slots=True)
class Experience:
    stat: Ref
    xp: int

    @property
    def text(self) -> str:
        return f"{self.xp} XP in {self.stat.name}"

    def met(self, who: Candidate) -> bool:
        holding = _holding(who.profile, self.stat)
        return holding.xp + who.returned.get(holding.ref, 0) >= self.xp

    def remedy(self, who: Candidate) -> Remedy:
        if self.stat.kind is StatKind.SKILL:
            skill = who.profile.skill(self.stat)
            level = next(level for level in range(len(costs.SKILL_XP)) if skill.xp_for(level) >= self.xp)
        else:
            level = -(-self.xp // costs.POINT_XP)
        return Level((self.stat,), level).remedy(who)


@dataclass(frozen=True, slots=True)
class Without:
    trait: Ref

    @property
    def text(self) -> str:
        return f"no {self.trait.name}"

    def met(self, who: Candidate) -> bool:
        return not who.profile.has(self.trait.key)

    def remedy(self, who: Candidate) -> Remedy | None:
        holding = _holding(who.profile, self.trait)
        verb = "Buy off" if holding.xp < 0 else "Give up"
        return Remedy(f"{verb} {holding.ref.name}", holding, -holding.xp) if holding.xp else None


@dataclass(frozen=True, slots=True)
class Bred:
    phenotype: Phenotype

    @property
    def text(self) -> str:
        return f"the {self.phenotype.name} phenotype"

    def met(self, who: Candidate) -> bool:
        return who.profile.phenotype is self.phenotype

    def remedy(self, who: Candidate) -> Remedy:
        return Remedy(f"Take {self.text}", phenotype=self.phenotype)


Condition = Fact | Level | Experience | Without | Bred


@dataclass(frozen=True, slots=True)
class Requirement:
    ways: tuple[tuple[Condition, ...], ...]
    only_if: str = ""

    @property
    def text(self) -> str:
        return listing([" with ".join(condition.text for condition in way) for way in self.ways], "or")

    def applies(self, past: Past) -> bool:
        return not self.only_if or self.only_if in past

    def met(self, who: Candidate) -> bool:
        return not self.applies(who.past) or any(all(each.met(who) for each in way) for way in self.ways)

    def open_ways(self, past: Past) -> list[tuple[Condition, ...]]:
        """Those that the past does not rule out."""
        return [way for way in self.ways if all((c.fact in past) == c.wanted for c in way if isinstance(c, Fact))]

    def within_reach(self, past: Past) -> bool:
        return not self.applies(past) or bool(self.open_ways(past))

    def remedy(self, who: Candidate) -> Remedy | None:
        """Of several phenotypes, that of the character's caste comes first."""
        lacking = [each for way in self.open_ways(who.past) for each in way if not each.met(who)]
        lacking.sort(key=lambda each: isinstance(each, Bred) and f"from {each.phenotype.key}-caste" not in who.past)
        steps = (each.remedy(who) for each in lacking)
        return next(filter(None, steps), None)


def read_requirements(notation: str, facts: Mapping[str, tuple[str, str]]) -> tuple[Requirement, ...]:
    """`facts` has the words for each fact, and for its absence."""
    found = []
    for part in filter(None, notation.split(";")):
        origin, _, ways = part.removeprefix("if ").rpartition(": ")
        if origin and f"from {origin}" not in facts:
            raise LookupError(origin)
        conditions = tuple(tuple(_condition(each, facts) for each in way.split("&")) for way in ways.split("|"))
        found.append(Requirement(conditions, f"from {origin}" if origin else ""))
    return tuple(found)


def _condition(text: str, facts: Mapping[str, tuple[str, str]]) -> Condition:
    if (fact := text.removeprefix("not ")) in facts:
        return Fact(fact, fact == text, facts[fact][fact != text])
    match text.split():
        case ["no", *name]:
            return Without(refs.trait(" ".join(name)))
        case ["phenotype", key]:
            return Bred(PHENOTYPES[key])
        case [*name, xp, "XP"]:
            return Experience(refs.anything(" ".join(name)), int(xp))
    names, _, level = text.rpartition(" ")
    return Level(tuple(map(refs.anything, names.split("+"))), int(level))


def _instances(profile: Profile, ref: Ref) -> Iterable[Trait]:
    return (t for t in profile.traits if t.kind.key == ref.key and (not ref.subject or t.holding.ref.same(ref)))


def _level(profile: Profile, ref: Ref) -> int:
    if ref.kind is StatKind.ATTRIBUTE:
        return profile.score(ref.key)
    if ref.kind is StatKind.SKILL:
        level = profile.skill(ref).level
        return -1 if level is None else level
    return max((trait.tp for trait in _instances(profile, ref)), default=0)


def _holding(profile: Profile, ref: Ref) -> Holding:
    if ref.kind is StatKind.ATTRIBUTE:
        return Holding(ref, profile.attributes[ref.key].xp)
    if ref.kind is StatKind.SKILL:
        return profile.skill(ref).holding
    held = (trait.holding for trait in _instances(profile, ref))
    return max(held, key=lambda holding: abs(holding.xp), default=Holding(ref, 0))
