"""Old abilities, advantages and traits become new traits: each adds its points, and the sums are then bounded."""

from dataclasses import dataclass, field

from characters.conversion.rules.attributes import say_what_is_left, spend
from characters.conversion.rules.choices import NO, NO_OR_YES, YES, Topic
from characters.conversion.rules.editions import Mode, OldSkill, OldTrait
from characters.conversion.rules.entries import Entry, Part
from characters.conversion.rules.skills import old_skill_level
from characters.conversion.rules.subjects import Person, with_subject
from characters.conversion.rules.worksheet import Outcome, Row, Worksheet
from characters.stats.rules import costs, refs
from characters.stats.rules.book import NORMAL_HUMAN
from characters.stats.rules.refs import Ref
from core.spelling import signed

TITLE, TRUEBORN, ALTERNATE_ID = map(refs.trait, ("Title", "Trueborn", "Alternate ID"))
SOC_TAKERS = (TRUEBORN, *map(refs.trait, ("Property", "Rank", "Reputation", "Title", "Wealth", "Vehicle")))
MOST_FROM_SOC = 3
IDENTITY_LEVEL = 3
ONCE = (Mode.USUAL, Mode.FLAT, Mode.STAND_IN, Mode.AS_TITLE)


@dataclass(slots=True)
class Tally:
    """A new trait, and the rows that went into it."""

    ref: Ref
    tp: int = 0
    rows: list[Row] = field(default_factory=list)

    def add(self, row: Row, tp: int) -> None:
        self.tp += tp
        self.rows.append(row)
        row.into.append(self.ref)

    def say(self, reason: str, outcome: Outcome) -> None:
        for row in self.rows:
            row.say(reason, outcome)

    def drop(self, reason: str, outcome: Outcome = Outcome.DROPPED) -> None:
        self.tp = 0
        self.say(reason, outcome)


class _Tallies(list[Tally]):
    def of(self, ref: Ref) -> Tally:
        if not (tally := next((each for each in self if each.ref.same(ref)), None)):
            self.append(tally := Tally(ref))
        return tally


def convert_traits(sheet: Worksheet, person: Person, soc: Row | None) -> list[Tally]:
    tallies = _Tallies()
    held = sorted(sheet.holding(OldTrait), key=lambda found: found[1].mode is Mode.STAND_IN)
    for row, old in held:
        if old.mode is Mode.DROPPED:
            row.say(old.note, Outcome.DROPPED)
        elif old.mode not in (Mode.EDGE, Mode.SKILL_BONUS, Mode.AS_TITLE):
            _add(sheet, row, old, tallies.of(with_subject(sheet, row, old.targets[0], person)))
    _add_identities(sheet, person, tallies)
    if soc:
        _spend_soc(sheet, soc, tallies)
    for tally in tallies:
        _bound(sheet, tally, person)
    for row, old in held:
        if old.mode is Mode.AS_TITLE:
            _match_title(row, tallies.of(old.targets[0]), tallies.of(TITLE).tp)
    if person.phenotype is not NORMAL_HUMAN and not tallies.of(TRUEBORN).tp:
        _offer_trueborn(sheet, tallies.of(TRUEBORN))
    return [tally for tally in tallies if tally.tp]


def _add(sheet: Worksheet, row: Row, old: OldTrait, tally: Tally) -> None:
    if old.mode in ONCE and tally.rows:
        row.say(f"“{tally.rows[0].entry}” already gives this trait, so it adds nothing.", Outcome.MERGED)
        row.into.append(tally.ref)
        return
    tp, reason = _worth(sheet, row, old, tally.ref)
    tally.add(row, tp)
    row.say(f"{reason} {old.note}".strip())


def _worth(sheet: Worksheet, row: Row, old: OldTrait, ref: Ref) -> tuple[int, str]:
    times = row.entry.times
    if old.mode is Mode.USUAL:
        return costs.first_tp(ref), "It takes the new trait's usual value."
    if old.mode in ONCE:
        return old.value, f"The table gives it {signed(old.value)} TP."
    if old.mode in (Mode.FIXED, Mode.COUNTED):
        if old.mode is Mode.COUNTED and row.entry.value is not None and row.entry.value >= 0:
            times *= row.entry.value
        each = f" each, and there are {times}" if times != 1 else ""
        return old.value * times, f"The table gives it {signed(old.value)} TP{each}."
    level = sheet.level_of(row, range(1, 11)) * times
    tp = -abs(level) if old.mode is Mode.FLAW else level * old.value
    how = f"{old.value} TP for each old level" if old.value > 1 else "its old value"
    return tp, f"It adds {how}: {signed(tp)} TP."


