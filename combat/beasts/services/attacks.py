"""Rolling a special attack, and landing it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from characters.health.rules.blows import Blow
from combat.beasts.inputs import OWN_ROLLS
from combat.beasts.rules import poison
from combat.beasts.rules.contests import Contested, Struggle
from combat.beasts.rules.exceptional import Spray, delivery
from combat.beasts.rules.lunges import ExceptionalStrike, Lunge, Ram
from combat.beasts.rules.repertoire import Feat, nature_of
from combat.beasts.services import poisoning
from combat.beasts.services.charging import run_at
from combat.beasts.services.lining_up import draws_on_store, line_up, line_up_escape
from combat.encounters.services import marks
from combat.melee.rules.holds import Grip
from combat.melee.rules.outcome import Fate, resolve
from combat.melee.services import attacks as melee
from combat.melee.services import holds, telling
from combat.personal.services.acting import Acted, acting
from combat.personal.services.attacks import Aimed, commit
from combat.personal.services.landing import strike
from combat.personal.services.narration import Story
from combat.ranged.rules import blasts
from combat.ranged.rules.statuses import first_fire
from combat.ranged.services.fire import Fire
from combat.ranged.services.lining_up import Lined
from core.dice.roller import Roller, TypedDice
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User


def special_attack(
    feat: Feat, *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """A Simple action: a creature's special attack."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        aimed = line_up(feat, scene, seat, **options)
        if isinstance(aimed, Lined):
            acted = _spray(change, aimed, dice)
        else:
            acted = (_struggle if isinstance(aimed.attack, Struggle) else _lunge)(change, aimed, dice)
    return change.done(acted)


def break_free(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """A Simple action: an opposed STR check to get out of coils or a trap."""
    with acting(actor, encounter_id, combatant_id, None) as (change, scene, seat):
        acted = _struggle(change, line_up_escape(scene, seat, **options), dice)
    return change.done(acted)


def _lunge(change: Change, aimed: Aimed[Lunge], dice: TypedDice) -> Acted:
    scene, seat, target, lunge = aimed.scene, aimed.seat, aimed.target, aimed.attack
    roller, story = commit(change, aimed, dice, OWN_ROLLS), Story(attacker=seat, target=target)
    melee.pay_for_defence(change, aimed)
    if isinstance(lunge, Ram):
        run_at(change, seat, target, lunge.metres, lunge.feat)
    done = resolve(lunge, roller)
    telling.rolls(story, seat, done.attack)
    telling.rolls(story, target, done.defence)
    melee.land(change, aimed, story, roller, lunge, replace(done, on_target=Fate()))
    if plain := done.on_target.blow:
        rolled = _told(story, aimed, lunge.contest.roll(roller, "contest", "struggle")) if lunge.contest else None
        blows = lunge.blows(plain, done.attack.margin - (done.defence.margin if done.defence else 0), rolled)
        _land(change, aimed, story, roller, blows)
    if isinstance(lunge, ExceptionalStrike) and scene.encounter.turn:
        marks.put(change, seat, first_fire(lunge.target, scene.encounter.turn))
    headline = f"{lunge.feat.label}: {telling.headline(lunge, [done])}"
    return story.tell(change, scene, headline, done.attack.results[0], success=done.hit)


def _struggle(change: Change, aimed: Aimed[Struggle], dice: TypedDice) -> Acted:
    struggle, roller = aimed.attack, commit(change, aimed, dice, OWN_ROLLS)
    story = Story(actor=aimed.seat, target=aimed.target)
    rolled = _told(story, aimed, struggle.contest.roll(roller, "attack", "defence"))
    if struggle.ends_hold(rolled):
        holds.set_grip(change, aimed.scene, aimed.seat, aimed.target, Grip.APART)
    _land(change, aimed, story, roller, struggle.blows(rolled))
    return story.tell(change, aimed.scene, struggle.headlines[not rolled.won], rolled.own, success=rolled.won)


def _spray(change: Change, lined: Lined[Spray], dice: TypedDice) -> Acted:
    fire, spray, seat = Fire.begin(change, lined, dice), lined.attack, lined.seat
    rolled = fire.story.roll(seat, spray.check.roll(fire.roller, "attack"))
    if draws_on_store(seat):
        poisoning.spend(change, lined.scene, seat)
    if direct := spray.blow(rolled):
        for victim, metres in lined.points[0].caught(spray.arm, lined.scene.seats):
            blow = direct if victim is lined.target else blasts.weakened(spray.arm.damage, metres)
            if victim is not seat:
                blow = delivery(blow, nature_of(spray.attacker), sprayed=True)
                fire.strike(victim, poisoning.after_resisting(blow, victim, fire.story.about(victim), fire.roller))
    fire.finish(lined, [rolled], 0)
    headline = f"Spray: {{attacker}} {'hits' if rolled.success else 'misses'} {{target}}"
    return fire.tell(headline, rolled, success=rolled.success)


def _told(story: Story, aimed: Aimed[Any], rolled: Contested) -> Contested:
    story.roll(aimed.seat, rolled.own)
    if rolled.theirs:
        story.roll(aimed.target, rolled.theirs)
    return rolled


def _land(change: Change, aimed: Aimed[Any], story: Story, roller: Roller, blows: Sequence[Blow]) -> None:
    scene, seat, target = aimed.scene, aimed.seat, aimed.target
    for blow in blows:
        if blow.tag == poison.TOXIC and draws_on_store(seat) and not poisoning.spend(change, scene, seat):
            story.aside(seat, f"{seat.name} has no doses left today.")
            continue
        story.hit(strike(change, scene, poisoning.after_resisting(blow, target, story, roller), target, seat, roller))
