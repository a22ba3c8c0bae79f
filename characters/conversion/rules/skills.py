"""Old skills become new ones: by the table, then merged, then with what traits add."""

from dataclasses import dataclass, replace

from characters.conversion.rules import subskills
from characters.conversion.rules.choices import NO, YES, Topic
from characters.conversion.rules.editions import MW2, MW3, Mode, OldSkill, OldTrait
from characters.conversion.rules.entries import Part
from characters.conversion.rules.worksheet import Outcome, Row, Worksheet
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from characters.stats.rules.refs import Ref
from core import limits
from core.spelling import signed

USUAL_MACHINE = "'Mech"


@dataclass(frozen=True, slots=True)
class Learned:
    level: int
    specialty: str = ""


@dataclass(frozen=True, slots=True)
class _Source:
    row: Row
    old: OldSkill
    old_level: int
    level: int
    spare: str  # the part of the old name that the new one has no place for


def convert_skills(sheet: Worksheet) -> dict[Ref, Learned]:
    listed = [(row, old) for row, old in sheet.holding(OldSkill) if old.targets]
    piloted = {old.targets[0].subject for _, old in listed if old.targets[0].key == "piloting"}
    sources: dict[Ref, list[_Source]] = {}
    for row, old in listed:
        if (old_level := old_skill_level(sheet, row)) is None:
            continue
        level = sheet.look_up(row, Part.SKILL, old_level)
        row.say(
            "The level is unchanged."
            if sheet.edition is MW3 and level == old_level
            else f"Level {old_level} becomes {signed(level)}."
        )
        ref, spare = subskills.choose(sheet, row, old, {USUAL_MACHINE} if old.targets[0].is_open else piloted)
        ref = next((held for held in sources if held.same(ref)), ref)
        row.into.append(ref)
        sources.setdefault(ref, []).append(_Source(row, old, old_level, level, spare[: limits.NAME_LENGTH]))
    skills = {ref: _merge(sheet, ref, merging) for ref, merging in sources.items()}
    _add_bonuses(sheet, skills)
    return skills


def old_skill_level(sheet: Worksheet, row: Row) -> int | None:
    """None for a level that stood for no training."""
    table = sheet.edition.table(Part.SKILL)
    level = sheet.level_of(row, range(table[0].low, table[-1].low + 1))
    if level < table[0].low:
        row.say(f"In {sheet.edition.key}, level {level} is no training.", Outcome.DROPPED)
        return None
    return level


def _merge(sheet: Worksheet, ref: Ref, sources: list[_Source]) -> Learned:
    best = max(sources, key=lambda source: (source.old_level, bool(source.spare)))
    others = [source for source in sources if source is not best]
    for source in others:
        source.row.say(f"It merges with “{best.row.entry}”, and the highest counts.", Outcome.MERGED)
    if others:
        best.row.say(f"It is the highest of the {len(sources)} skills that merge here.")
    learned = Learned(best.level)
    if sheet.edition is MW2 and best.spare:
        best.row.say("Its specialty stays.")
        learned = Learned(best.level, best.spare)
    elif sheet.edition is MW3 and others and best.level:
        learned = _offer_specialty(sheet, ref, best)
    for source in sources:
        if source.spare and not (source is best and learned.specialty) and not (others and sheet.edition is MW3):
            source.row.say(f"{ref.name} has no place for “{source.spare}”.")
    return learned


def _offer_specialty(sheet: Worksheet, ref: Ref, best: _Source) -> Learned:
    specialty = best.spare or best.old.name.rpartition("/")[2]
    options = {NO: "No", YES: f"{specialty}: {signed(best.level)} in it, {signed(best.level - 2)} outside"}
    given = sheet.answers.value(Topic.SPECIALTY, [ref.name, *best.row.names, specialty, specialty[:-1], ""])
    # Any other answer is the player's own name for it.
    taken = sheet.ask(best.row, Topic.SPECIALTY, ref.name, "Keep a specialty", options, given=given, read=str)
    if taken == NO:
        return Learned(best.level)
    best.row.say("A specialty costs one level, and needs the GM's agreement.")
    return Learned(best.level - 1, specialty if taken == YES else taken)


def _add_bonuses(sheet: Worksheet, skills: dict[Ref, Learned]) -> None:
    given: set[OldTrait] = set()
    for row, old in sheet.holding(OldTrait):
        if old.mode is not Mode.SKILL_BONUS:
            continue
        (ref,) = old.targets
        bonus = f"It becomes {signed(old.value)} to {ref.name}"
        if old in given:
            row.say("It counts only once.", Outcome.MERGED)
        elif ref not in skills:
            skills[ref] = Learned(0)
            row.say(f"{bonus}. A skill that the character lacks begins at +0 instead.")
        elif skills[ref].level + old.value > TOP_SKILL_LEVEL:
            row.say(f"{bonus}, which would pass {signed(TOP_SKILL_LEVEL)} and so is lost.", Outcome.CAPPED)
        else:
            skills[ref] = replace(skills[ref], level=skills[ref].level + old.value)
            row.say(f"{bonus}.")
            sheet.tell_sources(ref, f"{old.name} then adds {old.value}.")
        row.into.append(ref)
        given.add(old)
