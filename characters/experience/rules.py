"""The XP budget."""

from dataclasses import dataclass

from core.advice import Advice, breach
from core.dice.modifiers import Explained, Modifier, Modifiers, nonzero
from core.rulebook.house import Basis, HouseRules, Number, Switch

STANDARD_AGE, CLAN_AGE = 21, 18
XP_PER_YEAR = 100

STARTING_XP = Number(
    "starting_xp",
    "Starting XP",
    "The budget of a new character. Those already in play keep what they started with.",
    5000,
    Basis.OPTION,
    low=0,
    high=100_000,
)
SEASONING = Switch(
    "seasoning",
    "Seasoning",
    f"An older character gets {XP_PER_YEAR} more XP for each year over {STANDARD_AGE}, "
    f"or over {CLAN_AGE} if Clan-born.",
    True,
    Basis.OPTION,
)


@dataclass(frozen=True, slots=True)
class Budget:
    earnings: Explained
    spending: Explained
    binding: bool = True  # most NPCs simply have what they hold

    @property
    def earned(self) -> int:
        return self.earnings.value

    @property
    def spent(self) -> int:
        return self.spending.value

    @property
    def unspent(self) -> int:
        return self.earned - self.spent

    @property
    def objection(self) -> Advice | None:
        return breach("XP budget", f"{-self.unspent:,} XP more is spent than earned.") if self.unspent < 0 else None


def starting_budget(age: int, clan_born: bool, house: HouseRules) -> Modifiers:
    years = max(0, age - (CLAN_AGE if clan_born else STANDARD_AGE)) if house[SEASONING] else 0
    seasoning = Modifier(f"Seasoning, {years} year{'s' * (years != 1)}", years * XP_PER_YEAR)
    return (Modifier("Starting XP", house[STARTING_XP]), *nonzero(seasoning))
