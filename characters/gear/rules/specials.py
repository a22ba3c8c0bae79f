"""An item's special rules, read from its tags, so that homebrew has one by having its words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from characters.gear.rules.book import Damage, DamageType

OFF = "off"  # on an item that is switched off, or whose pack is flat


@dataclass(frozen=True, slots=True)
class Specials:
    fall_off: int = 0  # BD lost in each range band past the first
    by_range: tuple[int, ...] = ()  # on top of the usual modifier of each band
    recharge_turns: int = 0
    when_off: Damage | None = None
    glows: bool = False
    hums: bool = False
    disrupts: bool = False
    lance: bool = False
    attacks_myomer: bool = False
    flash: bool = False
    paint: bool = False
    paint_radius_m: int = 0
    rear_bar: tuple[int, ...] = ()
    rear_only: bool = False
    flash_av: int = 0
    night_vision: bool = False
    carrying_strength: int = 0
    per_use: int = 0  # power points, as are the next three
    per_minute: int = 0
    per_hour: int = 0
    waste_percent: int = 0  # on top of those three
    holds: int = 0
    satchel_battery: bool = False


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split("/")))


def _damage(text: str) -> Damage:
    return Damage.printed(text.upper())


_N, _SIGNED = "[0-9]{1,4}", "[+-]?[0-9]{1,2}"
# A field, the tag that sets it, and how the tag's one group is read.
WORDINGS: tuple[tuple[str, str, Callable[[str], Any]], ...] = (
    ("fall_off", f"BD -({_N}) per range band", int),
    ("by_range", f"range modifiers ({_SIGNED}(?:/{_SIGNED}){{3}})", _numbers),
    ("recharge_turns", f"recharges for ({_N}) turns?", int),
    ("when_off", f"({_N}[{''.join(DamageType)}]/{_N}[A-Z]*) when off", _damage),
    ("glows", "(glows)", bool),
    ("hums", "(hums)", bool),
    ("disrupts", "(disrupts vehicles)", bool),
    ("lance", "(adds to a mounted charge)", bool),
    ("attacks_myomer", "(attacks myomer)", bool),
    ("flash", "(flash)", bool),
    ("paint", f"(paint)(?: within {_N} m)?", bool),
    ("paint_radius_m", f"paint within ({_N}) m", int),
    ("rear_bar", f"rear BAR ({_N}(?:/{_N}){{3}})", _numbers),
    ("rear_only", "(rear only)", bool),
    ("flash_av", f"AV ({_N}) against flash", int),
    ("night_vision", "(night vision)", bool),
    ("carrying_strength", f"STR \\+({_N}) for carrying", int),
    ("per_use", f"({_N}) PPU", int),
    ("per_minute", f"({_N}) PPM", int),
    ("per_hour", f"({_N}) PPH", int),
    ("per_hour", "draws 1 power point per ([1-9][0-9]?) minutes", lambda minutes: -(-60 // int(minutes))),
    ("waste_percent", f"power use \\+({_N})%", int),
    ("holds", f"holds ({_N}) power points", int),
    ("satchel_battery", "(satchel battery)", bool),
)


@lru_cache(maxsize=1024)
def specials_of(tags: tuple[str, ...]) -> Specials:
    """Letter case and the kind of dash do not matter. Any other tag is only a label."""
    plain = [re.sub("[−–]", "-", tag) for tag in tags]
    found = {
        name: read(match[1])
        for name, wording, read in WORDINGS
        for tag in plain
        if (match := re.fullmatch(wording, tag, re.IGNORECASE | re.ASCII))
    }
    return Specials(**found)
