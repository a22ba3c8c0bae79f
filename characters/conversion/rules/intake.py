"""Gives every entry its row, and asks what was meant by a name that no table has."""

from dataclasses import replace
from difflib import SequenceMatcher

from characters.conversion.rules.choices import Topic
from characters.conversion.rules.editions import PRESENT_SKILLS, Edition, OldAttribute, OldName, OldSkill, OldTrait
from characters.conversion.rules.entries import NAME, TOP_VALUE, Detail, Entry, Part
from characters.conversion.rules.recognition import Match, recognize
from characters.conversion.rules.worksheet import Outcome, Row, Worksheet
from core.advice import note
from core.rulebook import names

PARTS = {OldAttribute: Part.ATTRIBUTE, OldTrait: Part.TRAIT, OldSkill: Part.SKILL, Detail: Part.DETAIL}
LEAVE_OUT = "Leave it out"
LOOKS_LIKE_A_SLIP = 0.8
WORDS_IN_A_NAME = 5


def take_in(sheet: Worksheet, entry: Entry) -> None:
    row = sheet.add(entry.part or Part.OTHER, entry, recognize(sheet.edition, entry))
    if not row.match:
        row.match = _identify(sheet, row)
    if not row.match:
        return
    row.part = PARTS[type(row.match.old)]
    if not row.match.listed:
        row.say(f"The {sheet.edition.key} table lacks this name, so it is taken at its word.", Outcome.UNLISTED)
    # In "Pistol-2" the dash only joins.
    if row.part in (Part.ATTRIBUTE, Part.SKILL) and entry.value:
        row.entry = replace(entry, value=abs(entry.value))


def _identify(sheet: Worksheet, row: Row) -> Match | None:
    entry, edition = row.entry, sheet.edition
    short = len(entry.name.split()) <= WORDS_IN_A_NAME
    levelled = entry.value is not None and abs(entry.value) <= TOP_VALUE
    if entry.part is Part.OTHER or not short or (entry.value is not None and not levelled):
        row.say("There is no rule to convert this.", Outcome.KEPT)
        return None
    nearest = names.nearest(entry.name, _known_names(edition, entry.part))
    slip = SequenceMatcher(None, names.fold(entry.name), names.fold(nearest[0])).ratio() >= LOOKS_LIKE_A_SLIP
    if not (slip or levelled or entry.part):
        if _heads_the_sheet(sheet, row):
            row.say("The first line of a sheet is usually its name.", Outcome.ASSUMED)
            return Match(NAME, entry.name)
        row.say("There is no rule to convert this.", Outcome.KEPT)
        return None
    interest = f"Interest/{entry.name}"
    options = [LEAVE_OUT, *nearest]
    if levelled and entry.part in (Part.SKILL, None):
        options.insert(0 if entry.part and not slip else len(options), interest)

    def known(name: str) -> Match | None:
        return recognize(edition, replace(entry, name=name))

    def if_known(name: str) -> str | None:
        return name if known(name) else None

    meant = sheet.ask(row, Topic.MEANING, entry.name, "Read it as", options, read=if_known)
    if meant not in (LEAVE_OUT, interest):
        row.say(f"Read as {meant}.")
        return known(meant)
    row.say(names.unknown(f"{edition.key} {entry.part or 'entry'}", entry.name, nearest).message, Outcome.UNKNOWN)
    fate = "keeps its name as an Interest" if meant == interest else "is kept only in the notes"
    sheet.advice.append(note("Conversion", f"“{entry.name}” is in no table, and {fate}."))
    return Match(PRESENT_SKILLS["interest"], entry.name) if meant == interest else None


def _known_names(edition: Edition, part: Part | None) -> list[str]:
    listed: dict[Part | None, list[OldName]] = {
        Part.ATTRIBUTE: [*edition.scored],
        Part.TRAIT: [*edition.traits],
        Part.SKILL: [*edition.skills],
    }
    return [old.name for old in listed.get(part) or (old for olds in listed.values() for old in olds)]


def _heads_the_sheet(sheet: Worksheet, row: Row) -> bool:
    """Whether it is the first thing in the text but for details, as a name with no label is."""
    before = (each for each in sheet.rows if each is not row and each.entry.written)
    return ":" not in row.entry.name and all(each.entry.part is Part.DETAIL for each in before)
