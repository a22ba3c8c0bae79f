"""Setting an encounter up, and who is in it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from string import digits
from uuid import UUID

from django.db.models import QuerySet

from characters.identity.models import Character
from characters.identity.selectors import BEINGS
from characters.npcs import rules
from characters.npcs import services as npcs
from characters.npcs.rules import Quality, Recipe, numbered
from characters.shop.models import Kit
from characters.shop.services import kits
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import COMBATANTS, ENCOUNTERS, regulars, scene_of
from combat.encounters.services import sequels
from combat.encounters.services.initiative import roll_for
from combat.encounters.services.log import log_about, log_openly
from combat.muster import creatures
from combat.muster.rules import label_for, named_in_full, named_in_part
from core import records
from core.access.claims import Right
from core.advice import note
from core.dice.roller import TypedDice
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.places.selectors import present_world
from core.places.services import destination
from core.rulebook import names
from core.users.models import User
from creatures.species import selectors as species
from creatures.species.rules import Known

MOST_COMBATANTS = 200
PARTY, OPPOSITION = "Party", "Opposition"


def create_encounter(
    *, actor: User, campaign_id: UUID, name: str, hidden: bool = False, party: bool = False, **where: UUID | None
) -> Done[Encounter]:
    """Set up a fight, by default on the party's world. With `party`, the living player characters and animals join."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        here = present_world(change.campaign)
        place = destination(change, where.get("place_id", here.pk if here else None))
        encounter = change.create(
            Encounter(campaign=change.campaign, place=place, hidden=hidden, **records.named(name))
        )
        if party:
            pcs = _characters(encounter).filter(kind=Character.Kind.PC, vitals__dead=False)
            seat_with_animals(change, encounter, list(pcs[:MOST_COMBATANTS]))
        log_openly(change, encounter, f"Set up the encounter {name}")
    return change.done(encounter)


def seat_with_animals(change: Change, encounter: Encounter, people: Sequence[Character]) -> None:
    """Fill a new encounter, as far as there is room."""
    _seat(change, encounter, [*people, *creatures.animals_of(people)][:MOST_COMBATANTS], "", hidden=False)


def archive_encounter(*, actor: User, encounter_id: UUID) -> Done[Encounter]:
    """Delete it, with the nameless NPCs that were made for it. Wounds and all other characters stay."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        change.update(encounter, archived=True)
        elsewhere = COMBATANTS.filter(encounter__campaign=encounter.campaign, encounter__archived=False, archived=False)
        extras = _characters(encounter).filter(extra=True, owner=None, pk__in=encounter.combatants.values("character"))
        change.update_all((each, {"archived": True}) for each in extras.exclude(pk__in=elsewhere.values("character")))
        log_openly(change, encounter, f"Deleted the encounter {encounter}")
    return change.done(encounter)


def add_combatants(
    *,
    actor: User,
    encounter_id: UUID,
    character_id: UUID | None = None,
    species_id: UUID | None = None,
    who: str = "",
    count: int = 1,
    quality: Quality | None = None,
    named: bool = False,
    kit_name: str = "",
    side: str = "",
    hidden: bool = False,
    dice: TypedDice = None,
) -> Done[list[Combatant]]:
    """Add a character, or by name one of the campaign's, a stock NPC, a template or a species ("6 wolves").

    Several of an NPC, or one who is already in the fight, come as independent copies: numbered, or `named`.
    """
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        if sum(map(bool, (character_id, species_id, who))) != 1:
            raise Invalid("Say who joins, such as “3 guards”.", field="who")
        field = "who" if who else "character"
        own = {names.fold(each.name): each for each in regulars(encounter).order_by("created_at")} if who else {}
        typed, known = who, species.known_in(change.viewer, encounter.campaign_id) if who else []
        if names.fold(who) not in own and not named_in_full(who, known):
            count, who = rules.counted(who, count)
        _check_room(encounter, count, "count" if who == typed else field)
        pattern: Character | Recipe | Known | None
        if species_id:
            pattern = species.chosen(change.viewer, encounter.campaign_id, species_id)
        elif character_id:
            pattern = _characters(encounter).filter(pk=character_id).first()
        else:
            pattern = _find(own, known, who, quality)
        if pattern is None:
            raise Invalid("There is no such character in this campaign.", field=field)
        if quality and not isinstance(pattern, Recipe):
            change.warn(
                note("Quality", f"{pattern.name} keeps their own figures: it applies to stock NPCs and templates.")
            )
        label = label_for(who, pattern) if isinstance(pattern, Known) else pattern.name
        if isinstance(pattern, Known) and not (pattern.revealed or hidden or named):
            change.warn(note("Secret", f"Players will see the label {label}, but none of its figures."))
        characters = _muster(change, encounter, pattern, count, field, label=label, named=named)
        if kit_name:
            _outfit(change, kits.find(encounter.campaign_id, kit_name), characters, pattern)
        added = _seat(change, encounter, characters, side, hidden=hidden)
        sequel = sequels.after_edit(change, encounter)
        if encounter.turn:
            _join_late(change, encounter, {each.pk for each in added}, dice)
        _warn_of_gap(change, encounter, added[0])
        log_about(change, encounter, added, _joined)
        sequels.tell(change, sequel)
    return change.done(added)


def _characters(encounter: Encounter) -> QuerySet[Character]:
    return BEINGS.filter(campaign=encounter.campaign, archived=False)


def concept_in(encounter: Encounter) -> str:
    return f"from {encounter}"


def _find(
    own: Mapping[str, Character], known: Sequence[Known], who: str, quality: Quality | None
) -> Character | Recipe | Known:
    """The campaign's own "Guard" comes before the stock one, unless a quality is asked for."""
    folded = names.fold(who)
    found = own.get(folded) or own.get(folded.removesuffix("s")) or named_in_full(who, known)
    if found and not (quality and rules.PATTERNS.get(who)):
        return found
    try:
        return rules.recipe_for(who, quality, [*(each.name for each in own.values()), *(each.name for each in known)])
    except Invalid:
        if kind := named_in_part(who, known):
            return kind
        raise


