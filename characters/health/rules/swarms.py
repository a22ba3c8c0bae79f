"""Many insects that fight as one."""

from dataclasses import dataclass

from core.dice.modifiers import Explained, Modifier, explained

MOST_CAPACITY = 50


@dataclass(frozen=True, slots=True)
class Swarm:
    count: int
    each: int  # the damage that kills one

    @property
    def why_capacity(self) -> Explained:
        half = -(-self.count * self.each // 2)
        return explained(
            Modifier(f"Half of {self.count:,} insects × {self.each}, rounded up", half),
            Modifier(f"At most {MOST_CAPACITY}", min(0, MOST_CAPACITY - half)),
        )

    def left(self, damage: int) -> int:
        return max(0, self.count - damage // self.each)

    def caught(self, why: Explained, insects: int) -> Explained:
        """Each of those that a hit reaches takes all of it, but has no more than its life to lose."""
        one = min(why.value, self.each)
        return explained(
            *why.terms,
            Modifier(f"One insect can take only {self.each}", one - why.value),
            Modifier(f"It reaches {insects} insects", one * (insects - 1)),
        )
