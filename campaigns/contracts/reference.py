from campaigns.contracts.rules import ending
from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.clauses import COMMAND
from campaigns.contracts.rules.house import BORDER_BONUS, BREACH_XP, RETAINER_BONUS
from core.rulebook.columns import (
    in_words,
    plus,
    prose,
    share,
    spelled,
    text,
    times,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled
from core.spelling import signed

TABLES = Tables(Topic.CONTRACTS, __file__)

TERMS = tuple(plus(term.value) for term in Term)

TABLES.filed(
    "missions",
    "Missions",
    "missions",
    text("name", "Mission"),
    text("months"),
    times("payment", "Pay"),
    *TERMS,
    prose("summary", "The job"),
)
TABLES.filed(
    "employer-terms",
    "Terms by employer",
    "employer_terms",
    text("name", "Employer"),
    text("highest_roll", "D6, up to"),
    times("payment", "Pay"),
    *TERMS,
)
TABLES.filed(
    "employers",
    "Employers",
    "employers",
    text("name", "Employer"),
    text("terms", "Offers the terms of"),
    spelled(lambda key: in_words(key).title())("mission_column", "Missions"),
)
TABLES.filed(
    "reputation-terms", "Terms by reputation", "reputation_terms", plus("reputation"), times("payment", "Pay"), *TERMS
)
TABLES.filed(
    "contract-circumstances",
    "Terms by circumstance",
    "circumstances",
    text("name", "Circumstance"),
    plus("months"),
    spelled("+{}".format)("payment", "Pay factor"),
    *TERMS,
)
TABLES.filed(
    "contract-terms",
    "Contract terms",
    "term_rows",
    text("row", "Result"),
    text("command"),
    share("overhead"),
    words("salvage_kind", "Salvage"),
    share("salvage", "Its share"),
    share("straight", "Straight support"),
    share("battle_loss"),
    share("own_ships", "Transport, own ships"),
    share("charter", "Transport, charter"),
)


@TABLES.built("command-rights", "Command rights", "Rights", "Meaning")
def _command(house: HouseRules) -> Rows:
    return COMMAND.items()


@TABLES.built("contract-reputation", "Reputation from contracts", "Event", "XP")
def _reputation(house: HouseRules) -> Rows:
    yield "Each month served", signed(ending.XP_A_MONTH)
    yield "Success", signed(ending.SUCCESS_XP)
    yield "Signing again", signed(ending.SIGNING_AGAIN_XP)
    yield "Failure", signed(ending.FAILURE_XP)
    yield "Each tenth of the personnel lost", signed(ending.CASUALTY_XP)
    yield "Breach", ruled(house, BREACH_XP, lambda xp: signed(-xp))
    yield "War crimes", signed(ending.WAR_CRIMES_XP)


@TABLES.built("combat-bonuses", "Combat bonuses", "Bonus", "Value")
def _bonuses(house: HouseRules) -> Rows:
    return [(rule.name, ruled(house, rule, "{}%".format)) for rule in (RETAINER_BONUS, BORDER_BONUS)]
