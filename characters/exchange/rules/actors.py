"""What the two Foundry VTT systems share: loosely typed JSON, HTML for text, and items for gear."""

from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import Any

from characters.exchange.rules.intake import MOST_XP, Intake
from characters.health.rules.vitality import Condition
from core import limits

MOST_HARM = 1000
BLOCKS = {"p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4"}


@dataclass(frozen=True, slots=True)
class Node:
    """A place in an actor. Foundry leaves out what was never set, and stores typed numbers as text."""

    intake: Intake
    value: Any
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(self.intake, value, f"{self.path}.{key}".lstrip("."))

    def __bool__(self) -> bool:
        return self.value not in (None, "")

    def items(self) -> Iterator[tuple[str, "Node"]]:
        """Foundry turns an object into a list, and back, as its entries are deleted."""
        if self and not isinstance(self.value, dict | list):
            raise self.intake.upload.problem(f"“{self.path}” must be a list or an object.")
        pairs = self.value.items() if isinstance(self.value, dict) else enumerate(self.value or ())
        return ((str(key), Node(self.intake, value, f"{self.path}.{key}")) for key, value in pairs)

    def values(self) -> list["Node"]:
        return [node for _, node in self.items()]

    def whole(self, default: int = 0, most: int = MOST_XP) -> int:
        return self.intake.whole(self.value, self.path, most=most) if self else default

    @property
    def text(self) -> str:
        return "" if isinstance(self.value, dict | list | None) else str(self.value).strip()

    @property
    def prose(self) -> str:
        reader = _Prose()
        # The parser gives up on a marked section that it does not know.
        reader.feed(self.text[: 10 * limits.TEXT_LENGTH].replace("<![", "&lt;!["))
        reader.close()
        lines = (" ".join(line.split()) for line in "".join(reader.pieces).splitlines())
        return "\n".join(filter(None, lines))

    @property
    def system(self) -> "Node":
        """Before version 10, Foundry called it "data"."""
        return self["system"] or self["data"]


class _Prose(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.pieces.append("\n" if tag in BLOCKS else "")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)


def read_item(item: Node) -> None:
    system = item.system
    count = max(1, system["quantity"].whole(1, MOST_HARM))
    figures = system["notes"].prose or system["description"].prose
    item.intake.item(item["name"].text, count, equipped=system["equipped"].value is True, figures=figures)


def labelled(**parts: Node) -> str:
    return " ".join(f"{label.capitalize()}: {node.prose}." for label, node in parts.items() if node.prose)


def condition(damage: Node, fatigue: Node, **states: bool) -> Condition:
    harm = (max(0, track["value"].whole(most=MOST_HARM)) for track in (damage, fatigue))
    return Condition(next(harm), next(harm), **dict[str, Any](states))
