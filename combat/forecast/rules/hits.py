"""From a state and a blow to the state that follows: the screen's steps, without the database."""

from dataclasses import replace
from typing import NamedTuple

from characters.care.rules import remedies
from characters.health.rules import blows
from characters.health.rules.armor import mended
from characters.health.rules.blows import Blow, Impact
from characters.health.rules.locations import Location
from characters.health.rules.tactical import Dent
from characters.suits.rules.house import CRITICALS
from characters.suits.rules.suit import Battlesuit
from combat.battle_armor.rules import criticals, medical
from combat.beasts.rules.holds import hold_from
from combat.beasts.rules.poison import carried_by
from combat.forecast.rules.dice import TapeRoller
from combat.forecast.rules.kits import Outfit
from combat.forecast.rules.states import State
from combat.personal.rules.aftereffects import arm_dropped, lasting_harm
from combat.protomechs.rules.piloting import ENDS_OUTSIDE
from creatures.blocks.rules.block import Block, Poison


class Hit(NamedTuple):
    state: State
    damage: int  # of the blow itself
    got_through: bool
    dented: int  # points of tactical armor
    poison: Poison | None  # that it carried in
    place: str
    remarks: tuple[str, ...]
    seizing: Impact | None  # kept only where a hold follows from it


def struck(state: State, blow: Blow, last_weapon: str, striker: Block | None, roller: TapeRoller) -> Hit:
    after, impact = _landed(state, blow, last_weapon, roller)
    remarks, dent = impact.effects, impact.dent
    if dent and dent.points and state.fighter.piloted:
        after = _dent_machine(after, dent)
        remarks += () if dent.left else ("the ProtoMech is wrecked",)
    elif dent and dent.points and (suit := state.outfit.suit):
        after, effects = _dent_suit(after, suit, impact, dent, last_weapon, roller)
        remarks += effects
    if after.damage > state.damage:
        after = _dosed(after)
    poison = carried_by(impact, striker) if striker else None
    return Hit(
        after,
        impact.harm.damage,
        impact.why.value > 0,
        dent.points if dent else 0,
        poison,
        impact.location,
        remarks,
        impact if hold_from(impact) else None,
    )


def _landed(
    state: State, blow: Blow, last_weapon: str, roller: TapeRoller, within: Location | None = None
) -> tuple[State, Impact]:
    before = state.fighter
    impact = blows.land(blow, replace(before.exposed, tactical=None) if within else before.exposed, roller, within)
    roller.pass_or_fail(impact.harm.checks)
    outfit, statuses = _worn(state, impact), state.statuses
    if impact.loses_grip and (arm := arm_dropped(before, last_weapon)) and arm.id:
        outfit = replace(outfit, moved=outfit.moved ^ {arm.id})
    if impact.harm.damage and (lasting := lasting_harm(blow, before)):
        statuses = (*(each for each in statuses if each.key != lasting.key), lasting)
    prone = state.prone or impact.knocked_down
    return state.changed(impact.harm.after, outfit=outfit, statuses=statuses, prone=prone), impact


def _worn(state: State, impact: Impact) -> Outfit:
    outfit, house = state.outfit, state.health.house
    if any(outfit.hide_wear):
        outfit = replace(
            outfit, hide_wear=mended(outfit.hide_wear, state.health.condition, impact.harm.after.condition)
        )
    if not (impact.wears_armor and impact.plate):
        return outfit
    if (gear_id := impact.plate.id) is None:
        return replace(outfit, hide_wear=blows.wear_after(impact, outfit.hide_wear, house))
    wear = dict(outfit.wear)
    at_first = next(held.wear for held in state.entrant.makings.sheet.possessions if held.id == gear_id)
    wear[gear_id] = blows.wear_after(impact, wear.get(gear_id, at_first), house)
    return replace(outfit, wear=frozenset(wear.items()))


def _dent_machine(state: State, dent: Dent) -> State:
    after = state.changed(outfit=replace(state.outfit, dents=state.outfit.dents + dent.points))
    return after if dent.left else after.lift(*ENDS_OUTSIDE)


def _dent_suit(
    state: State, suit: Battlesuit, impact: Impact, dent: Dent, last_weapon: str, roller: TapeRoller
) -> tuple[State, tuple[str, ...]]:
    suit, effects, house = suit.dented(dent.points), tuple[criticals.Effect, ...](), state.health.house
    if house[CRITICALS]:
        found = criticals.resolve(suit, impact, dent, house, roller)
        suit, effects = found.after, found.effects
    state = state.changed(outfit=replace(state.outfit, suit=suit))
    for effect in effects:
        if effect.blow and effect.at:
            state, _ = _landed(state, effect.blow, last_weapon, roller, effect.at)
    return state, tuple(f"critical hit: {effect.text}" for effect in effects)


def _dosed(state: State) -> State:
    suit = state.outfit.suit
    if not (suit and state.fighter.suit and (remedy := medical.dose_due(suit, state.health))):
        return state
    outfit = replace(state.outfit, suit=replace(suit, doses_used=suit.doses_used + 1))
    return state.changed(remedies.dosed(state.health, remedy), outfit=outfit)
