"""An Edge save. Against a hit it is a new entry that works the harm out again, so the round stays spent."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast
from uuid import UUID

from characters.health import services as vitals
from characters.health.rules import edge_saves
from characters.health.rules.edge_saves import Outcome
from characters.health.rules.house import EDGE_SAVES
from combat.corrections.rules import softened
from combat.corrections.selectors import EDGE_SAVE, later_deeds
from combat.encounters.selectors import Scene, Seat, scene_of
from combat.personal.models import Action, Hit
from combat.personal.services.acting import Acted, fighting, heed, own_seat
from combat.personal.services.landing import Landed, blow_of, strike
from combat.personal.services.narration import Story
from core.access.claims import Right
from core.advice import Advice, breach
from core.dice.roller import Roller, TypedDice, plain_name
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.journal.models import Entry
from core.outcome import Done
from core.users.models import User

RULE = "Edge save"


def edge_save(
    *,
    actor: User,
    encounter_id: UUID,
    combatant_id: UUID,
    entry_id: UUID,
    against_unlucky: bool = False,
    dice: TypedDice = None,
) -> Done[Acted]:
    """Try luck against the worst hit that an entry dealt, or else against one's own roll in it.

    It takes no turn, and the stunned or fallen may try. On a roll it only names the outcome, for the GM to interpret.
    """
    with fighting(actor, encounter_id, Right.VIEW) as (change, scene):
        seat = own_seat(scene, combatant_id)
        if not (change.by_gm or change.replaying) and set(dice or ()) - {"edge"}:
            raise Forbidden("A player can type only the dice of the save. The server rolls the rest.")
        hits = scene.encounter.hits.filter(target=seat.id)
        hit = hits.filter(dealt_in=entry_id).order_by("saved", "-damage", "-armor_lost", "-fatigue").first()
        own = scene.encounter.actions.filter(entry_id=entry_id, combatant=seat.id).exclude(type=EDGE_SAVE).first()
        if (against := hit or (own if own and own.dice else None)) is None:
            raise Invalid(f"That did not hit {seat.name}, and was no roll of theirs.", field="entry")
        heed(change, _objections(change, seat, entry_id, against, own))
        change.rely_on(seat.combatant.character)
        roller = change.roller(dice)
        result = seat.fighter.edge_save.roll(roller, "edge")
        outcome = edge_saves.outcome_of(result)
        landed: list[Landed] = []
        if hit and outcome is edge_saves.FAILURE:
            change.update(hit, saved=True)
        elif hit:
            since = list(hits.filter(at__gte=hit.at).order_by("at"))
            scene = _before(change, scene, since)
            seat = own_seat(scene, combatant_id)
            landed = list(_land_again(change, scene, seat, since, outcome, roller))
        story = Story(target=seat)
        story.roll(seat, result)
        for each in landed:
            story.hit(each)
        if not hit:
            story.aside(seat, outcome.meaning)
        if against_unlucky and result.success:
            _regain_edge(change, story, seat)
        acted = story.tell(
            change, scene, f"{{target}} tries an Edge save: {outcome.name}", result, success=result.success
        )
    return change.done(replace(acted, outcome=outcome.name))


def _objections(
    change: Change, seat: Seat, entry_id: UUID, against: Hit | Action, own: Action | None
) -> Iterator[Advice]:
    if not change.house[EDGE_SAVES]:
        yield breach(RULE, "This campaign does not use Edge saves.")
    saves = Action.objects.filter(combatant=seat.id, type=EDGE_SAVE, at__gt=against.at)
    if against.saved if isinstance(against, Hit) else any(UUID(each.typed["entry"]) == entry_id for each in saves):
        yield breach(RULE, "There is one save against each hit or roll.")
    if later_deeds(seat.id, against.at, entry_id).exists():
        yield breach(RULE, f"It comes before anything else, and {seat.name} has acted since.")
    if own and own.burned_edge:
        yield breach(RULE, "It cannot go with Edge that was burned on the same roll.")


def _regain_edge(change: Change, story: Story, seat: Seat) -> None:
    health = seat.fighter.health
    if not seat.fighter.unlucky:
        heed(change, [breach(RULE, f"{seat.name} is not Unlucky.")])
    if burned := health.condition.edge_burned:
        vitals.store(change, seat.combatant.character, health.now(edge_burned=burned - 1))
        story.aside(seat, edge_saves.EDGE_GIVEN_BACK)


def _before(change: Change, scene: Scene, hits: list[Hit]) -> Scene:
    """The fight as if these hits, which are all on one combatant, had not landed."""
    entries = Entry.objects.in_bulk({hit.entry_id for hit in hits}, field_name="id")
    for hit in reversed(hits):
        change.take_back(entries[hit.entry_id], hit.first_step, hit.last_step)
    change.delete_all(hits)
    return scene_of(change.viewer, scene.encounter, everyone=False)


def _land_again(
    change: Change, scene: Scene, seat: Seat, hits: list[Hit], outcome: Outcome, roller: Roller
) -> Iterator[Landed]:
    """The first is softened, and the others follow it as they were. Each keeps its dice, but for a new location."""
    for hit in hits:
        is_first, blow = hit is hits[0], blow_of(hit)
        moves = is_first and outcome.moves
        if changed := softened(blow, outcome, has_location=bool(hit.location)) if is_first else blow:
            kept = {
                name: faces
                for name, faces in hit.dice.items()
                if not (moves and plain_name(name).startswith("location"))
            }
            landed = strike(change, scene, changed, seat, _striker(scene, hit), roller.reusing(kept))
            origin = {"attacker_id": hit.attacker_id, "dealt_in": hit.dealt_in, "at": hit.at}
            change.update(cast(Hit, landed.hit), saved=hit.saved or is_first, **origin)
            yield landed


def _striker(scene: Scene, hit: Hit) -> Seat | None:
    """Even one who is hidden, since a creature's poison or grip comes again with its blow."""
    if seen := next((each for each in scene.seats if each.id == hit.attacker_id), None):
        return seen
    return Seat(hit.attacker, controlled=False) if hit.attacker and not hit.attacker.archived else None