def _add_identities(sheet: Worksheet, person: Person, tallies: _Tallies) -> None:
    for row, old in sheet.holding(OldSkill):
        if old.targets or (level := old_skill_level(sheet, row)) is None:
            continue
        if level < IDENTITY_LEVEL:
            row.say(f"Below level {IDENTITY_LEVEL}, it gives no trait.", Outcome.DROPPED)
            continue
        row.say(f"From level {IDENTITY_LEVEL}, each such skill becomes a trait.")
        tallies.append(tally := Tally(with_subject(sheet, row, ALTERNATE_ID, person)))
        tally.add(row, costs.first_tp(ALTERNATE_ID))


def _spend_soc(sheet: Worksheet, row: Row, tallies: _Tallies) -> None:
    left = row.entry.value or 0
    row.say(f"It may buy as many TP of standing, at most {MOST_FROM_SOC} in each trait.")
    for ref in SOC_TAKERS:
        tally, (low, high) = tallies.of(ref), costs.tp_range(ref)
        room = max(0, min(MOST_FROM_SOC, high - tally.tp, left))
        share = spend(sheet, row, Topic.SOC, [ref.name, *ref.name.split("/")], room, min(MOST_FROM_SOC, high))
        if share and low > 0 and tally.tp + share < low:
            row.say(f"{ref.name} begins at {low} TP, so {share} will not buy it.", Outcome.CAPPED)
        elif share:
            tally.add(row, share)
            left -= share
            row.say(f"{ref.name} gains {share}.")
    say_what_is_left(row, left)


def _bound(sheet: Worksheet, tally: Tally, person: Person) -> None:
    if not tally.rows:
        return
    name, total, (low, high) = tally.ref.base_name, signed(tally.tp), costs.tp_range(tally.ref)
    if len(tally.rows) > 1:
        tally.say(f"{name} adds up to {total} TP.", Outcome.MERGED)
    if any(kind.key == tally.ref.key for kind in person.phenotype.traits):
        tally.drop(f"The {person.phenotype.name} phenotype gives this for nothing.", Outcome.MERGED)
    elif not tally.tp or tally.tp < 0 < low or high < 0 < tally.tp:
        tally.drop(f"At {total} TP there is no {name} to hold.")
    elif in_force := costs.tp_in_force(tally.ref, tally.tp):
        if in_force != tally.tp:
            tally.say(f"{name} stops at {signed(in_force)} TP, and the rest is lost.", Outcome.CAPPED)
        tally.tp = in_force
    else:
        tally.tp = costs.first_tp(tally.ref)
        tally.say(f"{name} begins at {signed(tally.tp)} TP, which {total} does not reach.", Outcome.CAPPED)
        options = {YES: f"Take it at {signed(tally.tp)}", NO: "Leave it out"}
        if sheet.ask(tally.rows[-1], Topic.MINIMUM, name, name, options) == NO:
            tally.drop("It is left out.")


def _match_title(row: Row, tally: Tally, title: int) -> None:
    if title:
        tally.add(row, title - tally.tp)
        row.say("It has as many TP as the Title.")
    else:
        row.say("It has as many TP as the Title, and there is none.", Outcome.DROPPED)


def _offer_trueborn(sheet: Worksheet, tally: Tally) -> None:
    row = sheet.add(Part.TRAIT, Entry("Trueborn"), on_sheet=False)
    row.say("A Clan phenotype needs this trait, which the tables do not give. The GM may allow it.", Outcome.ASSUMED)
    if sheet.ask(row, Topic.TRUEBORN, "", f"Add {TRUEBORN.name}", NO_OR_YES) == YES:
        tally.add(row, costs.first_tp(TRUEBORN))
