import random
from itertools import accumulate, product
from uuid import UUID

NOTE_WORDS = (60, 150, 300, 400, 900)  # from a jotting to an evening's log
COMMONEST = "the of and to a in patrol was they at".split()  # noqa: SIM905
SYLLABLES = "ba con der el fi gor hal in ka lon mer no pa ri sto tur ven wi".split()  # noqa: SIM905


class Prose:
    """Made-up words that are as unevenly common as a language's are."""

    def __init__(self) -> None:
        self.luck = random.Random(1)
        rest = ["".join(parts) for length in (2, 3) for parts in product(SYLLABLES, repeat=length)]
        self._words = COMMONEST + rest
        self._weights = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))

    def line(self, count: int) -> str:
        return " ".join(self.luck.choices(self._words, cum_weights=self._weights, k=count)).capitalize()

    def text(self, people: list[UUID]) -> str:
        paragraphs = range(self.luck.choice(NOTE_WORDS) // 50)
        return "\n\n".join(f"{self.line(50)} [[character:{self.luck.choice(people)}]]." for _ in paragraphs)
