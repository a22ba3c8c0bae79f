"""What an entry tells its readers."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import Pool, Roll


@dataclass(frozen=True, slots=True)
class Report:
    text: str
    checks: tuple[Result, ...] = ()
    lines: tuple[str, ...] = ()

    def details(self) -> dict[str, Any]:
        return {"checks": [asdict(result) for result in self.checks], "lines": self.lines}

    @classmethod
    def stored(cls, text: str, details: dict[str, Any]) -> "Report":
        checks = tuple(_result(**stored) for stored in details.get("checks", ()))
        return cls(text, checks, tuple(details.get("lines", ())))


def without_terms(result: Result) -> Result:
    """The same roll with its modifiers summed, since their labels can name a secret trait."""
    return Result(summed_up(result.check), result.roll)


def summed_up(check: Check) -> Check:
    return replace(check, modifiers=(Modifier("Modifiers", check.modifier),))


def _result(check: dict[str, Any], roll: dict[str, Any]) -> Result:
    modifiers = tuple(Modifier(**modifier) for modifier in check["modifiers"])
    return Result(
        Check(
            check["label"],
            check["tn"],
            modifiers,
            Pool(check["pool"]),
            check["fumbles_on"],
            fumble_name=check.get("fumble_name", ""),
        ),
        Roll(roll["name"], tuple(roll["faces"]), roll["natural"], roll["total"], roll["by_server"]),
    )
