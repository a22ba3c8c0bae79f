"""The steps of the life-module builder. Each loads the life, changes it by a rule, and stores the difference."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cache
from uuid import UUID

from characters.building.selectors import reviewed_afresh
from characters.building.services import steps as building
from characters.building.services.stats import name_subject
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.life_builder.rules import filling, finishing, fixes
from characters.life_builder.rules.archetypes import Archetype
from characters.life_builder.rules.options import find_module
from characters.life_builder.selectors import archetypes_of
from characters.life_modules import services as life_path
from characters.life_modules.rules import closing, review, steps
from characters.life_modules.rules.book import UNIVERSAL, WHOLE_LIFE
from characters.life_modules.rules.chapters import Chapter, Stage
from characters.life_modules.rules.life import Life
from characters.life_modules.selectors import life_of
from characters.stats.rules import refs
from characters.stats.rules.refs import Field
from characters.stats.services import settle_wealth
from core.advice import Kind, breach
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.outcome import Done
from core.rulebook.names import fold
from core.spelling import listing, number, signed
from core.users.models import User


@dataclass(slots=True)
class Step:
    change: Change
    character: Character
    before: Life

    def save(self, life: Life, text: str, lines: Sequence[str] = (), *, closes: bool = False) -> None:
        """Unless the step `closes` the path by itself, a closed path is closed again after it."""
        change, character, before = self.change, self.character, self.before
        life = life if closes else closing.close_again(before, life)
        with building.rebuilding(change, character) if character.in_play else nullcontext():
            life_path.store(change, character, before, life)
        if not change.wrote:
            return
        if not character.in_play:
            settle_wealth(change, character, before.profile, life.profile)
            self._warn(life)
        elif not change.by_gm:
            advise(change, character, breach("Advancement", f"The life path was changed in play: {text}."))
        tell(change, character, Report(f"{character}: {text}", lines=tuple(lines)))

    def _warn(self, life: Life) -> None:
        """Prerequisites are met at the end, so they are left to the review."""
        known = set(review.review(self.before))
        fresh = (each for each in review.review(life) if each not in known)
        self.change.warn(
            *(each for each in fresh if each.kind is not Kind.CHOICE and each.rule != review.PREREQUISITES)
        )

    def chapter(self, name: str) -> Chapter:
        life = self.before
        key = UNIVERSAL.key if name == UNIVERSAL.key and life.by_modules else steps.stage_of(life, name).key
        return next(each for each in life.chapters if each.stage.key == key)

    def object_to_new_luck(self, stage: Stage) -> None:
        if stage.roll and not self.change.by_gm:
            text = f"The life event of {stage.module.title} was set aside, after a roll of {stage.roll}."
            advise(self.change, self.character, breach("Life events", text))


@contextmanager
def _stepping(actor: User, character_id: UUID, *, any_method: bool = False) -> Iterator[Step]:
    with editing_character(actor, character_id) as (change, character):
        if character.came_finished or not (any_method or character.by_modules):
            raise Conflict(f"{character} is not built with life modules.")
        yield Step(change, character, life_of(character))


def edit(
    *,
    actor: User,
    character_id: UUID,
    archetypes: Sequence[Archetype] | None = None,
    choices: Mapping[str, str] | None = None,
) -> Done[Character]:
    """Choose up to two archetypes as guides, or put open awards on stats. An empty name takes an award back."""
    with _stepping(actor, character_id) as step:
        phrases = [] if archetypes is None else _guide(step, archetypes)
        offers, moved = steps.offers_of(step.before), {}
        for slot, name in (choices or {}).items():
            if slot not in offers:
                raise Invalid(f"This life has no open award “{slot}”.", field=f"choices.{slot}")
            if fold(name) != "".join(fold(ref.name) for ref, _ in step.before.placed(slot)):
                moved[slot] = ref = offers[slot].choose(name, f"choices.{slot}") if name else None
                phrases.append(f"{number(offers[slot].xp)} XP " + (f"to {ref.name}" if ref else "taken back"))
        step.save(steps.place(step.before, moved), ", ".join(phrases))
    return step.change.done(step.character)


def take(
    *,
    actor: User,
    character_id: UUID,
    module: str,
    stage: int | None = None,
    instead_of: str = "",
    fields: Sequence[Field] | None = None,
) -> Done[Character]:
    """Take a module. A childhood replaces the one before it, and so does any module given `instead_of` another."""
    with _stepping(actor, character_id) as step:
        old = steps.stage_of(step.before, instead_of, "instead_of") if instead_of else None
        chosen = find_module(step.before, module, old.module.stage if old else stage)
        life = steps.take(step.before, chosen, old)
        if fields is not None:
            life = steps.enrol(life, [each for each in life.stages if each.module is chosen][-1], fields)
        step.save(life, f"takes {chosen.title}")
    return step.change.done(step.character)


def leave(*, actor: User, character_id: UUID, module: str) -> Done[Character]:
    """Drop a module, with its XP and its years. The others keep their choices."""
    with _stepping(actor, character_id, any_method=True) as step:
        stage = steps.stage_of(step.before, module, "module")
        step.object_to_new_luck(stage)
        step.save(steps.leave(step.before, stage), f"drops {stage.module.title}")
    return step.change.done(step.character)


def enrol(*, actor: User, character_id: UUID, module: str, fields: Sequence[Field]) -> Done[Character]:
    """Set the fields studied at a school."""
    with _stepping(actor, character_id) as step:
        stage = steps.stage_of(step.before, module, "module")
        studied = listing([field.name for field in fields]) or "nothing"
        step.save(steps.enrol(step.before, stage, fields), f"studies {studied} at {stage.module.title}")
    return step.change.done(step.character)


def allot(*, actor: User, character_id: UUID, pool: str, target: str, xp: int | None = None) -> Done[Character]:
    """Set how much of a module's free XP, or of its event's, lies on a stat. With no `xp`, as much as may."""
    with _stepping(actor, character_id, any_method=True) as step:
        pools = {each.slot: (chapter, each) for chapter in step.before.chapters for each in chapter.pools}
        if pool not in pools:
            raise Invalid(f"This life has no pool “{pool}”.", field="pool")
        (chapter, found), ref = pools[pool], refs.anything(target, "target", step.change.house)
        if ref.kind is refs.StatKind.SKILL and ref.is_open and xp != 0:
            raise Invalid(f"Name the subskill, such as “{filling.with_subject(ref).name}”.", field="target")
        life = steps.allot(step.before, found, ref, None if xp is None else abs(xp))
        amount = sum(each for other, each in life.placed(pool) if other.same(life.holding(ref).ref))
        step.save(life, f"{number(amount)} XP of {chapter.title} on {ref.name}")
    return step.change.done(step.character)


def roll_event(*, actor: User, character_id: UUID, module: str = "", dice: TypedDice = None) -> Done[Character]:
    """Roll a module's life event, or with no `module` the one event of a character built with points."""
    with _stepping(actor, character_id, any_method=True) as step:
        life = step.before
        if not (life.by_modules or life.stages):
            life = steps.with_stages(life, [Stage(WHOLE_LIFE)])
        if life.by_modules and not module:
            raise Invalid("Say which module the event is for.", field="module")
        stage = steps.stage_of(life, module, "module") if life.by_modules else life.stages[0]
        step.object_to_new_luck(stage)
        life = steps.swap(life, stage, replace(stage, roll=step.change.roller(dice).roll("event").total))
        (event,) = (each.event for each in life.chapters if each.stage.key == stage.key and each.event)
        terms = [f"Rolled {event.roll}", *(f"{each.label} {signed(each.value)}" for each in event.modifiers)]
        step.save(
            life, f"the life event of {stage.module.title} is {event.name.lower()}, {signed(event.pool.xp)} XP", terms
        )
    return step.change.done(step.character)


