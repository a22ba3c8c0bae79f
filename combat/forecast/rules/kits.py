"""A fighter worked out afresh from its sheet. That is slow, so it waits for a change of gear or a new injury."""

from dataclasses import dataclass, replace
from uuid import UUID

from characters.gear.rules.kit import Possession
from characters.health.rules.impairment import impaired
from characters.health.rules.injuries import Injuries
from characters.health.rules.vitality import Condition
from characters.suits.rules.suit import Battlesuit
from combat.fighters.rules.fighter import Arm, Fighter
from combat.forecast.rules.memory import Memory
from combat.forecast.rules.scenario import Entrant
from combat.melee.rules.arms import shields_of

Wear = tuple[int, ...]
WEIGHT = 50  # in a `Memory`


@dataclass(frozen=True, slots=True)
class Outfit:
    """What the fight has done to an entrant's things."""

    suit: Battlesuit | None
    hide_wear: Wear
    wear: frozenset[tuple[UUID, Wear]] = frozenset()
    moved: frozenset[UUID] = frozenset()  # weapons that were in hand and are not, or the reverse
    spoiled: frozenset[str] = frozenset()  # the keys of arms that are of no more use
    dents: int = 0  # in a ProtoMech


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    fighter: Fighter  # before any status reshapes it
    shields: tuple[Arm, ...]


def kit_of(memory: Memory, entrant: Entrant, outfit: Outfit, condition: Condition, injuries: Injuries) -> Kit:
    """The condition counts only under a medipack, whose relief goes first to pain."""
    dose = max((each.points for each in injuries if each.is_a("medipack")), default=0)
    damage = condition.damage if dose else 0
    felt = tuple((each.ailment.key, each.side, each.penalty) for each in injuries)
    if outfit.suit:  # its armor and doses bear on nothing else, and a state sets them
        outfit = replace(outfit, suit=replace(outfit.suit, armor_lost=0, doses_used=0))
    key = ("kit", entrant.id, outfit, felt, dose, damage)
    return memory.recall(key, lambda: _worked_out(entrant, outfit, damage, injuries), WEIGHT)


def _worked_out(entrant: Entrant, outfit: Outfit, damage: int, injuries: Injuries) -> Kit:
    makings, sheet, cockpit = entrant.makings, entrant.makings.sheet, entrant.makings.cockpit
    new = tuple(each for each in injuries if all(each is not old for old in sheet.health.injuries))
    sheet = replace(
        sheet,
        profile=impaired(sheet.profile, new),
        health=replace(sheet.health.now(damage=damage), injuries=injuries),
        possessions=tuple(_as_it_is(held, outfit) for held in sheet.possessions),
    )
    if cockpit:
        cockpit = replace(cockpit, frame=replace(cockpit.frame, damage=cockpit.frame.damage + outfit.dents))
    makings = replace(makings, sheet=sheet, cockpit=cockpit, suit=outfit.suit, wear=outfit.hide_wear)
    fighter = makings.fighter(entrant.name, entrant.stance, entrant.id)
    fighter = replace(fighter, arms=tuple(arm for arm in fighter.arms if arm.key not in outfit.spoiled))
    return Kit(fighter, shields_of(fighter, sheet))


def _as_it_is(held: Possession, outfit: Outfit) -> Possession:
    wear = dict(outfit.wear).get(held.id, held.wear)
    return replace(held, wear=wear, equipped=held.equipped != (held.id in outfit.moved))
