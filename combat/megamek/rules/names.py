"""Files know a design by its chassis and model alone, and a Clan chassis has two names."""

import re
from dataclasses import dataclass
from typing import Self

from core import limits
from core.rulebook.names import fold

TWO_NAMES = re.compile(r"([^(]+) \(([^()]+)\)")


def tidy(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, " ".join(text.split()))).split())[: limits.NAME_LENGTH]


@dataclass(frozen=True, slots=True)
class DesignName:
    chassis: str
    model: str
    clan_name: str = ""

    @classmethod
    def read(cls, chassis: str, model: str, clan_name: str = "") -> Self:
        """Older files give both names as the chassis: “Black Hawk (Nova)”."""
        both = TWO_NAMES.fullmatch(tidy(chassis))
        first, second = (both[1], both[2]) if both and not clan_name else (chassis, clan_name)
        return cls(tidy(first), tidy(model), tidy(second))

    def __str__(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @property
    def key(self) -> tuple[str, str, str]:
        return fold(self.chassis), fold(self.clan_name), fold(self.model)
