"""Making a check from the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.abilities.rules.effects import relief
from characters.abilities.spotters import spotter_terms
from characters.assets.selectors import vehicle_terms
from characters.gear.rules import dress
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from characters.health import services as vitals
from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.identity.services import advise, editing_character
from characters.sheet import rules
from characters.sheet.made import Made
from characters.sheet.models import RolledCheck, made_values
from characters.sheet.rules import Sheet
from characters.sheet.selectors import SHEETS, sheet_of
from characters.standing.rules.precedence import is_social
from characters.standing.selectors import toward_terms
from characters.stats.rules import checks, refs, skill_bundles, surroundings
from characters.stats.rules.checks import Attempt
from characters.stats.rules.house import SKILL_BUNDLES
from core.access.check import Viewer
from core.advice import Advice, breach, note
from core.dice.checks import Check
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.dice.roller import TypedDice
from core.errors import Forbidden, Invalid
from core.journal import selectors as journal
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.spelling import listing
from core.users.models import User

CHECK_TOPIC = "check"


@dataclass(frozen=True, slots=True)
class Plan:
    attempt: Attempt
    check: Check
    health_after: Health
    edge: int
    advice: tuple[Advice, ...]
    mastered: bool
    hindrances: tuple[str, ...]  # the penalties that the character does not always have

    @property
    def needs_no_roll(self) -> bool:
        """If the task is a basic one."""
        return self.mastered and not self.hindrances


def situation(difficulty: str = "", conditions: str = "", sight: str = "") -> Modifiers:
    hard = Modifier(difficulty.capitalize(), rules.DIFFICULTIES.get(difficulty, 0))
    return nonzero(hard, *surroundings.terms(conditions, sight))


def plan(
    viewer: Viewer,
    character: Character,
    sheet: Sheet,
    *,
    toward_id: UUID | None = None,
    vehicle_id: UUID | None = None,
    spotter_id: UUID | None = None,
    difficulty: str = "",
    conditions: str = "",
    sight: str = "",
    occasion: str = "",
    informal: bool = False,
    circumstances: Sequence[str] = (),
    modifiers: Sequence[Modifier] = (),
    edge: int = 0,
    **tried: Any,
) -> Plan:
    profile = sheet.profile
    attempt = attempt_of(sheet, (*circumstances, surroundings.BY_EYE) if sight else circumstances, **tried)
    check = sheet.check(attempt)
    if toward_id:
        check = check.plus(*toward_terms(viewer, character, profile, attempt, toward_id))
    if vehicle_id:
        check = check.plus(*vehicle_terms(viewer, character, profile, attempt, vehicle_id))
    if spotter_id:
        check = check.plus(*spotter_terms(viewer, character, attempt, spotter_id))
    if occasion and is_social(attempt):
        looks = dress.looks_of(sheet.possessions, profile.house)
        check = check.plus(*dress.terms(looks, SOCIAL_CLASSES[occasion], informal=informal))
    eased = relief(sheet.abilities, attempt, surroundings.CONDITIONS.get(conditions, 0))
    check = check.plus(*situation(difficulty, conditions, sight), *eased, *modifiers, rules.edge_before(edge))
    advice = list(skill_bundles.objections(profile, attempt.bundle)) if attempt.bundle else []
    if sheet.health.down:
        advice.append(note("Condition", f"{character} is {sheet.health.states[0].lower()}."))
    usual = checks.check(profile, Attempt(attempt.skill)).modifiers if attempt.skill else ()
    hindrances = tuple(term.label for term in check.modifiers if term.value < 0 and term not in usual)
    mastered = attempt.skill is not None and checks.has_mastered(profile, attempt.skill)
    return Plan(attempt, check, rules.burn_edge(sheet.health, edge), edge, tuple(advice), mastered, hindrances)


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Check]:
    """The terms and the exact chance of a check. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    character = viewer.fetch_private(SHEETS, character_id)
    planned = plan(viewer, character, sheet_of(character), **options)
    return Done(planned.check, warnings=planned.advice)


