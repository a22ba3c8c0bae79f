"""The rule that an Advanced skill rises only after a successful Training check."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from characters.stats.rules import checks, costs
from characters.stats.rules.profile import Profile, Skill
from characters.stats.rules.refs import Ref
from core.advice import Advice, breach
from core.spelling import signed


@dataclass(frozen=True, slots=True)
class Schooling:
    profile: Profile
    bought_in_play: Mapping[UUID | None, int]  # XP by stat
    passed: Sequence[tuple[Ref, int]]  # each successful lesson's skill, and the level that it prepared for

    def allows(self, skill: Skill, level: int) -> bool:
        if not checks.tier_of(self.profile, replace(skill, level=level)).is_advanced:
            return True
        unbought = costs.skill_level(skill.holding.xp - self.bought_in_play.get(skill.holding.id, 0), skill.price.value)
        taught = (prepared for ref, prepared in self.passed if ref.same(skill.holding.ref))
        return any(reached is not None and reached >= level for reached in (unbought, *taught))

    def review(self) -> Iterator[Advice]:
        for skill in self.profile.skills:
            if skill.level is not None and not self.allows(skill, skill.level):
                text = f"{skill.name} is Advanced, so {signed(skill.level)} takes a successful lesson."
                yield breach("Training", text)
