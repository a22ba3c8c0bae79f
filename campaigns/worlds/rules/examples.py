"""The Companion's two example systems, with the book's dice wherever it gives them and the tables agree."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.worlds.rules.book import NONE
from campaigns.worlds.rules.kinds import Body
from core.dice.roller import Typed
from core.rulebook.catalogue import Catalogue

NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")


@dataclass(frozen=True, slots=True)
class Orbit:
    body: Body
    dice: Mapping[str, Typed] = field(default_factory=dict)
    chosen: Mapping[str, Any] = field(default_factory=dict)
    written: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Example:
    key: str
    name: str
    dice: Mapping[str, Typed]
    orbits: tuple[Orbit, ...]


_SETTLED = {"has_feature": False, "settlement": "inner_sphere"}
_EUCLID = Orbit(
    Body.TERRESTRIAL,
    {"diameter_km": 3, "pressure": 7, "composition": 9, "temperature_c": 5, "water_percent": 6, "life": 4},
    _SETTLED
    | {"water_percent": 53, "moons": 2, "has_feature": True, "feature": "biochemistry"}
    | {"population": 19_112_300, "realm": "suns", "government": "feudal", "government_form": NONE},
    {
        "name": "Euclid",
        "moon_names": ["Autolycus", "Theon"],
        "noble_ruler": "Count John Zibler II",
        "recharge_station": "None",
        "usilr": "C-C-A-C-D",
        "industries": "Biochemicals",
        "feature_known": True,
    },
)
_KARACHI = Orbit(
    Body.TERRESTRIAL,
    {"diameter_km": 6, "pressure": 6, "composition": 11, "temperature_c": 7, "water_percent": 2, "life": 11}
    | {"population": (1, 2, 1, 5, 3)},
    _SETTLED | {"water_percent": 17, "moons": 1, "realm": "free_worlds", "government_form": "republic"},
    {
        "name": "Karachi",
        "moon_names": ["Clifton Beach"],
        "noble_ruler": "Duchess Bella Laddimore",
        "recharge_station": "None",
        "usilr": "B-B-A-B-C",
    },
)
_KARACHI_IV = Orbit(Body.TERRESTRIAL, {"diameter_km": 1, "pressure": 2}, {"has_feature": False, "moons": 0})
_BELT, _DWARF, _ROCK = Orbit(Body.ASTEROID_BELT), Orbit(Body.DWARF_TERRESTRIAL), Orbit(Body.TERRESTRIAL)
_EMPTY, _GIANT = Orbit(Body.EMPTY), Orbit(Body.GIANT_TERRESTRIAL)
_GAS, _ICE = Orbit(Body.GAS_GIANT), Orbit(Body.ICE_GIANT)

EXAMPLES = Catalogue(
    "example system",
    [
        Example(
            "euclid",
            "Euclid",
            {"star_type": 6, "star_subtype": 5, "slots": 8},
            (_BELT, _EUCLID, _DWARF, _EMPTY, _ROCK, _GIANT, _GAS, _GAS, _ICE, _GAS, _BELT),
        ),
        Example(
            "karachi",
            "Karachi",
            {"star_type": 9, "star_subtype": 10, "slots": 4},
            (_ROCK, _DWARF, _KARACHI, _KARACHI_IV, _GAS, _BELT, _GAS),
        ),
    ],
)
