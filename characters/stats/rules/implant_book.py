"""The catalogue of implants and prosthetics, and of the features that some of them take."""

from dataclasses import dataclass
from enum import StrEnum

from characters.stats.rules import agreed
from characters.stats.rules.book import DATA, TRAITS, TraitType
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

EXTRA_LIMB_GRADE = 4


class Group(StrEnum):
    REPLACEMENT = "replacement"
    ELECTIVE = "elective"
    SURVIVAL = "survival"
    BLACK_OPS = "black ops"
    DERMAL = "dermal"
    COMBAT = "combat"
    EXTREME = "extreme"
    COSMETIC = "cosmetic"
    ADD_ON = "add-on"  # only ever part of a limb


class Kind(StrEnum):
    """What the rules ask about an implant."""

    AIR = "air"
    BUFFERED = "buffered"
    CAMOUFLAGE = "camouflage"
    CENTAUR = "centaur"
    CLAWS = "claws"
    ELECTROMAGNET = "electromagnet"
    ENHANCED_IMAGING = "enhanced imaging"
    EXTRA_LIMB = "extra limb"
    EYE_COVERS = "eye covers"
    FILTER = "filter"
    FULL_BODY = "full body"
    GILLS = "gills"
    HALF_SPEED = "half speed"
    HIDDEN = "hidden"
    HORROR = "horror"
    INFRARED = "infrared"
    KIT = "kit"
    LASER_EYE = "laser eye"
    LASER_SIGHT = "laser sight"
    LIMB = "limb"
    LIVER = "liver"
    LONG_TAIL = "long tail"
    MASC = "masc"
    MERMAID = "mermaid"
    MICROCOMPUTER = "microcomputer"
    MYOMER = "myomer"
    NAGA = "naga"
    NEEDS_MEDICATION = "needs medication"
    PAIN_SHUNT = "pain shunt"
    PERMANENT = "permanent"
    PHEROMONES = "pheromones"
    POWER_SUPPLY = "power supply"
    SIGNAL_PICKUP = "signal pickup"
    TAIL = "tail"
    TELESCOPE = "telescope"
    THRUSTERS = "thrusters"
    TOXIC = "toxic"
    TOXIN_EFFUSER = "toxin effuser"
    TRANSMITTER = "transmitter"
    TRIPLE_CORE = "triple-core"
    TRIPLE_STRENGTH = "triple-strength"
    VDNI = "vdni"
    WEAPON = "weapon"
    WINGS = "wings"


@dataclass(frozen=True, slots=True)
class ImplantType:
    key: str
    name: str
    group: Group
    type: str  # its grade from 1 to 6, then E, S or X if it is enhanced, for survival or extreme
    tp: int
    clan_tp: int
    offsets: tuple[TraitType, ...]
    cost: int | None  # before features, a limb or the myomer under a dermal implant; None if none is listed
    rating: str
    affiliations: tuple[str, ...]
    kinds: frozenset[Kind]
    family: str  # of the implants that can take it as a feature
    takes: str  # the family of its own features
    slots: int
    bar: tuple[int, ...]
    breaks_at: int
    doses: int  # or turns of thrust
    lines: tuple[agreed.Line, ...]
    note: str

    @property
    def grade(self) -> int:
        """The number of the Type that it works as. An extra limb is extreme, but built as a Type 4 one."""
        return EXTRA_LIMB_GRADE if Kind.EXTRA_LIMB in self.kinds else int(self.type[:1] or 0)


def _entry(row: Row) -> ImplantType:
    lines = agreed.lines_of(agreed.IMPLANT, "\n".join(row.split("effects")))
    if unread := [line.text for line in lines if not line.effect]:
        raise ValueError(f"{unread[0]} is not an effect")
    return ImplantType(
        key=row["key"],
        name=row["name"],
        group=Group(row["group"]),
        type=row["type"],
        tp=row.integer("tp"),
        clan_tp=row.integer("clan_tp", row.integer("tp")),
        offsets=tuple(TRAITS[key] for key in row.split("offsets")),
        cost=100 * row.integer("cost") if row["cost"] else None,
        rating=row["rating"],
        affiliations=row.split("affiliation", "/"),
        kinds=frozenset(map(Kind, row.split("kinds"))),
        family=row["family"],
        takes=row["takes"],
        slots=row.integer("slots", 0),
        bar=tuple(map(int, row.split("bar", "/"))),
        breaks_at=row.integer("breaks_at", 0),
        doses=row.integer("doses", 0),
        lines=lines,
        note=row["note"],
    )


_ENTRIES = read_table(DATA / "implants.csv", _entry)
IMPLANTS = Catalogue(
    "implant",
    (each for each in _ENTRIES if each.group is not Group.ADD_ON),
    aliases={
        "EI": "ei-neural-implant",
        "VDNI": "vehicular-dni-implant",
        "Vehicular DNI": "vehicular-dni-implant",
        "Buffered VDNI": "buffered-vdni-implant",
        "Eye Cover Implants": "eye-covers",
        "Dermal Camouflage Implant": "dermal-camouflage",
    },
)
FEATURES = Catalogue("feature", (each for each in _ENTRIES if each.family))
TYPES = tuple(sorted({each.type for each in IMPLANTS}))
LIMB_FAMILY = "limb"
