"""An animal's checks outside a fight, and its handler's."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.companions.rules import repertoire
from characters.identity.models import Character
from characters.identity.selectors import chosen
from characters.sheet.selectors import SHEETS, sheet_of
from core.access.check import Viewer
from core.advice import note
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report, without_terms
from core.outcome import Done
from core.rulebook import names
from core.users.models import User
from creatures.animals.keeping import editing_animal
from creatures.animals.rules.handling import best_skill, command_check
from creatures.animals.selectors import Companion


def roll(
    *, actor: User, animal_id: UUID, check: str, modifiers: Sequence[Modifier] = (), dice: TypedDice = None
) -> Done[Result]:
    """Make one of the animal's skill or attribute checks."""
    with editing_animal(actor, animal_id) as (change, creature):
        companion = Companion(creature)
        result = _named(companion, check).plus(*modifiers).roll(change.roller(dice), "check")
        if companion.health.down:
            change.warn(note("Condition", f"{creature} is {companion.health.states[0].lower()}."))
        text = f"{creature} tries {result.check.label}: {result.verdict.lower()}"
        _report(change, creature, text, result, shared=creature.known_to_party)
    return change.done(result)


def command(
    *,
    actor: User,
    animal_id: UUID,
    order: str = "",
    handler_id: UUID | None = None,
    modifiers: Sequence[Modifier] = (),
    dice: TypedDice = None,
) -> Done[Result]:
    """Give a tame animal an order outside a fight, by an Animal Handling check of its master's or another's."""
    with editing_animal(actor, animal_id) as (change, creature):
        companion, handler = Companion(creature), _handler(change.viewer, creature, handler_id)
        sheet = sheet_of(handler)
        if not companion.pupil.tame:
            raise Conflict(f"{creature} takes no orders until it is tamed.")
        for who, health in ((creature, companion.health), (handler, sheet.health)):
            if health.down:
                raise Conflict(f"{who} is {health.states[0].lower()}.")
        if best_skill(sheet.profile).level is None:
            change.warn(note("Animal Handling", f"{handler} lacks the skill, which orders call for."))
        if handler.pk != creature.master_id:
            change.warn(note("Animal Handling", f"{handler} is not its master, so the GM may set a penalty."))
        result = command_check(sheet).plus(*modifiers).roll(change.roller(dice), "check")
        change.rely_on(handler)
        told = f"{handler} commands {creature}" + (f" ({order})" if order else "")
        text = f"{told}: it {'obeys' if result.success else 'does not obey'}"
        _report(change, handler, text, result, shared=creature.known_to_party and handler.known_to_party)
    return change.done(result)


def _named(companion: Companion, name: str) -> Check:
    checks = repertoire(companion.block, companion.sheet).checks
    for check in checks:
        if names.words(check.label) == names.words(name):
            return check
    raise Invalid(names.unknown("check", name, [check.label for check in checks]).message, field="check")


def _handler(viewer: Viewer, creature: Character, handler_id: UUID | None) -> Character:
    rows = SHEETS.filter(viewer.visible(owner="owner"), campaign=creature.campaign, archived=False)
    if handler_id:
        return chosen(rows, handler_id, "handler")
    if master := rows.filter(pk=creature.master_id or creature.pk).first():
        return master
    raise Invalid(f"{creature} has no master at hand. Say who commands it.", field="handler")


def _report(change: Change, roller: Character, text: str, result: Result, *, shared: bool) -> None:
    public = Report(text, (without_terms(result),)) if shared else ""
    change.describe(Report(text, (result,)), public=public, reader_id=roller.owner_id)
