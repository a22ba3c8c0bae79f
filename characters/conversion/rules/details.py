"""What a sheet says about the whole character: name, age, origin, experience and money."""

from collections.abc import Mapping

from characters.affiliations.rules import AFFILIATIONS, Origin
from characters.conversion.rules.choices import Topic
from characters.conversion.rules.editions import EDITIONS, MW2
from characters.conversion.rules.entries import (
    AFFILIATION,
    AGE,
    AP,
    CBILLS,
    EDITION,
    GENDER,
    NAME,
    PHENOTYPE,
    SP,
    XP,
    Detail,
    Entry,
    Part,
)
from characters.conversion.rules.worksheet import Outcome, Row, Worksheet
from characters.experience.rules import STANDARD_AGE
from characters.stats.rules.book import NORMAL_HUMAN, PHENOTYPES, Phenotype
from characters.stats.rules.means import MEANS
from core import limits
from core.rulebook import names
from core.spelling import money, number

SP_PER_XP = 5
MOST_POINTS = 1_000_000
BOUNDS = {AGE: (1, 150), CBILLS: (0, limits.CBILLS), **dict.fromkeys((XP, AP, SP), (0, MOST_POINTS))}
GENDERS = {"female": "female", "f": "female", "male": "male", "m": "male", "other": "other"}
PHENOTYPE_WORDS = {"elemental": "elemental", "aerospace": "aerospace", "mechwarrior": "mechwarrior"} | {
    "pilot": "aerospace",
    **dict.fromkeys(("normal", "human", "freeborn", "none"), NORMAL_HUMAN.key),
}


class Details:
    """The first usable row for each detail. Reading one also explains it."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.rows: dict[Detail, Row] = {}
        # A labelled name comes before a line that only looks like one.
        for row, detail in sorted(sheet.holding(Detail), key=lambda found: found[0].entry.part is not Part.DETAIL):
            if fault := _fault(row, detail, self.rows):
                row.say(fault, Outcome.KEPT)
            else:
                self.rows[detail] = row
        if EDITION in self.rows:
            row = self.rows[EDITION]
            row.result = sheet.edition.name
            same = EDITIONS.get(row.subject) is sheet.edition
            row.say("Its tables are used." if same else f"The tables of {sheet.edition.name} are used instead.")

    def _carry(self, detail: Detail, result: str) -> None:
        self.rows[detail].result = result
        self.rows[detail].say("Carried over.")

    def _count(self, detail: Detail) -> int:
        return self.rows[detail].entry.value or 0

    def name(self) -> str:
        if NAME not in self.rows:
            return ""
        self._carry(NAME, name := self.rows[NAME].subject[: limits.NAME_LENGTH])
        return name

    def age(self) -> int:
        if AGE not in self.rows:
            return STANDARD_AGE
        self._carry(AGE, f"Age {self._count(AGE)}")
        return self._count(AGE)

    def gender(self) -> str:
        if not (row := self.rows.get(GENDER)):
            return ""
        if gender := GENDERS.get(names.fold(row.subject), ""):
            self._carry(GENDER, gender.title())
        else:
            row.say("Set it on the Concept page.", Outcome.KEPT)
        return gender

    def origin(self) -> Origin:
        if not (row := self.rows.get(AFFILIATION)):
            return Origin(with_awards=False)
        found = AFFILIATIONS.search(row.subject)
        if module := AFFILIATIONS.get(row.subject) or (found[0] if len(found) == 1 else None):
            row.result = module.name
            row.say("Carried over as a name, which brings no XP.")
        else:
            row.say("No affiliation has this name. Set one on the Concept page.", Outcome.KEPT)
        return Origin(module, with_awards=False)

    def phenotype(self) -> Phenotype:
        if not (row := self.rows.get(PHENOTYPE)):
            return NORMAL_HUMAN
        said = names.words(row.subject)
        key = next((key for word, key in PHENOTYPE_WORDS.items() if word in said), None)
        options = [each.name for each in PHENOTYPES]
        phenotype = PHENOTYPES.find(key or self.sheet.ask(row, Topic.PHENOTYPE, "", "Phenotype", options))
        row.result = f"{phenotype.name} phenotype"
        row.say("It costs no TP. The old scores already hold its modifiers, so they are not added again.")
        return phenotype

    def unspent(self) -> int:
        gains = {detail: self._count(detail) for detail in (XP, AP) if detail in self.rows}
        for detail in gains:
            self.rows[detail].say("Unspent points carry over one for one.")
        if SP in self.rows and self.sheet.edition is MW2:
            gains[SP] = -(-self._count(SP) // SP_PER_XP)
            self.rows[SP].say(f"{SP_PER_XP} Skill Points make 1 XP, rounded up.")
        elif SP in self.rows:
            self.rows[SP].say(f"Only {MW2.key} has a rate for Skill Points.", Outcome.DROPPED)
        for detail, xp in gains.items():
            self.rows[detail].result = f"{number(xp)} XP to spend"
        return sum(gains.values())

    def money(self, wealth: int) -> int:
        if CBILLS in self.rows:
            self._carry(CBILLS, f"{number(self._count(CBILLS))} C-bills")
            return self._count(CBILLS) * 100
        row = self.sheet.add(Part.DETAIL, Entry(CBILLS.name), on_sheet=False)
        row.result = f"{money(MEANS[wealth].starting_money)} C-bills"
        row.say("The sheet gives no money, so this is what its Wealth starts with.", Outcome.ASSUMED)
        return MEANS[wealth].starting_money


def _fault(row: Row, detail: Detail, taken: Mapping[Detail, Row]) -> str:
    if detail in taken:
        return f"“{taken[detail].entry}” is used instead."
    if not detail.counted:
        return "" if row.subject or detail is PHENOTYPE else "Nothing follows it."
    low, high = BOUNDS[detail]
    fits = row.entry.value is not None and low <= row.entry.value <= high
    return "" if fits else f"It needs a plain whole number from {low} to {high:,}."
