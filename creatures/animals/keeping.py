"""Gaining an animal, and parting with it."""

from contextlib import AbstractContextManager
from typing import Any
from uuid import UUID

from characters.building.services.characters import create_character
from characters.identity.models import Character
from characters.identity.selectors import chosen, visible
from characters.identity.services import advise, editing_character, tell
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict, Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.users.models import User
from creatures.animals.rules.dog import DOG, TEMPLATE
from creatures.animals.selectors import CREATURES
from creatures.animals.services import set_master, spawn
from creatures.species import selectors as bestiary
from creatures.species.rules import Known


def editing_animal(
    actor: User, animal_id: UUID, need: Right = Right.PLAY, *, archived: bool = False
) -> AbstractContextManager[tuple[Change, Character]]:
    return editing(actor, CREATURES, animal_id, need, archived=archived)


def gain(*, actor: User, master_id: UUID, species_id: UUID, name: str = "") -> Done[Character]:
    with editing_character(actor, master_id) as (change, master):
        species = DOG if species_id == DOG.id else bestiary.chosen(change.viewer, master.campaign_id, species_id)
        granted = species is DOG and awaits_dog(master) and not master.in_play
        creature = _bring(change, master, species, name)
        report_gain(change, master, creature, granted=granted)
    return change.done(creature)


def awaits_dog(character: Character) -> bool:
    dogs = CREATURES.filter(master=character, animal__species_id=DOG.id)
    return character.template == TEMPLATE and not dogs.exists()


def report_gain(change: Change, master: Character, creature: Character, *, granted: bool = False) -> None:
    if not (change.by_gm or granted):
        advise(change, master, breach("Animal", f"{master} gains {creature}, which takes the GM's word."))
    tell(change, master, f"{master} gains {creature}")


def create_keeper(*, actor: User, dog: bool = False, **values: Any) -> Done[Character]:
    """Start from a template, an ordinary adult, or the first step of a life path. Any other field applies on top."""
    if not dog:
        return create_character(actor=actor, **values)
    if getattr(values.get("template"), "key", "") != TEMPLATE:
        raise Invalid("Only the Canine Soldier template starts with a dog.", field="dog")
    with adding_to(actor, values.get("campaign_id"), Right.VIEW) as change:
        character = create_character(actor=actor, **values).value
        _bring(change, character, DOG, "")
    return change.done(character)


def give(*, actor: User, animal_id: UUID, master_id: UUID) -> Done[Character]:
    """Give an animal to another character of its campaign, whose player then runs it."""
    with editing_animal(actor, animal_id) as (change, creature):
        master = chosen(visible(change.viewer).filter(campaign=creature.campaign), master_id, "master")
        giver_id = creature.owner_id if master.claim().public else master.owner_id
        set_master(change, creature, master)
        if change.wrote:
            text = f"{creature} goes to {master}"
            change.describe(text, public=text if master.known_to_party else "", reader_id=giver_id)
    return change.done(creature)


def release(*, actor: User, animal_id: UUID) -> Done[Character]:
    """Let an animal go. It is archived, and can be taken back."""
    with editing_animal(actor, animal_id) as (change, creature):
        change.update(creature, archived=True)
        tell(change, creature, f"Released {creature}")
    return change.done(creature)


def take_back(*, actor: User, animal_id: UUID) -> Done[Character]:
    """Bring back an animal that was released. A player's doing so goes before the GM."""
    with editing_animal(actor, animal_id, archived=True) as (change, creature):
        if creature.campaign:
            change.viewer.require(creature.campaign, Right.VIEW)
        if not creature.archived:
            raise Conflict(f"{creature} has not been released.")
        change.update(creature, archived=False)
        report_gain(change, creature.master or creature, creature)
    return change.done(creature)


def _bring(change: Change, master: Character, species: Known, name: str) -> Character:
    (spawned,) = spawn(change, species, [name or species.name], owner=master.owner)
    creature = CREATURES.get(pk=spawned.pk)
    set_master(change, creature, master)
    return creature
