"""Life events: luck that gives or takes XP outside the budget."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from characters.affiliations.rules import Origin
from characters.life_modules.rules.book import CAREER, DATA, SCHOOL, LifeModule
from characters.life_modules.rules.offers import ATTRIBUTES_AND_TRAITS, Pool, at_least
from core.dice.modifiers import Modifier, Modifiers, nonzero, total
from core.rulebook.tables import Row, read_table

KINDS_OF_LIFE = {
    "privileged": Modifier("A privileged life", 1),
    "poor": Modifier("A poor life", -1),
    "hard": Modifier("A hard life", -2),
    "military": Modifier("Military schooling or service", 1),
}
GREAT_HOUSES = ("federated-suns", "capellan-confederation", "draconis-combine", "free-worlds-league", "lyran-alliance")
HOMELANDS = dict.fromkeys((*GREAT_HOUSES, "invading-clan"), 1) | {"minor-periphery": -1, "homeworld-clan": -1}
MOST_FOR_REPEATS = {SCHOOL: 1, CAREER: 2}
LARGE_BUDGET, COUNTED_FROM, BUDGET_STEP = 7000, 6500, 500


@dataclass(frozen=True, slots=True)
class Severity:
    name: str
    xp: tuple[int, ...]  # in Stages 1 to 4
    percent: int  # of the budget, for a character built with points
    share: Fraction  # that must go to attributes or traits


def _severity(row: Row) -> tuple[int, Severity]:
    xp = tuple(map(int, row.split("xp", "/")))
    return row.integer("roll"), Severity(row["name"], xp, row.integer("percent"), Fraction(row["share"]))


SEVERITIES = dict(read_table(DATA / "events.csv", _severity))


@dataclass(frozen=True, slots=True)
class Event:
    roll: int
    modifiers: Modifiers
    name: str
    pool: Pool

    @property
    def total(self) -> int:
        return self.roll + total(self.modifiers)


def modifiers_for(module: LifeModule, origin: Origin, earlier_in_stage: int, budget: int) -> Modifiers:
    homeland = origin.homeland
    steps = ceil(Fraction(budget - COUNTED_FROM, BUDGET_STEP)) if budget >= LARGE_BUDGET else 0
    return nonzero(
        *(KINDS_OF_LIFE[kind] for kind in module.life),
        *([Modifier(homeland.name, HOMELANDS.get(homeland.key, 0))] if homeland else []),
        Modifier(f"Stage {module.stage} again", -min(earlier_in_stage, MOST_FOR_REPEATS.get(module.stage, 0))),
        Modifier(f"A budget of {budget:,} XP", -steps),
    )


def event_for(roll: int, modifiers: Modifiers, stage: int, budget: int, slot: str) -> Event:
    """Stage 0 stands for a whole life built with points. Its percentage rounds towards zero."""
    severity = SEVERITIES[min(max(roll + total(modifiers), min(SEVERITIES)), max(SEVERITIES))]
    xp = severity.xp[stage - 1] if stage else int(Fraction(budget * severity.percent, 100))
    share = ceil(abs(xp) * severity.share) if stage else 0
    return Event(
        roll,
        modifiers,
        severity.name,
        Pool(slot, xp, caps=(at_least(share, ATTRIBUTES_AND_TRAITS, xp),) if share else ()),
    )
