"""The steps that follow a hit on someone in a suit. They are part of the hit, so an Edge save takes them back."""

from dataclasses import replace

from characters.care.rules import remedies
from characters.health import services as vitals
from characters.health.rules.blows import Impact
from characters.health.rules.tactical import Dent
from characters.suits.rules import handling
from characters.suits.rules.book import Jets
from characters.suits.rules.house import CRITICALS
from characters.suits.rules.suit import Battlesuit
from combat.battle_armor.rules import criticals, exertion, medical, sealing
from combat.battle_armor.services.upkeep import note_strain, say, settle_air, store
from combat.encounters.reactions import REACTIONS, Moment
from combat.encounters.selectors import Seat
from combat.personal.services.landing import land_within
from combat.personal.services.narration import Story
from core.dice.checks import Result


def after_hit(moment: Moment, victim: Seat, striker: Seat | None, impact: Impact) -> None:
    if (suit := victim.fighter.suit) is None:
        return
    before = victim.health.condition.damage - impact.harm.damage
    if _by_heavy_weapon(striker, impact):
        note_strain(moment, victim, exertion.JOLTED)
    if impact.dent and impact.dent.points:
        with moment.roller.about(str(victim.id)):
            _dent(moment, victim, suit, impact, impact.dent)
        settle_air(moment, victim)
    if victim.health.condition.damage > before:
        _dose(moment, victim)
    _sink(moment, victim, suit)


def _by_heavy_weapon(striker: Seat | None, impact: Impact) -> bool:
    """With no attacker to go by, whatever costs an armor point is heavy."""
    if striker is None:
        return bool(impact.dent and impact.dent.points)
    return any(exertion.is_heavy(arm) for arm in striker.fighter.arms if arm.key == striker.combatant.last_weapon)


def _dent(moment: Moment, victim: Seat, suit: Battlesuit, impact: Impact, dent: Dent) -> None:
    house, after = moment.change.house, suit.dented(dent.points)
    effects: tuple[criticals.Effect, ...] = ()
    if house[CRITICALS]:
        found = criticals.resolve(after, impact, dent, house, moment.roller)
        moment.sequel.roll(victim, found.roll)
        after, effects = found.after, found.effects
    if sealing.is_hostile(victim.fighter.stance) and after.air_hours and after.breaches == suit.breaches:
        breach = moment.sequel.roll(victim, Result(sealing.breach_check(after), moment.roller.roll("breach")))
        after = replace(after, breaches=after.breaches + breach.success)
    store(moment.change, victim, after)
    for effect in effects:
        say(moment, victim, f"Critical hit on {victim.name}: {effect.text}.", f"Critical hit on {victim.name}.")
        if effect.blow and effect.at:
            story = Story()
            wound = story.hit(land_within(moment.change, moment.scene, effect.blow, victim, moment.roller, effect.at))
            moment.sequel.wounds.append(wound.impact.harm)
            story.add_to(moment.sequel)
        for each in REACTIONS:
            each.after_critical(moment, victim)
    if after.breaches > suit.breaches:
        say(moment, victim, f"The suit of {victim.name} is breached{'' if after.leaks else ', and HarJel seals it'}.")


def _dose(moment: Moment, wearer: Seat) -> None:
    suit = wearer.fighter.suit
    if suit and (remedy := medical.dose_due(suit, wearer.health)):
        vitals.store_with_injuries(moment.change, [(wearer.combatant.character, remedies.dosed(wearer.health, remedy))])
        store(moment.change, wearer, replace(suit, doses_used=suit.doses_used + 1))
        say(moment, wearer, f"The suit gives {wearer.name} a dose. {remedy.summary}")


def _sink(moment: Moment, wearer: Seat, before: Battlesuit) -> None:
    """Once the jets that held it up in water have failed."""
    change, fighter, bottom_m = moment.change, wearer.fighter, moment.scene.encounter.water_depth_m
    failed = fighter.suit is not None and handling.jet_m(before) > 0 and not handling.jet_m(fighter.suit)
    if failed and before.jets is Jets.UMU and wearer.combatant.depth_m:
        change.update(wearer.combatant, elevation_m=-max(bottom_m or 0, wearer.combatant.depth_m))
        wearer.restance()
        text = f"{wearer.name} sinks{' to the bottom' if bottom_m else ''}."
        say(moment, wearer, text, text)
