"""The figures of a beast-mounted or K9 platoon."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from core.advice import Advice, breach, note
from creatures.blocks.rules.block import Block
from creatures.mounts.rules import conversion
from creatures.mounts.rules.conversion import Motive, MountSize
from creatures.mounts.rules.eligibility import Duty, eligibility

RIDER_KG = 200  # with riding gear
FOOT_TROOPER_KG = 100  # the Companion gives none, so a platoon can have its own
FOOT_TROOPERS, SQUAD_SIZE = 28, 7
MOST_K9S, SUPPORT_SLOTS = 2, 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Force:
    block: Block
    duty: Duty
    troopers: int
    squads: int = 1
    k9s_per_squad: int = 1
    support_slots: int = SUPPORT_SLOTS  # of a foot squad
    support_weapons: int = 0  # on each mount, or in each foot squad
    support_crew: int = 1  # what one of them takes on foot
    weapon_damage: int = 0
    trooper_kg: int = FOOT_TROOPER_KG  # on foot
    scuba: bool = False
    chosen_motive: Motive | None = None

    @property
    def mounted(self) -> bool:
        return self.duty is Duty.MOUNT

    @property
    def size(self) -> MountSize:
        return conversion.mount_size(self.block)

    @property
    def creatures(self) -> int:
        return -(-self.troopers // self.size.riders) if self.mounted else self.squads * self.k9s_per_squad

    @property
    def creature_tons(self) -> Decimal:
        return conversion.tons(self.block.mass_kg)

    @property
    def trooper_tons(self) -> Decimal:
        return Decimal(RIDER_KG if self.mounted else self.trooper_kg) / conversion.KG_PER_TON

    @property
    def tons(self) -> Decimal:
        return self.creatures * self.creature_tons + self.troopers * self.trooper_tons

    @property
    def motive(self) -> Motive | None:
        """None on foot, where the animals change nothing about how it moves."""
        return (self.chosen_motive or conversion.primary_motive(self.block)) if self.mounted else None

    @property
    def mp(self) -> int | None:
        return conversion.movement_points(conversion.speed(self.block, self.motive)) if self.mounted else None

    @property
    def turns_submerged(self) -> int | None:
        return conversion.turns_submerged(self.block) if self.motive is Motive.SUBMARINE else None

    @property
    def infantry_dice(self) -> int:
        return conversion.infantry_dice(self.block) if self.creatures else 0

    @property
    def armor_points(self) -> int:
        return conversion.armor_points(self.block) if self.mounted else 0

    @property
    def divisor(self) -> int:
        return self.size.divisor + conversion.armor_divisor(self.block) if self.mounted else 1

    @property
    def to_hit(self) -> int:
        return self.size.to_hit if self.mounted else 0

    @property
    def support_limit(self) -> int:
        return self.size.support_weapons if self.mounted else max(0, self.support_slots - self.k9s_per_squad)

    @property
    def support_total(self) -> int:
        return self.support_weapons * (self.creatures if self.mounted else self.squads)

    @property
    def crew_each(self) -> int:
        halved = self.mounted and self.size.support_weapons
        return -(-self.support_crew // 2) if halved else self.support_crew

    @property
    def advice(self) -> list[Advice]:
        return [
            *eligibility(self.block, self.duty).advice,
            *(self._on_mounts() if self.mounted else self._on_k9s()),
            *self._on_support(),
        ]

    def _on_mounts(self) -> Iterator[Advice]:
        most = self.size.per_platoon
        if self.creatures > most:
            yield breach("Platoon", f"It needs {self.creatures} mounts, and the most of this size is {most}.")
        if not self.mp:
            yield breach("Movement", f"{self.block.name} has no {self.motive} speed.")
        if self.motive is Motive.SUBMARINE and not self.scuba:
            yield breach("Water", "Its riders need SCUBA gear.")

    def _on_k9s(self) -> Iterator[Advice]:
        most = min(MOST_K9S, self.support_slots)
        if self.k9s_per_squad > most:
            yield breach("Platoon", f"A squad takes at most {most}, each in a support weapon's slot.")
        if not self.k9s_per_squad:
            yield note("Platoon", "The animals add damage only while every squad has one.")
        if self.squads > self.troopers:
            yield breach("Platoon", "It has more squads than troopers.")

    def _on_support(self) -> Iterator[Advice]:
        if self.support_weapons > self.support_limit:
            holder = "mount" if self.mounted else "squad"
            yield breach("Support weapons", f"Each {holder} has room for {self.support_limit or 'none'}.")
        if (crew := self.support_total * self.crew_each) > self.troopers:
            yield breach("Support weapons", f"They take a crew of {crew}, and there are {self.troopers} troopers.")


def full_strength(block: Block, duty: Duty) -> dict[str, int]:
    """What a new platoon starts with."""
    size = conversion.mount_size(block)
    troopers = size.riders * size.per_platoon if duty is Duty.MOUNT else FOOT_TROOPERS
    return {"troopers": troopers, "squads": -(-troopers // SQUAD_SIZE)}
