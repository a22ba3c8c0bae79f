"""The powers that have ranks and titles of their own, their parts, and the places where people meet."""

from dataclasses import dataclass
from pathlib import Path

from characters.affiliations.rules import SUB_AFFILIATIONS, Module
from characters.standing.rules.choices import Branch
from core.rulebook.catalogue import Catalogue
from core.rulebook.names import slug
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
END_OF_TIME = 10_000
FIRST_LEAGUE, SECOND_LEAGUE = range(2571, 2785), range(3058, 3076)


def years_of(row: Row) -> range:
    return range(row.integer("from", 0), row.integer("until", END_OF_TIME) + 1)


@dataclass(frozen=True, slots=True)
class Faction:
    key: str
    name: str
    affiliations: tuple[str, ...]
    honored_enlisted: tuple[int, ...]  # grades that command one step more respect than elsewhere
    enlisted_respect_from: int  # before this year, no enlisted grade ranks with an officer


def _faction(row: Row) -> Faction:
    honored = tuple(map(int, row.split("honored_enlisted")))
    since = row.integer("enlisted_respect_from", END_OF_TIME)
    return Faction(row["key"], row["name"], row.split("affiliations"), honored, since)


FACTIONS = Catalogue(
    "faction",
    read_table(DATA / "factions.csv", _faction),
    aliases={"Mercenary": "other", "Lyran Commonwealth": "lyran-alliance", "Terran Hegemony": "star-league"},
)
DAVION, KURITA, LIAO = FACTIONS["federated-suns"], FACTIONS["draconis-combine"], FACTIONS["capellan-confederation"]
MARIK, STEINER = FACTIONS["free-worlds-league"], FACTIONS["lyran-alliance"]
RASALHAGUE, CANOPUS = FACTIONS["free-rasalhague-republic"], FACTIONS["magistracy-of-canopus"]
TAURUS, OUTWORLDS, MARIAN = FACTIONS["taurian-concordat"], FACTIONS["outworlds-alliance"], FACTIONS["marian-hegemony"]
THE_CLANS, STAR_LEAGUE, MINOR_POWERS = FACTIONS["clans"], FACTIONS["star-league"], FACTIONS["other"]
COMSTAR, BLAKE = ORDERS = FACTIONS["comstar"], FACTIONS["word-of-blake"]

_BY_AFFILIATION = {key: faction for faction in FACTIONS for key in faction.affiliations}


def faction_of(year: int, *modules: Module | None) -> Faction:
    """Of the first of these affiliations that has tables of its own. Terra had them while its Hegemony lasted."""
    keys = [module.key for module in modules if module]
    otherwise = STAR_LEAGUE if "terran" in keys and year < FIRST_LEAGUE.stop else MINOR_POWERS
    return next((_BY_AFFILIATION[key] for key in keys if key in _BY_AFFILIATION), otherwise)


PROVINCES = Catalogue("province", (module for module in SUB_AFFILIATIONS if module.parent == MARIK.key))
MINOR_PROVINCE = PROVINCES["other-fwl-worlds"]


@dataclass(frozen=True, slots=True)
class Clan:
    key: str
    name: str
    freeborn: int | None  # None where the freeborn may not serve
    favored_branch: Branch | None
    honored_role: str


def _clan(row: Row) -> Clan:
    freeborn = row.integer("freeborn") if row["freeborn"] else None
    branch = Branch(row["favored_branch"]) if row["favored_branch"] else None
    return Clan(slug(row["name"]), row["name"], freeborn, branch, row["honored_role"])


CLANS = Catalogue("Clan", read_table(DATA / "clans.csv", _clan), aliases={"Sea Fox": "diamond-shark"})
BLOOD_SPIRIT, FIRE_MANDRILL = CLANS["blood-spirit"], CLANS["fire-mandrill"]
HELLS_HORSES, SNOW_RAVEN = CLANS["hells-horses"], CLANS["snow-raven"]


@dataclass(frozen=True, slots=True)
class Designation:
    """The Greek letter of a field of service in ComStar or the Word of Blake."""

    key: str
    name: str
    duty: str
    group: str  # civilian, rom or military
    branch: str  # whose members have it unless they choose another
    comstar_ends: int


def _designation(row: Row) -> Designation:
    ends = row.integer("comstar_ends", END_OF_TIME)
    return Designation(slug(row["name"]), row["name"], row["duty"], row["group"], row["branch"], ends)


DESIGNATIONS = Catalogue("field of service", read_table(DATA / "designations.csv", _designation))


@dataclass(frozen=True, slots=True)
class Place:
    key: str
    name: str
    faction: Faction | None = None
    province: Module | None = None


NEUTRAL_GROUND = Place("neutral", "Neutral ground")
PLACES = Catalogue(
    "place",
    (
        NEUTRAL_GROUND,
        *(Place(faction.key, faction.name, faction) for faction in FACTIONS),
        *(Place(province.key, province.name, MARIK, province) for province in PROVINCES),
    ),
)
