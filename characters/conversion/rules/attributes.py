"""Old attributes become new scores."""

from collections.abc import Mapping

from characters.conversion.rules.choices import NO, YES, Answer, Topic
from characters.conversion.rules.editions import MW1, MW2, Mode, OldAttribute, OldTrait
from characters.conversion.rules.entries import Entry, Part
from characters.conversion.rules.worksheet import Outcome, Row, Worksheet
from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES
from core.rulebook.names import fold
from core.spelling import listing

Scores = dict[str, int]

LOWEST_SCORE = 1
EDG = refs.attribute("EDG")
MW1_EDGE = 3
MOST_EXTRA_EDGE = 9
ITN_TAKERS = ("RFL", "INT", "WIL", "EDG")
MOST_FROM_ITN = 2


def scored_rows(sheet: Worksheet) -> dict[str, Row]:
    """The row that gives each old attribute its score. One that the sheet lacks is average."""
    rows: dict[str, Row] = {}
    for row, old in sheet.holding(OldAttribute):
        if not old.average:
            row.say("The old rules worked this out from the attributes. It has no counterpart.", Outcome.DROPPED)
        elif row.entry.value is None:
            row.say("No whole number stands beside it.", Outcome.DROPPED)
        elif old.name in rows:
            row.say(f"“{rows[old.name].entry}” is used instead.", Outcome.DROPPED)
        else:
            rows[old.name] = row
    for old in sheet.edition.scored:
        if old.targets and old.name not in rows:
            rows[old.name] = sheet.add(Part.ATTRIBUTE, Entry(old.name, old.average), on_sheet=False)
            rows[old.name].say(f"The sheet lacks it, so it is an average {old.average}.", Outcome.ASSUMED)
    return rows


def base_scores(sheet: Worksheet, rows: Mapping[str, Row]) -> Scores:
    scores = {EDG.key: 0}
    for old in (each for each in sheet.edition.scored if each.targets):
        row, keys = rows[old.name], [ref.key for ref in old.targets]
        value = row.entry.value or 0
        score = sheet.look_up(row, Part.ATTRIBUTE, value)
        row.into += old.targets
        unchanged = (keys, score) == ([old.name], value)
        row.say("The score is unchanged." if unchanged else f"The table gives {score} in {listing(keys)}.")
        scores |= dict.fromkeys(keys, score)
        if len(keys) > 1:
            _shift(sheet, row, old, scores)
    return scores


def _shift(sheet: Worksheet, row: Row, old: OldAttribute, scores: Scores) -> None:
    first, second = (ref.key for ref in old.targets)
    other = {first: second, second: first}
    if scores[first] == LOWEST_SCORE:
        return
    answers = sheet.answers.on(Topic.SHIFT, [old.name, *old.aliases, first, second])
    given = " and ".join(dict.fromkeys(_raised(answer, other) for answer in answers))
    options = {NO: "Even"} | {up: f"{up} +1, {down} −1" for up, down in other.items()}
    raised = sheet.ask(row, Topic.SHIFT, old.name, "Tilt the pair", options, given=given)
    if raised != NO:
        scores[raised] += 1
        scores[other[raised]] -= 1
        row.say(f"One point moves from {other[raised]} to {raised}.")


def _raised(answer: Answer, other: Mapping[str, str]) -> str:
    """Understands "BODY: STR" as well as "STR: 1" and "BOD: -1"."""
    named = next((key for key in other if fold(key) == answer.about), next(iter(other)))
    return {"1": named, "+1": named, YES: named, "-1": other[named], "0": NO}.get(answer.value, answer.value)


