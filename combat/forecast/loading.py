"""From a stored encounter to a `Scenario`. It only reads."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from statistics import median_low
from uuid import UUID

from combat.beasts.selectors import doses_left
from combat.encounters import loading
from combat.encounters.models import Combatant, Encounter
from combat.encounters.selectors import Scene, Seat, rolls_as, squad_of
from combat.fighters.rules.ground import USUAL_GAP_M
from combat.fighters.rules.stance import Cover
from combat.forecast.rules.scenario import Entrant, Scenario
from combat.instincts.selectors import species_of
from combat.ranged.rules.shots import POINT_BLANK_M
from core.rulebook import names


def scenario_of(encounter: Encounter) -> Scenario:
    """With everyone, hidden or not. The range goes by the sketch, or else by the last attacks."""
    present = [each for each in loading.combatants_of(encounter) if not each.character.archived]
    loading.prefetch(present)
    scene, spellings = Scene(encounter, (), by_gm=True), dict[str, str]()
    old_damage, covers = _old_damage(encounter, present), _typed_covers(present)
    entrants = []
    for each in present:
        entrant = _entrant(scene, each, spellings.setdefault(names.fold(each.side), each.side))
        stance = replace(entrant.stance, cover=covers.get(each.pk, entrant.stance.cover))
        entrants.append(replace(entrant, stance=stance, old_damage=old_damage.get(each.pk)))
    return Scenario(tuple(entrants), encounter.campaign.house, _usual_range(present, entrants), encounter.turn)


def _entrant(scene: Scene, combatant: Combatant, side: str) -> Entrant:
    character, seat = combatant.character, Seat(combatant, controlled=True, by_gm=True)
    makings, group = loading.makings_of(combatant), rolls_as(combatant)
    return Entrant(
        id=combatant.pk,
        name=combatant.name,
        side=side,
        is_pc=character.in_party and not character.is_creature,
        makings=makings,
        stance=combatant.stance,
        rolls_as=group,
        in_squad=bool(squad_of(combatant)),
        leads=combatant.leads,
        follows=bool(combatant.master or combatant.riders),
        hidden=combatant.hidden,
        species_id=species_of(seat),
        doses=doses_left(scene, seat) if makings.block and makings.block.poison else None,
        initiative=combatant.initiative,
        tie_break=combatant.tie_break,
        acted=combatant.acted,
        sprints=combatant.sprints,
        target_id=combatant.last_target_id,
    )


def _usual_range(present: Sequence[Combatant], entrants: Sequence[Entrant]) -> int | None:
    if all(each.spot for each in present):
        return None
    ranges = [metres for metres in map(_last_range, present, entrants) if metres is not None]
    return median_low(ranges) if ranges else USUAL_GAP_M


def _last_range(combatant: Combatant, entrant: Entrant) -> int | None:
    """Only a shot leaves its range behind."""
    if any(arm.melee and arm.key == combatant.last_weapon for arm in entrant.fighter.arms):
        return POINT_BLANK_M
    return None if combatant.last_range_m is None else ceil(combatant.last_range_m)


def _typed_covers(present: Sequence[Combatant]) -> dict[UUID, Cover]:
    """Someone off the sketch and without cover of their own has that of the last shot at them."""
    bare = {each.pk for each in present if not each.spot and each.cover == Cover.NONE}
    return {
        each.last_target_id: Cover(each.last_cover)
        for each in present
        if each.last_cover and each.last_target_id in bare
    }


def _old_damage(encounter: Encounter, present: Sequence[Combatant]) -> dict[UUID, int]:
    """What each creature had before its first hit, which a Blood Rage does not count."""
    creatures = [each for each in present if each.character.is_creature]
    return dict(encounter.hits.filter(target__in=creatures).order_by("-at").values_list("target", "damage_before"))