def _muster(
    change: Change,
    encounter: Encounter,
    pattern: Character | Recipe | Known,
    count: int,
    field: str,
    *,
    label: str,
    named: bool,
) -> list[Character]:
    taken = list(encounter.combatants.values_list("name", flat=True))
    if named:
        taken += _characters(encounter).values_list("name", flat=True)
    people = npcs.call(label, count, taken, named=named)
    if isinstance(pattern, Known):
        return creatures.breed(change, pattern, people, concept_in(encounter), named=named)
    if isinstance(pattern, Recipe):
        return npcs.recruit(change, pattern, people, f"{pattern.concept} {concept_in(encounter)}", extra=True)
    present = encounter.combatants.filter(character=pattern, archived=False).exists()
    if count == 1 and not present:
        return [pattern]
    if not pattern.is_npc or (pattern.in_party and count == 1):
        raise Invalid(f"There is only one {pattern}{', who is already here' if present else ''}.", field=field)
    if pattern.is_creature:
        return creatures.breed(change, creatures.kind_of(pattern), people, concept_in(encounter), named=named)
    return npcs.duplicate(change, pattern, people, f"{pattern} {concept_in(encounter)}")


def _outfit(change: Change, kit: Kit, characters: Sequence[Character], pattern: object) -> None:
    if made := [each for each in characters if each is not pattern and not each.is_creature]:
        kits.outfit(change, kit, made, replace=True)
    else:
        change.warn(note("Kit", f"{kit} was not handed out: it goes only to NPCs who are made for the fight."))


def _seat(
    change: Change, encounter: Encounter, characters: Sequence[Character], side: str, *, hidden: bool
) -> list[Combatant]:
    rows = list(encounter.combatants.all())
    used = [row.name for row in rows]
    taken = {names.fold(row.name) for row in rows if not row.archived}
    following = creatures.masters_sides(characters, rows)
    added = []
    for number, character in enumerate(characters, start=len(rows) + 1):
        label = character.name
        while names.fold(label) in taken:
            (label,) = numbered(label, 1, [*used, label])
        used.append(label)
        taken.add(names.fold(label))
        team = side or following.get(character.pk) or (PARTY if character.in_party else OPPOSITION)
        added.append(
            Combatant(
                encounter=encounter,
                character=character,
                number=number,
                side=team,
                hidden=hidden,
                **records.named(label),
            )
        )
    change.create_all(added)
    change.rely_on(*characters)
    return added


def _join_late(change: Change, encounter: Encounter, new: set[UUID], dice: TypedDice) -> None:
    """Newcomers roll at once. Those whose moment has passed wait for the next turn."""
    scene = scene_of(change.viewer, encounter)
    current = scene.next_up
    roll_for(change, [seat for seat in scene.seats if seat.id in new], dice)
    order = scene_of(change.viewer, encounter, everyone=False).seats
    passed = takewhile(lambda seat: not current or seat.id != current.id, order)
    change.update_all((seat.combatant, {"acted": True}) for seat in passed if seat.id in new)


def _warn_of_gap(change: Change, encounter: Encounter, newcomer: Combatant) -> None:
    """A Guard 3 with no Guard 1 or 2 in sight tells the players how many they have not found."""
    stem = newcomer.name.rstrip(digits).strip()
    if newcomer.hidden or stem == newcomer.name:
        return
    unseen = encounter.combatants.filter(hidden=True, archived=False)
    if any(other.name.rstrip(digits).strip() == stem for other in unseen):
        change.warn(note("Hidden", f"The number of {newcomer} hints at others who are hidden. You can relabel it."))


def _check_room(encounter: Encounter, count: int, field: str) -> None:
    present = encounter.combatants.filter(archived=False, character__archived=False).count()
    if not 1 <= count <= MOST_COMBATANTS - present:
        raise Invalid(f"An encounter holds from 1 to {MOST_COMBATANTS} combatants.", field=field)


def _joined(combatants: Sequence[Combatant]) -> str:
    return f"{npcs.roll_call([each.name for each in combatants])} joined the fight"
