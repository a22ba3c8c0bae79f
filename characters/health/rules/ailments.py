"""The book's list of what can be wrong with a body."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from characters.health.rules.anatomy import DATA, SITES, Site
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

MINUTES = {"week": 7 * 24 * 60, "day": 24 * 60, "hour": 60, "minute": 1}


class Sort(StrEnum):
    WOUND = "wound"  # it needs surgery
    FLESH_WOUND = "flesh wound"  # it heals with the damage
    FATIGUE_EFFECT = "fatigue effect"
    ILLNESS = "illness"
    DRUG = "drug"


class Mark(StrEnum):
    BLEEDS = "bleeds"
    INTERNAL_BLEEDING = "internal-bleeding"
    KNOCKS_OUT = "knocks-out"
    FELLS = "fells"
    DROPS = "drops"
    GROUNDS = "grounds"  # it costs a level of Flight
    SHOCK = "shock"
    TIRES = "tires"  # each day opens with fatigue
    WEAKENS = "weakens"
    USELESS = "useless"


@dataclass(frozen=True, slots=True)
class Kind:
    key: str
    name: str  # with a gap for the site
    sort: Sort
    lasts_per_point: Fraction
    lasts_at_least: int
    unit: str
    flaw: str  # the trait that it counts as
    tp: int

    def minutes(self, points: int) -> int:
        """How long it lasts or, for a wound, how long surgery can wait."""
        return max(self.lasts_at_least, floor(points * self.lasts_per_point)) * MINUTES[self.unit]


@dataclass(frozen=True, slots=True)
class Ailment:
    kind: Kind
    site: Site | None
    penalty: int
    per_point: Fraction
    limb: bool  # whether the penalty is only on checks that use its limb
    links: tuple[str, ...]  # if any, the penalty is only on checks linked to one of them
    speed: Fraction
    metres: int
    forbids: tuple[str, ...]
    recovery: Fraction
    marks: frozenset[Mark]
    note: str

    @property
    def key(self) -> str:
        return f"{self.kind.key}-{self.site.key}" if self.site else self.kind.key

    @property
    def name(self) -> str:
        return self.kind.name.format(self.site.name if self.site else "")


def _kind(row: Row) -> Kind:
    lasts = Fraction(row["lasts_per_point"]), row.integer("lasts_at_least"), row["unit"]
    return Kind(row["key"], row["name"], Sort(row["sort"]), *lasts, row["flaw"], row.integer("tp", 0))


KINDS = {kind.key: kind for kind in read_table(DATA / "injury_kinds.csv", _kind)}


def _ailments(row: Row) -> list[Ailment]:
    sites: list[Site | None] = [SITES[key] for key in row.split("sites")]
    return [
        Ailment(
            kind=KINDS[row["kind"]],
            site=site,
            penalty=row.integer("penalty", 0),
            per_point=Fraction(row["per_point"] or 0),
            limb=row.flag("limb"),
            links=row.split("links"),
            speed=Fraction(row["speed"] or 1),
            metres=row.integer("metres", 0),
            forbids=row.split("forbids"),
            recovery=Fraction(row["recovery"] or 1),
            marks=frozenset(map(Mark, row.split("marks"))),
            note=row["note"],
        )
        for site in sites or [None]
    ]


AILMENTS = Catalogue("injury", [each for row in read_table(DATA / "injuries.csv", _ailments) for each in row])