def settle_edge(sheet: Worksheet, scores: Scores, itn: Row | None, maxima: Mapping[str, int]) -> None:
    """Before MW3, EDG was no attribute."""
    if sheet.edition is MW1:
        _recommend_edge(sheet, scores)
    if sheet.edition is not MW2:
        return
    for row, old in sheet.holding(OldTrait):
        if old.mode is Mode.EDGE:
            extra = min(abs(sheet.level_of(row, range(1, 6))) * row.entry.times, MOST_EXTRA_EDGE - scores[EDG.key])
            scores[EDG.key] += extra
            row.into.append(EDG)
            capped = extra < abs(row.entry.value or 0)
            row.say(f"It adds {extra} to EDG.", Outcome.CAPPED if capped else Outcome.CONVERTED)
    if itn:
        _share_itn(sheet, itn, scores, maxima)
    if scores[EDG.key] < LOWEST_SCORE:
        scores[EDG.key] = LOWEST_SCORE
        _edge_row(sheet).say("Neither Extra Edge nor ITN gives any, and no score is below 1.", Outcome.ASSUMED)


def _edge_row(sheet: Worksheet) -> Row:
    row = sheet.add(Part.ATTRIBUTE, Entry("Edge"), on_sheet=False)
    row.into.append(EDG)
    return row


def _recommend_edge(sheet: Worksheet, scores: Scores) -> None:
    row = _edge_row(sheet)
    row.say(f"{MW1.key} has no Edge, and the book recommends {MW1_EDGE}.")
    payers = [each.key for each in ATTRIBUTES if scores[each.key] > LOWEST_SCORE]
    # Either "edge: CHA" or "edge.CHA: -1".
    named = (each.about if ATTRIBUTES.get(each.about) else each.value for each in sheet.answers.on(Topic.EDGE))
    given = " and ".join(name for name in named if fold(name) != fold(EDG.key))
    options = {NO: "No"} | {key: f"Yes, for {key} −1" for key in payers}
    payer = sheet.ask(row, Topic.EDGE, "", f"Raise it to {MW1_EDGE + 1}", options, given=given)
    scores[EDG.key] = MW1_EDGE + (payer != NO)
    if payer != NO:
        scores[payer] -= 1
        sheet.tell_sources(refs.attribute(payer), f"{payer} then gives up a point for Edge.")
        row.into.append(refs.attribute(payer))
        row.say(f"One more point is paid for with one of {payer}.")


def _share_itn(sheet: Worksheet, row: Row, scores: Scores, maxima: Mapping[str, int]) -> None:
    left = row.entry.value or 0
    by_player = sheet.answers.touch_on(Topic.ITN)
    row.say(f"It is shared among {listing(ITN_TAKERS)}, at most {MOST_FROM_ITN} each.")
    for key in ITN_TAKERS:
        room = max(0, min(MOST_FROM_ITN, maxima[key] - scores[key], left))
        share = spend(
            sheet, row, Topic.ITN, [key, ATTRIBUTES[key].title], room, MOST_FROM_ITN, 0 if by_player else room
        )
        scores[key] += share
        left -= share
        if share:
            sheet.tell_sources(refs.attribute(key), f"ITN then adds {share} to {key}.")
            row.into.append(refs.attribute(key))
            row.say(f"{key} gains {share}.")
    say_what_is_left(row, left)


def spend(sheet: Worksheet, row: Row, topic: Topic, names: list[str], room: int, most: int, default: int = 0) -> int:
    """How many of a retired attribute's points go to one place, where only `room` of them fit."""
    wanted = sheet.ask(
        row,
        topic,
        names[0],
        names[0],
        [str(points) for points in range(most + 1)],
        given=sheet.answers.value(topic, names),
        default=str(default),
        read=lambda answer: answer if answer.isdecimal() else None,
    )
    if int(wanted) > room:
        row.say(f"{names[0]} can take {room or 'none'} of the {wanted} asked for.", Outcome.CAPPED)
    return min(int(wanted), room)


def say_what_is_left(row: Row, left: int) -> None:
    if left:
        row.say(
            f"The {left} left over {'is' if left == 1 else 'are'} lost.",
            Outcome.CAPPED if row.into else Outcome.DROPPED,
        )
