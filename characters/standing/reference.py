from collections.abc import Callable

from characters.standing.rules.factions import FACTIONS
from characters.standing.rules.house import OUTRANKING, WIDE_GAP
from characters.standing.rules.ladders import GRADES, LADDERS, Ladder, RankName
from characters.standing.rules.peerage import TP_OVER_RANK
from core.rulebook.columns import (
    Column,
    in_words,
    names_in,
    plus,
    spelled,
    text,
    tick,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.rulebook.tables import Row

TABLES = Tables(Topic.STANDING, __file__)

AUDIENCES = {"home": "At home", "abroad": "Abroad", "clans": "Among the Clans"}


def _years(row: Row) -> str:
    return ", ".join(f"{end} {row[end]}" for end in ("from", "until") if row[end]).capitalize()


def _rank(rank: RankName) -> str:
    return f"{rank.name} ({', '.join(map(in_words, rank.only_for))})" if rank.only_for else rank.name


def _ranks_of(ladder: Ladder) -> Callable[[HouseRules], Rows]:
    return lambda house: [
        (code, "; ".join(map(_rank, names))) for code, grade in GRADES.items() if (names := ladder.names.get(grade))
    ]


TABLES.filed(
    "grades",
    "Grades of rank",
    "grades",
    text("grade"),
    text("role"),
    spelled("O{}".format)("ranks_with"),
    spelled("T{}".format)("title_rank", "As a title"),
    tick("at_creation"),
)


@TABLES.built("outranking", "Pulling rank", "Rule", "Value")
def _outranking(house: HouseRules) -> Rows:
    return ruled_rows(house, OUTRANKING, WIDE_GAP)


TABLES.filed(
    "titles",
    "Titles of nobility",
    "titles",
    names_in(FACTIONS, "faction"),
    spelled("T{}".format)("rank"),
    text("name", "Title"),
    Column("Years", _years),
    note=f"A title costs its rank + {TP_OVER_RANK} TP.",
)
TABLES.filed(
    "forms-of-address",
    "Forms of address",
    "forms",
    text("masculine"),
    text("feminine"),
    Column("Addressed as", lambda row: "{address_masculine}, {address_feminine}".format_map(row)),
)
TABLES.filed(
    "officers-at-court",
    "How officers are regarded",
    "court",
    names_in(FACTIONS, "factions", "Officers of"),
    spelled(AUDIENCES.__getitem__)("audience", "Where"),
    Column("Grades", lambda row: "O{lowest}–O{highest}".format_map(row)),
    plus("modifier"),
    spelled(lambda key: FACTIONS[key].name if FACTIONS.holds(key) else in_words(key))("only_if", "Only for"),
)
TABLES.filed(
    "honored-enlisted",
    "Honored enlisted grades",
    "factions",
    text("name", "Faction"),
    spelled("E{}".format)("honored_enlisted", "Grades"),
)
TABLES.filed(
    "clan-attitudes",
    "Attitudes of the Clans",
    "clans",
    text("name", "Clan"),
    plus("freeborn", "To the freeborn"),
    spelled(lambda key: in_words(key).replace("warrior", "Warrior"))("favored_branch"),
    text("honored_role"),
)
TABLES.filed(
    "comstar-designations",
    "ComStar designations",
    "designations",
    text("name", "Designation"),
    text("duty"),
    words("group"),
)
TABLES.filed(
    "rank-eras",
    "Rank tables by era",
    "eras",
    names_in(FACTIONS, "faction"),
    names_in(LADDERS, "ladder", "Ranks"),
    Column("Years", _years),
)

for _ladder in LADDERS:
    TABLES.built(
        f"ranks-{_ladder.key}", f"Ranks: {_ladder.name}", "Grade", "Rank", files=["ladders", "ranks"], note=_ladder.note
    )(_ranks_of(_ladder))
