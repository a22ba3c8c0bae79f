"""MegaMek's .mtf: one 'Mech design. Its equipment is read from the critical slots, as MegaMek does."""

import re
from dataclasses import dataclass

from combat.designs.rules.blueprint import Blueprint, Layout, Section
from combat.designs.rules.record import STRUCTURE
from combat.megamek.rules.names import DesignName, tidy
from combat.megamek.rules.slots import BinSlot, actuators_in, bins_in, fittings_in
from core.errors import Invalid
from core.files.uploads import Upload

SIGNATURE = re.compile(r"^[ \t]*(version|chassis|config|techbase|mass|walk mp|ct armor)[ \t]*:", re.I | re.M)
BLOCK_FILE = re.compile(r"^[ \t]*<(blockversion|unittype)>", re.I | re.M)
KEYED = re.compile(r"([a-z][a-z _]{0,40}):(?!size:)(.*)", re.I)
NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0+)?(?:\s|$)")

MOST_MP, MOST_SINKS, MOST_ARMOR = 50, 200, 500
# By column: the key, and the most that is believed.
OPTIONAL = {
    "year": ("era", 9999),
    "rules_level": ("rules level", 5),
    "mul_id": ("mul id", 10**8),
    "battle_value": ("bv", 10**5),
}
LAYOUTS = {layout.value: layout for layout in (Layout.BIPED, Layout.QUAD, Layout.TRIPOD, Layout.LAM)}

# For each section, the code of its armor and the heading of its slots.
Places = dict[Section, tuple[str, str]]
BIPED: Places = {
    Section.HEAD: ("HD", "Head"),
    Section.CENTER_TORSO: ("CT", "Center Torso"),
    Section.LEFT_TORSO: ("LT", "Left Torso"),
    Section.RIGHT_TORSO: ("RT", "Right Torso"),
    Section.CENTER_REAR: ("RTC", ""),
    Section.LEFT_REAR: ("RTL", ""),
    Section.RIGHT_REAR: ("RTR", ""),
    Section.LEFT_ARM: ("LA", "Left Arm"),
    Section.RIGHT_ARM: ("RA", "Right Arm"),
    Section.LEFT_LEG: ("LL", "Left Leg"),
    Section.RIGHT_LEG: ("RL", "Right Leg"),
}
FOUR_LEGS: Places = {
    Section.LEFT_ARM: ("FLL", "Front Left Leg"),
    Section.RIGHT_ARM: ("FRL", "Front Right Leg"),
    Section.LEFT_LEG: ("RLL", "Rear Left Leg"),
    Section.RIGHT_LEG: ("RRL", "Rear Right Leg"),
}
THIRD_LEG: Places = {Section.CENTER_LEG: ("CL", "Center Leg")}
PLACES = {Layout.QUAD: BIPED | FOUR_LEGS, Layout.TRIPOD: BIPED | THIRD_LEG}
HEADINGS = {
    heading.lower(): section
    for places in (BIPED, FOUR_LEGS, THIRD_LEG)
    for section, (_, heading) in places.items()
    if heading
}
FEWEST_SLOTS, MOST_SLOTS = 4, 12


@dataclass(frozen=True, slots=True)
class Filed:
    name: DesignName
    blueprint: Blueprint
    details: dict[str, int]  # those of `OPTIONAL` that the file gives
    bins: list[BinSlot]


def recognises(upload: Upload) -> bool:
    """Also a .blk, so that it can be refused by name."""
    return len({key.lower() for key in SIGNATURE.findall(upload.head)}) > 1 or bool(BLOCK_FILE.search(upload.head))


