"""Search that does not grow with the length of a list."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from core.rulebook.names import fold, words

RUN = 3  # letters


class Index:
    """Finds the texts that `names.matches` would, by looking only at those with a query's rarest run of letters."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.folded = ["".join(words(text)) for text in texts]

    def places(self, query: str, among: list[int] | None = None) -> list[int]:
        wanted, folded = words(query), self.folded
        lists = [self._holders.get(run, []) for word in wanted for run in _runs(word)] if among is None else [among]
        found = min(lists, key=len) if lists else list(range(len(folded)))
        for word in wanted:
            found = [place for place in found if word in folded[place]]
        return found

    def alike(self, query: str, most: int) -> list[int]:
        """Those that share the most runs of letters with it."""
        shared = Counter(place for run in sorted(_runs(fold(query))) for place in self._holders.get(run, ()))
        return [place for place, _ in shared.most_common(most)]

    @cached_property
    def _holders(self) -> dict[str, list[int]]:
        holders = defaultdict(list)
        for place, text in enumerate(self.folded):
            for run in _runs(text):
                holders[run].append(place)
        return dict(holders)


def _runs(text: str) -> set[str]:
    return {text[start : start + RUN] for start in range(len(text) - RUN + 1)}