def fill_in(*, actor: User, character_id: UUID, module: str) -> Done[Character]:
    """Make one module's open choices as the archetype would. `universal` stands for the origin."""
    with _stepping(actor, character_id, any_method=True) as step:
        chapter = step.chapter(module)
        life = filling.fill(step.before, _guides(step), [chapter.stage.key])
        step.save(life, f"the choices of {chapter.title} filled in")
    return step.change.done(step.character)


def close(*, actor: User, character_id: UUID) -> Done[Character]:
    """Net opposed traits, and return the XP that lies between levels. The path then stays closed as it changes."""
    with _stepping(actor, character_id) as step:
        life = closing.close(step.before)
        step.save(life, f"closes the life path ({signed(life.unspent - step.before.unspent)} XP)", closes=True)
    return step.change.done(step.character)


def fix(*, actor: User, character_id: UUID, remedy: str = "") -> Done[Character]:
    """Meet one unmet prerequisite by its `remedy`, or all of them. The path is closed first, to free the XP."""
    with _stepping(actor, character_id) as step:
        life = closing.close(step.before)
        if not remedy:
            life, done = fixes.fix_all(life)
        elif done := [e.remedy for e in fixes.outstanding(life) if e.remedy and fold(e.remedy.text) == fold(remedy)][
            :1
        ]:
            life = fixes.apply(life, done[0])
        else:
            raise Invalid(f"No prerequisite is met by “{remedy}”.", field="remedy")
        life = closing.close(life)
        text = ", ".join(each.text for each in done) or "closes the life path"
        step.save(life, f"{text} ({signed(life.unspent - step.before.unspent)} XP)", closes=True)
    return step.change.done(step.character)


def finish(*, actor: User, character_id: UUID, archetypes: Sequence[Archetype] | None = None) -> Done[Character]:
    """Complete the character from any point, keeping every choice made. It stays a draft, to be looked over."""
    with _stepping(actor, character_id) as step:
        change, character = step.change, step.character
        if not life_path.is_unfolding(character):
            raise Conflict(f"{character} is already in play.")
        if archetypes:
            _guide(step, archetypes)
        roller, guides = change.roller(None), _guides(step)
        life = finishing.finish(step.before, guides, cache(lambda place: roller.roll("event").total))
        life_path.store(change, character, step.before, life)
        if not character.in_play:
            settle_wealth(change, character, step.before.profile, life.profile)
        for held in reviewed_afresh(character).build.open_holdings:
            stand_in = filling.with_subject(held.ref, [each.ref for each in life.holdings])
            name_subject(change, character, character.stats.get(pk=str(held.id)), stand_in.subject, "archetypes")
        change.update(character, concept=character.concept or guides[0].name)
        if change.wrote:
            path = ", ".join(stage.module.title for stage in life.stages)
            tell(
                change, character, Report(f"Finished {character} as {listing([g.name for g in guides])}", lines=(path,))
            )
        change.warn(*reviewed_afresh(character).breaches)
    return change.done(character)


def _guides(step: Step) -> list[Archetype]:
    return archetypes_of(step.character) or [finishing.likeliest(step.before)]


def _guide(step: Step, archetypes: Sequence[Archetype]) -> list[str]:
    first, second, *_ = (*dict.fromkeys(each.key for each in archetypes), "", "")
    step.change.update(step.character, archetype=first, second_archetype=second)
    return [f"guided by {listing([each.name for each in archetypes_of(step.character)]) or 'no archetype'}"]
