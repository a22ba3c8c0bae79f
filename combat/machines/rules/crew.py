"""How good whoever is at the controls is."""

from enum import StrEnum

REGULAR_GUNNERY, REGULAR_PILOTING = 4, 5


class Quality(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"
    ACE = "ace"

    @property
    def modifier(self) -> int:
        return 1 - list(Quality).index(self)


def quality(rating: int | None, regular: int) -> Quality:
    """From a board-game rating: each point below a regular's is one grade up. None is untrained."""
    grades = list(Quality)
    return Quality.GREEN if rating is None else grades[max(0, min(regular + 1 - rating, len(grades) - 1))]