def read(upload: Upload) -> Filed:
    if not upload.head:
        raise upload.problem("It is empty.")
    if BLOCK_FILE.search(upload.head):
        raise upload.problem("It is a .blk file, which holds a unit that is not a 'Mech. Enter that one by hand.")
    file = _File(upload)
    if not (file.values.keys() & {"chassis", "config", "mass", "version"}):
        raise upload.problem("It is not a 'Mech design from MegaMek.")
    name = DesignName.read(file.text("chassis"), file.text("model", ""), file.text("clanname", ""))
    if not name.key[0]:
        raise file.problem("chassis", "is not a name")
    tons, layout = file.number("mass", max(STRUCTURE)), _layout(file)
    if tons not in STRUCTURE:
        raise file.problem("mass", f"is not one of a 'Mech's, which go by fives from {min(STRUCTURE)} tons")
    places = PLACES.get(layout, BIPED)
    armor = {section: _armor(file, section, code) for section, (code, _) in places.items()}
    slots = {at: file.slots_in(at, heading) for at, (_, heading) in places.items() if heading}
    blueprint = Blueprint(
        name.chassis,
        name.model,
        layout,
        tons,
        walk=file.number("walk mp", MOST_MP),
        jump=file.number("jump mp", MOST_MP),
        heat_sinks=file.number("heat sinks", MOST_SINKS),
        double_sinks=bool(re.search("double|laser", file.text("heat sinks"), re.I)),
        armor=armor,
        fittings=fittings_in(slots, tons),
        left_actuators=actuators_in(slots[Section.LEFT_ARM]),
        right_actuators=actuators_in(slots[Section.RIGHT_ARM]),
        clan="clan" in file.text("techbase", "").lower(),
        omni="omni" in file.text("config").lower(),
    )
    given = {column: (NUMBER.match(file.text(key, "")), most) for column, (key, most) in OPTIONAL.items()}
    details = {column: int(found[1]) for column, (found, most) in given.items() if found and 0 < int(found[1]) <= most}
    return Filed(name, blueprint, details, bins_in(slots))


class _File:
    def __init__(self, upload: Upload) -> None:
        self.upload = upload
        self.values: dict[str, tuple[str, int]] = {}  # with their lines
        self.slots: dict[Section, list[str]] = {}
        filling: list[str] | None = None
        unkeyed: list[str] = []  # what the next bare lines are
        for number, raw in enumerate(upload.text.split("\n"), 1):
            if not (line := raw.strip()) or line[0] == "#":
                continue
            if keyed := ":" in line and KEYED.match(line):
                key = " ".join(keyed[1].lower().split())
                # The first of a key counts, because prose, which comes last, may hold anything.
                fresh = key not in self.values
                self.values.setdefault(key, (keyed[2].strip(), number))
                filling = self.slots.setdefault(HEADINGS[key], []) if fresh and key in HEADINGS else None
                unkeyed = ["chassis", "model"] if fresh and key == "version" else []
            elif unkeyed:
                self.values.setdefault(unkeyed.pop(0), (line, number))
            elif filling is not None and len(filling) < MOST_SLOTS:
                filling.append(line)

    def text(self, key: str, default: str | None = None) -> str:
        if value := self.values.get(key.lower(), ("", 0))[0]:
            return value
        if default is None:
            raise self.upload.problem(f"It lacks the field “{key}”.")
        return default

    def number(self, key: str, most: int) -> int:
        # Patchwork armor names its type first.
        found = NUMBER.match(self.text(key).rpartition(":")[2].strip())
        if not found or int(found[1]) > most:
            raise self.problem(key, f"is not a whole number from 0 to {most}")
        return int(found[1])

    def slots_in(self, section: Section, heading: str) -> list[str]:
        if len(slots := self.slots.get(section, [])) < FEWEST_SLOTS:
            raise self.upload.problem(f"It lacks the critical slots of “{heading}”, so it may be cut short.")
        return slots

    def problem(self, key: str, cause: str) -> Invalid:
        value, line = self.values[key.lower()]
        return self.upload.problem(f"Its {key}, “{tidy(value)}”, {cause}.", line)


def _layout(file: _File) -> Layout:
    config = file.text("config").lower()
    if layout := next((layout for word, layout in LAYOUTS.items() if config.startswith(word)), None):
        return layout
    raise file.problem("config", "is not Biped, Quad, QuadVee, Tripod or LAM")


def _armor(file: _File, section: Section, code: str) -> int:
    """Some quads list their legs as a biped's limbs."""
    other = f"{BIPED.get(section, (code,))[0]} armor"
    key = other if other.lower() in file.values and f"{code.lower()} armor" not in file.values else f"{code} armor"
    return file.number(key, MOST_ARMOR)
