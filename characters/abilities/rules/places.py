"""How many abilities a character may hold: three places in each class, which its skill opens one by one."""

from collections.abc import Sequence
from dataclasses import dataclass

from characters.abilities.rules.book import Category, Held
from characters.stats.rules.book import SKILLS
from characters.stats.rules.profile import Profile
from core.spelling import listing, signed


@dataclass(frozen=True, slots=True)
class Ladder:
    category: Category
    skills: tuple[str, ...]  # the best level in any of them counts
    levels: tuple[int, ...]
    takes_miscellaneous: bool = True

    def needs(self, *levels: int) -> str:
        return f"{listing([SKILLS[key].name for key in self.skills], 'or')} {listing([signed(n) for n in levels])}"

    def opened(self, profile: Profile) -> int:
        best = max((skill.level or 0 for skill in profile.skills if skill.kind.key in self.skills), default=0)
        return sum(best >= level for level in self.levels)

    def takes(self, category: Category) -> bool:
        return category is self.category or (category is Category.MISCELLANEOUS and self.takes_miscellaneous)


LADDERS = (
    Ladder(Category.GUNNERY, ("gunnery",), (5, 7, 10)),
    Ladder(Category.PILOTING, ("piloting", "driving"), (5, 7, 10)),
    Ladder(Category.INFANTRY, ("leadership",), (3, 5, 8), takes_miscellaneous=False),
)


@dataclass(frozen=True, slots=True)
class Places:
    ladder: Ladder
    opened: int
    filled_by: tuple[str, ...]

    @property
    def free(self) -> int:
        return self.opened - len(self.filled_by)

    @property
    def next_needs(self) -> str:
        """Empty once all are open."""
        return self.ladder.needs(self.ladder.levels[self.opened]) if self.opened < len(self.ladder.levels) else ""


@dataclass(frozen=True, slots=True)
class Seating:
    classes: tuple[Places, ...]
    left_out: tuple[Held, ...]


def seat(profile: Profile, held: Sequence[Held]) -> Seating:
    """In the order bought, except that Miscellaneous ones come last and take whatever is left."""
    opened = {ladder: ladder.opened(profile) for ladder in LADDERS}
    seated: dict[Ladder, list[Held]] = {ladder: [] for ladder in LADDERS}
    left_out: list[Held] = []
    for ability in sorted(held, key=lambda each: each.kind.category is Category.MISCELLANEOUS):
        free = (
            row for ladder, row in seated.items() if ladder.takes(ability.kind.category) and len(row) < opened[ladder]
        )
        next(free, left_out).append(ability)
    classes = (Places(ladder, opened[ladder], tuple(each.name for each in row)) for ladder, row in seated.items())
    return Seating(tuple(classes), tuple(left_out))


def how_places_open(category: Category) -> str:
    ladders = [ladder.needs(*ladder.levels) for ladder in LADDERS if ladder.takes(category)]
    return f"Places open at {', and at '.join(ladders)}."
