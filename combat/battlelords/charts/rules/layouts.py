"""The charts that the primer names but does not print: what the lines of each one hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from combat.battlelords.basics.rules.kinds import Location, WeaponType
from core.rulebook.catalogue import Catalogue

SEGMENTS = (1, 2, 3)


class Fault(StrEnum):
    """What a malfunction leaves behind."""

    PASSING = "passing"
    JAMMED = "jammed"
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Line:
    """A chart uses only the parts that its layout has headings for."""

    low: int | None = None
    high: int | None = None
    key: str = ""
    text: str = ""
    value: int | None = None


@dataclass(frozen=True)
class Layout:
    key: str
    name: str
    group: str
    help: str
    rolled: bool = False  # its lines share out a d100
    key_heading: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    text_heading: str = ""
    value_heading: str = ""
    least: int = 0
    most: int = 0

    @property
    def parts(self) -> tuple[str, ...]:
        used = {
            "low": self.rolled,
            "high": self.rolled,
            "key": self.key_heading,
            "text": self.text_heading,
            "value": self.value_heading,
        }
        return tuple(part for part in used if used[part])

    @property
    def fixed(self) -> bool:
        """Whether it has exactly one line for each option."""
        return bool(self.options) and not self.rolled


_LOCATIONS = {location.value: location.label for location in Location}
_TYPES = {kind.value: kind.label for kind in WeaponType}

HIT_LOCATION = Layout(
    "hit-location",
    "Hit location",
    "Hits",
    "Rolled for each round or blow that lands.",
    rolled=True,
    key_heading="Location",
    options=_LOCATIONS,
)
INTEGRITY_LOSS = Layout(
    "integrity-loss",
    "Integrity lost",
    "Hits",
    "For each hit that passes the Threshold, unless the weapon has a figure of its own.",
    key_heading="Weapon type",
    options=_TYPES,
    value_heading="Integrity",
    most=100,
)
MODIFIERS = Layout(
    "modifiers",
    "Combat modifiers",
    "Attacks",
    "Offered to tick on an attack.",
    text_heading="Circumstance",
    value_heading="Modifier",
    least=-200,
    most=200,
)
CALLED_SHOTS = Layout(
    "called-shots",
    "Called shots",
    "Attacks",
    "The primer says only that these run from −15 to −90.",
    key_heading="Location",
    options=_LOCATIONS,
    value_heading="Penalty",
    least=-90,
    most=-15,
)
AUTOMATIC_FIRE = Layout(
    "automatic-fire",
    "Automatic fire",
    "Attacks",
    "A burst takes a share of this penalty.",
    key_heading="Weapon type",
    options={key: label for key, label in _TYPES.items() if key != WeaponType.HAND},
    value_heading="Penalty",
    least=-100,
)
HAND_ATTACKS = Layout(
    "hand-attacks",
    "Hand attacks",
    "Attacks",
    "The skill level from which a fighter strikes in each segment. A slow weapon uses only the earliest of them.",
    key_heading="Strikes in",
    options={str(segment): f"Segment {segment}" for segment in SEGMENTS},
    value_heading="From level",
    most=99,
)
CRITICALS = {
    part: Layout(
        f"critical-{part}",
        f"Critical hits: {part}",
        "Critical hits",
        "The penalty stands until the wound is treated.",
        rolled=True,
        text_heading="Effect",
        value_heading="Penalty",
        least=-100,
    )
    for part in dict.fromkeys(location.part for location in Location)
}
MALFUNCTIONS = {
    kind: Layout(
        f"malfunction-{kind}",
        f"Malfunctions: {kind} weapons",
        "Malfunctions",
        "Rolled when an attack roll reaches the weapon's malfunction number.",
        rolled=True,
        key_heading="Afterwards",
        options={Fault.PASSING.value: "Works", Fault.JAMMED.value: "Jammed", Fault.BROKEN.value: "Broken"},
        text_heading="Result",
    )
    for kind in WeaponType
}

LAYOUTS = Catalogue(
    "chart",
    (
        MODIFIERS,
        CALLED_SHOTS,
        AUTOMATIC_FIRE,
        HAND_ATTACKS,
        HIT_LOCATION,
        INTEGRITY_LOSS,
        *CRITICALS.values(),
        *MALFUNCTIONS.values(),
    ),
)
