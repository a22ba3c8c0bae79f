"""A person in battle armor, as a fighter."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal

from characters.gear.rules.book import Damage, Item, RangeBasis, Weapon
from characters.gear.rules.house import NIGHT_VISION
from characters.health.rules.anatomy import Side
from characters.health.rules.impairment import slowed
from characters.sheet.rules import Gait, Sheet
from characters.stats.rules.checks import Attempt
from characters.suits.rules import handling
from characters.suits.rules.book import ARMS, GUNNERY, PILOTING, Jets, System
from characters.suits.rules.suit import Battlesuit, Fitting
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.paces import Pace
from core.dice.modifiers import Modifier, Modifiers, explained

JET_GAITS = {Jets.JUMP: Gait.JUMP, Jets.VTOL: Gait.FLY, Jets.UMU: Gait.SWIM}


def in_suit(wearer: Fighter, sheet: Sheet, suit: Battlesuit) -> Fighter:
    body, jets = wearer.body, _jets(suit)
    lamed = handling.on_action(suit, body.balance.effort.limbs)
    sees = suit.outfit.night_vision and suit.works(System.SENSORS)
    return replace(
        wearer,
        night_vision=max(wearer.night_vision, wearer.health.house[NIGHT_VISION] * sees),
        stealth=suit.stealth if suit.running and any(suit.stealth) else (),
        suit=suit,
        suit_trained=sheet.profile.skill(PILOTING).level is not None,
        body=replace(body, tactical=suit.armor, balance=replace(body.balance, check=body.balance.check.plus(*lamed))),
        arms=(*_mounted(sheet, suit), *_in_hand(wearer, suit)),
        movement=_on_foot(wearer, suit) | jets,
        paces={gait: Pace(explained(Modifier(suit.name, m))) for gait, m in jets.items() if gait is not Gait.JUMP},
        untrained_gaits=wearer.untrained_gaits - jets.keys(),
    )


def on_check(suit: Battlesuit, sheet: Sheet, attempt: Attempt) -> Modifiers:
    """For anything but an attack."""
    if attempt.bundle:
        return ()
    perceives = attempt.skill is not None and attempt.skill.kind.key == "perception"
    blind = handling.on_perception(suit) if perceives else ()
    return (*handling.on_action(suit, sheet.effort_of(attempt).limbs), *blind)


def _jets(suit: Battlesuit) -> dict[Gait, int]:
    return {JET_GAITS[suit.jets]: handling.jet_m(suit)} if suit.jet_mp else {}


def _on_foot(wearer: Fighter, suit: Battlesuit) -> dict[Gait, int]:
    """The other gaits follow from the walk and the run as a person's do. A biped needs its wearer's legs."""
    walk, run = (handling.ground_m(suit, mp) for mp in (suit.walk_mp, suit.run_mp))
    rates = {Gait.WALK: walk, Gait.RUN: run, Gait.SPRINT: 2 * run, Gait.EVADE: run}
    rates |= {Gait.CRAWL: -(-walk // 4), Gait.CLIMB: -(-walk // 2), Gait.SWIM: 0}
    injuries = () if suit.quad else wearer.health.injuries
    return {
        gait: slowed(explained(Modifier(suit.name, metres)), Gait.RUN if gait is Gait.EVADE else gait, injuries).value
        for gait, metres in rates.items()
    }


def _mounted(sheet: Sheet, suit: Battlesuit) -> Iterator[Arm]:
    gunnery, seen = sheet.profile.skill(GUNNERY), Counter[str]()
    for weapon in suit.weapons:
        seen[weapon.name] += 1
        if not (weapon.damage and suit.in_order(weapon)):
            continue
        specialty = gunnery.holding.specialty
        arm = Arm(
            id=None,
            name=weapon.name if seen[weapon.name] == 1 else f"{weapon.name} ({seen[weapon.name]})",
            damage=weapon.damage,
            melee=False,
            check=sheet.fresh_attack(GUNNERY),
            specialty=specialty,
            specialty_check=sheet.fresh_attack(GUNNERY, in_specialty=True) if specialty else None,
            ranges=weapon.ranges,
            shots_left=weapon.shots_left,
            capacity=weapon.shots,
            level=gunnery.level,
            item=_as_item(weapon, weapon.damage),
            fitting_id=weapon.id,
        )
        yield _hindered(arm, suit, [side for side, area in ARMS.items() if area is weapon.area])


def _in_hand(wearer: Fighter, suit: Battlesuit) -> Iterator[Arm]:
    """Its fists, and whatever carried weapons it has the hands for."""
    hands = [side for side in Side if suit.can_grip(side)]
    for arm in wearer.arms:
        limbs = arm.effort.limbs if arm.effort else frozenset[str]()
        if not (arm.id or arm.item):
            yield _hindered(replace(arm, damage=suit.punch), suit, limbs)
        elif len(hands) >= max(1, len(limbs & set(Side))):
            yield _hindered(arm, suit, limbs if len(hands) == len(Side) else hands)


def _hindered(arm: Arm, suit: Battlesuit, limbs: Collection[str]) -> Arm:
    terms = handling.on_attack(suit, limbs)
    special = arm.specialty_check and arm.specialty_check.plus(*terms)
    return replace(arm, check=arm.check.plus(*terms), specialty_check=special)


def _as_item(fitting: Fitting, damage: Damage) -> Item:
    """The rules for shooting read an item's figures. A mount takes up all recoil."""
    weapon = Weapon(
        skill=GUNNERY,
        damage=damage,
        range_basis=RangeBasis.METRES,
        ranges=tuple(map(Decimal, fitting.ranges)),
        shots=fitting.shots,
        power_per_shot=0,
        burst=fitting.burst,
        recoil=0,
        crew=1,
        attack_modifier=0,
        reload_cost=None,
        reload_mass=Decimal(),
    )
    return Item("", fitting.name, "Battle armor weapon", 0, Decimal(), None, weapon=weapon)
