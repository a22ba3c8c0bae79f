"""The Companion's tables for landholds."""

from dataclasses import dataclass
from pathlib import Path

from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True, slots=True)
class Grade:
    """The usual holding of one level of nobility."""

    key: str
    name: str
    tp: int  # of the Title trait
    area: int  # in square kilometres
    income: int
    example: str


@dataclass(frozen=True, slots=True)
class Site:
    key: str
    name: str
    group: str  # rows of one group exclude each other
    modifier: int


@dataclass(frozen=True, slots=True)
class EventType:
    key: str
    name: str
    modifier: int
    attack: bool
    reputation: int  # the points that those involved gain or lose
    personal: bool  # it involves the holder by its nature


@dataclass(frozen=True, slots=True)
class Expense:
    key: str
    name: str
    standard: int


@dataclass(frozen=True, slots=True)
class BudgetRule:
    line: str
    over: bool
    threshold: int
    step: int
    modifier: int
    part_steps: bool
    turns_in_attack: bool

    def steps(self, percent: int) -> int:
        beyond = max(0, percent - self.threshold if self.over else self.threshold - percent)
        return -(-beyond // self.step) if self.part_steps else beyond // self.step


@dataclass(frozen=True, slots=True)
class Post:
    key: str
    name: str


def _grade(row: Row) -> Grade:
    income = row.integer("income") * 100
    return Grade(row["key"], row["name"], row.integer("tp"), row.integer("area"), income, row["example"])


def _site(row: Row) -> Site:
    return Site(row["key"], row["name"], row["group"], row.integer("modifier"))


def _event(row: Row) -> EventType:
    effects = row.integer("modifier"), row.flag("attack"), row.integer("reputation", 0), row.flag("personal")
    return EventType(row["key"], row["name"], *effects)


def _budget_rule(row: Row) -> BudgetRule:
    return BudgetRule(
        line=row["line"],
        over={"over": True, "under": False}[row["side"]],
        threshold=row.integer("threshold"),
        step=row.integer("step"),
        modifier=row.integer("modifier"),
        part_steps=row.flag("part_steps"),
        turns_in_attack=row.flag("turns_in_attack"),
    )


GRADES = Catalogue("grade of landhold", read_table(DATA / "grades.csv", _grade))
SITES = Catalogue("kind of site", read_table(DATA / "sites.csv", _site))
EVENTS = Catalogue("event", read_table(DATA / "events.csv", _event))
EXPENSES = read_table(DATA / "expenses.csv", lambda row: Expense(row["key"], row["name"], row.integer("standard")))
BUDGET_RULES = read_table(DATA / "budget_modifiers.csv", _budget_rule)
POSTS = Catalogue(
    "post",
    read_table(DATA / "posts.csv", lambda row: Post(row["key"], row["name"])),
    aliases={"Chamberlain": "steward", "Chancellor": "steward", "Chief Medical Officer": "house-doctor"},
)
