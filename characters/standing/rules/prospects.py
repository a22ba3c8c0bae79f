"""The two ladders that a character can climb, with the price of each step from where they stand."""

from dataclasses import dataclass

from characters.standing.rules.background import RANK, TITLE, Background
from characters.standing.rules.ladders import CORPS
from characters.standing.rules.peerage import FIRST_LORD, styled
from characters.standing.rules.rank import Rank, service_of
from characters.standing.rules.title import Honor, Title, lowest_rank, nobility_of, title_at
from characters.stats.rules.costs import POINT_XP

TOP_CLAN_RANK = 8


@dataclass(frozen=True, slots=True)
class Step:
    code: str
    name: str
    detail: str  # a grade's usual command, or a title's form of address
    xp: int  # what the trait holds at this step
    cost: int  # from here
    held: bool
    above: bool
    at_creation: bool = True

    @property
    def tp(self) -> int:
        return self.xp // POINT_XP


def rank_steps(who: Background, rank: Rank | None) -> list[Step]:
    """Lowest first, without the grades that the service skips."""
    service, paid, level = service_of(who), _xp_in(who, RANK), rank.grade.level if rank else -1
    steps = []
    for grade in CORPS[service.corps]:
        names, held = service.names(grade), grade.level == level
        if names or held:
            name = rank.name if rank and held else styled(names[0], who.gender)
            place = held, grade.level > level, grade.at_creation
            steps.append(Step(str(grade), name, service.role(grade), grade.xp, grade.xp - paid, *place))
    return steps


def title_steps(who: Background, held: Title | None) -> list[Step]:
    paid, level = _xp_in(who, TITLE), held.rank if held else -1
    steps = []
    for rank in range(lowest_rank(nobility_of(who)), FIRST_LORD + 1):
        title = title_at(who, rank)
        if title.honor is Honor.TITLE or rank <= max(TOP_CLAN_RANK, level):
            detail = f"+{title.bloodname_bonus} on CHA checks" if title.bloodname_bonus else title.address
            xp, place = title.tp * POINT_XP, (rank == level, rank > level, rank < FIRST_LORD)
            steps.append(Step(title.code, title.name, detail, xp, xp - paid, *place))
    return steps


def next_step(steps: list[Step]) -> Step | None:
    return next((step for step in steps if step.above), None)


def _xp_in(who: Background, key: str) -> int:
    trait = who.trait(key)
    return trait.holding.xp if trait else 0