def roll(
    *, actor: User, character_id: UUID, dice: TypedDice = None, private: bool | None = None, **options: Any
) -> Done[Made]:
    """Make a skill or attribute check, or one for a `bundle` of skills. Each point of `edge` burned first gives +2."""
    with editing_character(actor, character_id) as (change, character):
        planned = plan(change.viewer, character, sheet_of(character), **options)
        rolled = make(change, character, planned, dice, shared=_is_shared(change, character, private))
        report(change, rolled, "tries")
    return change.done(rolled.made)


def basic_task(*, actor: User, character_id: UUID, private: bool | None = None, **options: Any) -> Done[str]:
    """Succeed without a roll at a basic task in Art, Computers, Interest or Prestidigitation, from level 5."""
    with editing_character(actor, character_id) as (change, character):
        planned = plan(change.viewer, character, sheet_of(character), **options)
        if not planned.mastered:
            raise Invalid(f"{character} must roll for {planned.check.label}, however basic the task.", field="skill")
        if planned.hindrances:
            advise(change, character, breach("Basic task", f"It takes a roll, given {listing(planned.hindrances)}."))
        change.warn(*planned.advice)
        text = f"{character} needs no roll for a basic task in {planned.check.label}: success"
        public = text if _is_shared(change, character, private) else ""
        change.describe(text, public=public, reader_id=character.owner_id, topic=CHECK_TOPIC)
    return change.done(text)


def make(change: Change, character: Character, planned: Plan, dice: TypedDice, *, shared: bool) -> RolledCheck:
    """Roll what was planned, and store it with the Edge that it burned."""
    advise(change, character, *planned.advice)
    vitals.store(change, character, planned.health_after)
    made = Made(planned.check.roll(change.roller(dice), "check"), tuple(step.name for step in planned.attempt.bundle))
    return change.create(
        RolledCheck(character=character, used_edge=planned.edge > 0, shared=shared, **made_values(made))
    )


def report(
    change: Change, rolled: RolledCheck, verb: str, lines: Sequence[str] = (), *, private_lines: Sequence[str] = ()
) -> None:
    """Journal a check. The other players get its dice and total, and none of its terms."""
    made, character = rolled.made, rolled.character
    verdict = made.outcome.name if made.outcome else made.result.verdict.lower()
    text = f"{character} {verb} {made.result.check.label}: {verdict}"
    if made.outcome:
        lines = (made.outcome.meaning, *lines)
    elif made.steps:
        lines = (made.steps_in_words, *lines)
    public = Report(text, made.for_others.rolls[-1:], tuple(lines)) if rolled.shared else ""
    full = Report(text, made.rolls[-1:], (*lines, *private_lines))
    change.describe(full, public=public, reader_id=character.owner_id, topic=CHECK_TOPIC)


def last_check(character: Character) -> RolledCheck | None:
    """The character's latest check, if nothing has happened to them since."""
    latest = journal.standing(journal.entries()).filter(mentions__subject_id=character.pk).first()
    if latest is None or latest.topic != CHECK_TOPIC:
        return None
    return RolledCheck.objects.filter(character=character, pk__in=latest.mentions.values("subject_id")).first()


def attempt_of(
    sheet: Sheet, circumstances: Sequence[str] = (), bundle: Sequence[str] | None = None, **tried: Any
) -> Attempt:
    if bundle is None:
        return sheet.attempt(circumstances=circumstances, **tried)
    if not sheet.profile.house[SKILL_BUNDLES]:
        raise Invalid("Skill bundles are switched off in the house rules.", field="bundle")
    if not bundle or tried.get("skill") or tried.get("attributes"):
        raise Invalid("Name the skill of each step, in order, and no other.", field="bundle")
    steps = tuple(sheet.profile.skill(refs.skill(name, "bundle", sheet.profile.house)) for name in bundle)
    return Attempt(circumstances=circumstances, bundle=steps)


def _is_shared(change: Change, character: Character, private: bool | None) -> bool:
    if private is None:
        return not character.is_npc
    if character.is_npc and not private and not change.by_gm:
        raise Forbidden("Only a GM can show an NPC's check to the other players.")
    return not private
