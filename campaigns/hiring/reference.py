from typing import Any

from campaigns.hiring.rules import book, talks
from campaigns.hiring.rules import house as settings
from campaigns.hiring.rules.leads import NEIGHBOUR_FROM
from core.rulebook.columns import (
    in_words,
    plus,
    span,
    spans_from,
    text,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.CONTRACTS, __file__)

APPEAL = (plus("offers"), plus("employers"), plus("missions"))


def _bands(table: book.ByMargin[Any]) -> list[tuple[str, Any]]:
    starts, results = zip(*table.rows, strict=True)
    return list(zip([span(None, starts[1] - 1), *spans_from(starts[1:])], results, strict=True))


TABLES.filed(
    "hiring-halls",
    "Hiring halls",
    "halls",
    text("name", "Hall"),
    *APPEAL,
    note="As the book has them. A campaign's own are listed with its contracts.",
)
TABLES.filed("appeal", "A force's appeal", "appeal", text("name", "Force"), *APPEAL)


@TABLES.built("contract-offers", "Number of offers", "Margin", "Offers", files=["offers"])
def _offers(house: HouseRules) -> Rows:
    return _bands(book.OFFERS)


@TABLES.built("offer-employers", "Who makes an offer", "Margin", "Employer", files=["employers"])
def _employers(house: HouseRules) -> Rows:
    return _bands(book.EMPLOYER_TABLE)


TABLES.filed(
    "independent-employers",
    "Independent employers",
    "independents",
    text("roll", "2D6"),
    text("employer"),
    text("neighbour", f"Or, on a D6 of {span(NEIGHBOUR_FROM, 6)}"),
)
TABLES.filed("league-employers", "Former League states", "league", text("roll", "D6"), text("employer"))


@TABLES.built(
    "offer-missions",
    "Missions on offer",
    "Margin",
    *(in_words(each).title() for each in book.Column),
    files=["missions"],
)
def _missions(house: HouseRules) -> Rows:
    return [
        (band, *(" or ".join(missions[each]) for each in book.Column)) for band, missions in _bands(book.MISSION_TABLE)
    ]


@TABLES.built("negotiators", "Negotiating a contract", "Rule", "Value")
def _talks(house: HouseRules) -> Rows:
    yield from ((f"Hired negotiator, {quality}", signed(value)) for quality, value in talks.EXPERTISE.items())
    yield from ruled_rows(
        house, settings.STAND_IN, settings.HIRED, settings.SOLDIER, settings.SAVANT, settings.BOSS, settings.FAME_STEP
    )
