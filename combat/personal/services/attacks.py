"""Shots, melee and direct damage, applied to the real sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.gear.models import wear_values
from characters.gear.rules.book import ARMORED_TYPES, Damage, DamageType
from characters.gear.rules.house import ARMOR_WEAR
from characters.gear.services import spend_shot
from characters.health import services as vitals
from characters.sheet.rules import burn_edge
from combat.encounters.selectors import ENCOUNTERS, Scene, Seat, scene_of
from combat.encounters.services.log import log
from combat.fighters.rules import Arm
from combat.personal.models import Hit
from combat.personal.rules import damage as damage_rules
from combat.personal.rules.attacks import Attack, Setup
from combat.personal.rules.damage import Blow, Impact
from combat.personal.services import narration
from combat.personal.services.acting import Acted, acting, fighting, heed, objections, own_seat
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice
from core.dice.checks import Check
from core.dice.modifiers import total
from core.dice.roller import TypedDice
from core.errors import Forbidden, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.rulebook import names
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Aimed:
    """An attack that is lined up but not yet rolled."""

    attack: Attack
    target: Seat
    advice: tuple[Advice, ...]

    @property
    def defence(self) -> Check | None:
        """Its terms are the target's secret."""
        return self.attack.defence if self.target.controlled else None


def aim(scene: Scene, seat: Seat, *, melee: bool, target_id: UUID, weapon: str = "", **options: Any) -> Aimed:
    target = scene.seat(target_id, "target")
    if target is seat:
        raise Invalid("Choose someone else as the target.", field="target")
    attack = Attack(seat.fighter, find_arm(seat, weapon, melee=melee), target.fighter, Setup(**options))
    burn_edge(seat.fighter.health, attack.setup.edge)
    return Aimed(attack, target, (*objections(scene, seat), *attack.advice))


def readiness(arm: Arm) -> tuple[bool, bool]:
    """A sort key: in hand and loaded comes first."""
    return not arm.in_hand, arm.empty


def find_arm(seat: Seat, wanted: str, *, melee: bool) -> Arm:
    """By id or name. With neither, or among several of one name, the readiest."""
    arms = [arm for arm in seat.fighter.arms if arm.melee == melee]
    for arm in sorted(arms, key=readiness):
        if not wanted or names.fold(wanted) in (names.fold(arm.key), names.fold(arm.name)):
            return arm
    sort = "melee" if melee else "ranged"
    carried = f" They carry: {', '.join(arm.name for arm in arms)}." if arms else ""
    raise Invalid(f"{seat.name} carries no {'such ' if arms else ''}{sort} weapon.{carried}", field="weapon")


def odds(*, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any) -> Done[Aimed]:
    """The terms and the exact chance of an attack. Nothing is rolled or changed."""
    viewer = Viewer(actor)
    scene = scene_of(viewer, viewer.fetch(ENCOUNTERS, encounter_id), everyone=False)
    aimed = aim(scene, own_seat(scene, combatant_id), **options)
    return Done(aimed, warnings=aimed.advice)


def attack(
    *, actor: User, encounter_id: UUID, combatant_id: UUID, dice: TypedDice = None, **options: Any
) -> Done[Acted]:
    """Fire one shot, or trade blows."""
    with acting(actor, encounter_id, combatant_id) as (change, scene, seat):
        aimed = aim(scene, seat, **options)
        heed(change, aimed.advice)
        plan, target = aimed.attack, aimed.target
        if not target.controlled and any(name != "attack" for name in dice or ()):
            raise Forbidden("A player can type only their own attack dice. The server rolls the rest.")
        exchange = damage_rules.resolve(plan, change.roller(dice))
        change.rely_on(target.combatant.character)
        victim, striker = (seat, target) if exchange.countered else (target, seat)
        if exchange.impact:
            _apply(change, scene, exchange.impact, victim, striker)
        _spend(change, seat, plan.arm)
        if exchange.countered and plan.parry:
            _spend(change, target, plan.parry)
        health = exchange.impact.harm.after if exchange.impact and exchange.countered else seat.fighter.health
        vitals.store(change, seat.combatant.character, burn_edge(health, plan.setup.edge))
        _remember(change, seat, aimed)
        story = narration.of_exchange(exchange, plan.arm, seat, target)
        log(change, scene.encounter, story.full, story.public)
    return change.done(story.acted(exchange.attack, success=exchange.hit))


def direct_damage(
    *,
    actor: User,
    encounter_id: UUID,
    target_id: UUID,
    bd: int,
    ap: int = 0,
    damage_type: DamageType = DamageType.MELEE,
    subduing: bool = False,
    ignore_armor: bool = False,
    dice: TypedDice = None,
) -> Done[Acted]:
    """As GM, hurt someone with no attack roll: a fall, a mine, a collapsing wall."""
    with fighting(actor, encounter_id, Right.RUN) as (change, scene):
        target = scene.seat(target_id, "target")
        blow = Blow(Damage(ap, damage_type, bd, "D" if subduing else ""), ignores_armor=ignore_armor)
        impact = damage_rules.land(blow, target.fighter, change.roller(dice))
        change.rely_on(target.combatant.character)
        _apply(change, scene, impact, target, None)
        story = narration.of_damage(impact, target)
        log(change, scene.encounter, story.full, story.public)
    return change.done(story.acted(None, success=True))


def _apply(change: Change, scene: Scene, impact: Impact, victim: Seat, striker: Seat | None) -> None:
    character, before = victim.combatant.character, victim.fighter.health.condition
    damage, armor_id = impact.blow.damage, impact.plate.id if impact.plate else None
    vitals.store(change, character, impact.harm.after)
    if impact.wears_armor and armor_id:
        gear = character.gear.get(pk=armor_id)
        change.update(gear, **wear_values(_worn(gear.wear, damage.type, change.house[ARMOR_WEAR] == "all")))
    hit = Hit(
        encounter=scene.encounter,
        entry_id=change.entry.id,
        attacker=striker.combatant if striker else None,
        target=victim.combatant,
        ap=damage.ap,
        damage_type=damage.type,
        bd=damage.bd,
        flags=damage.flags,
        bonus=total(impact.blow.bonus),
        armor_id=armor_id,
        bar=impact.bar,
        damage_before=before.damage,
        fatigue_before=before.fatigue,
        stunned_before=before.stunned,
        bleeding_before=before.bleeding,
        unconscious_before=before.unconscious,
        dead_before=before.dead,
        damage=impact.harm.damage,
        fatigue=impact.harm.fatigue,
        wore_armor=impact.wears_armor,
    )
    change.create(hit)


def _worn(wear: Sequence[int], struck: DamageType, every_rating: bool) -> list[int]:
    return [lost + (every_rating or kind is struck) for lost, kind in zip(wear, ARMORED_TYPES, strict=True)]


def _spend(change: Change, seat: Seat, arm: Arm) -> None:
    if arm.id and arm.shots_left:
        spend_shot(change, seat.combatant.character.gear.get(pk=arm.id))


def _remember(change: Change, seat: Seat, aimed: Aimed) -> None:
    arm, setup = aimed.attack.arm, aimed.attack.setup
    distance = {} if arm.melee else {"last_range_m": setup.range_m, "last_cover": setup.cover}
    change.update(seat.combatant, last_target=aimed.target.combatant, last_weapon=arm.key, **distance)
