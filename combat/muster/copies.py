"""Running a fight again."""

import uuid
from collections.abc import Iterable, Sequence
from uuid import UUID

from characters.gear.models import Gear
from characters.identity import bundles
from characters.identity.bundles import Bundle
from characters.identity.models import Character
from characters.npcs import services as npcs
from characters.npcs.rules import Called
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import COMBATANTS, ENCOUNTERS
from combat.encounters.services.log import log_openly
from combat.encounters.services.turns import FRESH_TURN
from combat.muster.creatures import with_nature
from combat.muster.history import SetUp
from combat.muster.services import MOST_COMBATANTS, concept_in
from core import limits
from core.access.claims import Right
from core.advice import note
from core.journal import snapshots
from core.journal.change import Change, editing
from core.ledger.models import Line
from core.outcome import Done
from core.records import named
from core.users.models import User

COPY = " (copy)"
UNROLLED = {**FRESH_TURN, "initiative": None, "tie_break": 0}


def copy_encounter(*, actor: User, encounter_id: UUID, name: str = "", hidden: bool = True) -> Done[Encounter]:
    """Set it up again as it stood before the fight began, hidden unless told otherwise.

    The NPCs that were made for it come as fresh copies. Everyone else is the same character, wounds and all.
    """
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, original):
        set_up = SetUp(original)
        copy = set_up.of(original)
        title = name or original.name[: limits.NAME_LENGTH - len(COPY)] + COPY
        fresh = {"id": uuid.uuid4(), "hidden": hidden, "turn": 0, "ended": False, "created_at": change.entry.at}
        for column, value in {**fresh, **named(title)}.items():
            setattr(copy, column, value)
        change.create(copy)
        cast = _cast(change, original, set_up)
        extras = {who.pk: _fresh(who, set_up, original, copy) for _, who in cast if who.extra and who.owner_id is None}
        bundles.save(change, extras.values())
        change.rely_on(*(who for _, who in cast if who.pk not in extras))
        new_ids = {old: twin.character.pk for old, twin in extras.items()} | {original.pk: copy.pk}
        change.create_all(_seated([place for place, _ in cast], new_ids))
        log_openly(change, copy, f"Set up the encounter {copy}")
    return change.done(copy)


def _cast(change: Change, encounter: Encounter, set_up: SetUp) -> list[tuple[Combatant, Character]]:
    cast: dict[UUID, tuple[Combatant, Character]] = {}
    for row in COMBATANTS.filter(encounter=encounter, character__archived=False).order_by("number"):
        place, who = set_up.of(row), row.character
        if place.archived or who.campaign_id != encounter.campaign_id:
            continue
        if who.vitals.dead and not who.extra:
            change.warn(note("Copy", f"{who} is dead, and is left out."))
        else:
            cast.setdefault(who.pk, (place, who))
    return list(cast.values())[:MOST_COMBATANTS]


def _fresh(extra: Character, set_up: SetUp, original: Encounter, copy: Encounter) -> Bundle:
    """With the gear that it had before it was fired, worn, dropped or looted, and the money that it came with."""
    bundle = bundles.bundle_of(extra)
    gear = [each for each in map(set_up.of, extra.gear.all()) if not each.archived]
    pattern = with_nature(npcs.unhurt(bundle)).without(Gear).adding(*gear, *bundle.of(Line)[:1])
    concept = extra.concept.replace(concept_in(original), concept_in(copy))
    return npcs.extra_from(pattern, Called(extra.name), concept)


def _seated(places: Sequence[Combatant], new_ids: dict[UUID, UUID]) -> list[Combatant]:
    """Every column comes along, and a link to another combatant goes to that one's copy."""
    new_ids = new_ids | {place.pk: uuid.uuid4() for place in places}
    return [
        Combatant(id=new_ids[place.pk], **dict(_columns(place, new_ids)) | UNROLLED | {"number": number})
        for number, place in enumerate(places, start=1)
    ]


def _columns(place: Combatant, new_ids: dict[UUID, UUID]) -> Iterable[tuple[str, object]]:
    for name, column in snapshots.columns(Combatant).items():
        value = getattr(place, name)
        if column.is_relation:
            value = new_ids.get(value, None if column.related_model is Combatant else value)
        yield name, value
