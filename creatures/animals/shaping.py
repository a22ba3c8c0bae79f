"""Changing one animal: its name and its condition, and as GM what it is."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from uuid import UUID

from characters.health import services as health
from characters.identity.models import Character
from characters.identity.services import tell
from core.access.claims import Right
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden, Invalid
from core.journal.reports import Report
from core.outcome import Done
from core.records import differing, with_search_name
from core.spelling import long_date
from core.users.models import User
from creatures.animals.keeping import editing_animal
from creatures.animals.rules.individual import reshaped
from creatures.animals.rules.programs import Program
from creatures.animals.selectors import pupil_of
from creatures.animals.services import revise, store_pupil

OWNERS_FIELDS = ("name", "notes")


def edit(*, actor: User, animal_id: UUID, **values: Any) -> Done[Character]:
    """Change only what is given. All but `name` and `notes` is the GM's. In `traits` and `skills`, null removes one."""
    with editing_animal(actor, animal_id) as (change, creature):
        if not change.by_gm and values.keys() - set(OWNERS_FIELDS):
            raise Forbidden("Only a GM can change what an animal is.")
        was, animal = creature.name, creature.animal
        texts = differing(creature, _among(values, *OWNERS_FIELDS))
        change.update(creature, **with_search_name(texts))
        change.update(animal, **_among(values, "tamable", "wild"))
        revise(change, animal, reshaped(animal.block.value, values))
        if "name" in texts:
            change.update(creature, extra=False)
        if change.wrote:
            tell(change, creature, f"Named {was} {creature}" if "name" in texts else f"Edited {creature}")
    return change.done(creature)


def set_condition(*, actor: User, animal_id: UUID, **values: int | bool) -> Done[Character]:
    """Set damage, fatigue, burned Edge or a state by hand. A player who heals an animal waits for the GM."""
    with editing_animal(actor, animal_id) as (change, creature):
        health.set_condition(actor=actor, character_id=creature.pk, **values)
    return change.done(creature)


def graduate(*, actor: User, animal_id: UUID, program: Program | None = None) -> Done[Character]:
    """As GM, give an animal all of a training program at once, or without one tame it."""
    with editing_animal(actor, animal_id, Right.RUN) as (change, creature):
        pupil = pupil_of(creature)
        if obstacle := pupil.obstacle(program):
            raise Invalid(f"{creature} {obstacle}.", field="program")
        store_pupil(change, creature, pupil.graduated(program))
        tell(change, creature, f"{creature} is trained: {program.name}" if program else f"{creature} is tamed")
    return change.done(creature)


def transplant(*, actor: User, animal_id: UUID, dice: TypedDice = None) -> Done[Character]:
    """As GM, mark a Susceptible animal as off its homeworld. It sickens in 1D6 weeks."""
    with editing_animal(actor, animal_id, Right.RUN) as (change, creature):
        if not creature.animal.block.value.has("susceptible"):
            raise Conflict(f"{creature} is not Susceptible, and can live on other worlds.")
        if creature.animal.sickens_on:
            raise Conflict(f"{creature} is off its homeworld already.")
        if change.date is None:
            raise Conflict(f"Weeks pass by a campaign's calendar, and {creature} is in no campaign.")
        weeks = change.roller(dice).single("weeks")
        change.update(creature.animal, sickens_on=(day := change.today + timedelta(weeks=weeks)))
        line = f"1D6 gives {weeks}: it sickens on {long_date(day)}."
        tell(change, creature, Report(f"{creature} is off its homeworld", lines=(line,)))
    return change.done(creature)


def remedy(*, actor: User, animal_id: UUID) -> Done[Character]:
    """As GM, rule that a Susceptible animal is home again, or that its illness is managed."""
    with editing_animal(actor, animal_id, Right.RUN) as (change, creature):
        change.update(creature.animal, sickens_on=None)
        if change.wrote:
            tell(change, creature, f"{creature} is no longer in danger from a strange world")
    return change.done(creature)


def _among(values: Mapping[str, Any], *names: str) -> dict[str, Any]:
    return {name: values[name] for name in names if name in values}
