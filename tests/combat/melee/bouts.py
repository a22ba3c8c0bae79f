"""Melee attacks lined up and resolved with no database."""

from dataclasses import replace
from uuid import uuid4

from characters.health.rules.blows import land
from combat.melee.rules.defence import Defence
from combat.melee.rules.maneuvers import MANEUVERS
from combat.melee.rules.outcome import resolve
from core.dice.roller import Roller
from tests.combat.fighters import attack, fighter
from tests.combat.fights import ENDURED

MASTERY = {"Martial Arts": 4, "Melee Weapons": 4}


def master(*gear, **options):
    """Level 4 against TN 8: the margin is the dice less 4. At level 0 it is the dice less 7."""
    return fighter(*gear, skills=MASTERY, **options)


def bout(attacker=None, target=None, *maneuvers, **setup):
    return attack(attacker or fighter(), target, maneuvers=[MANEUVERS.find(name) for name in maneuvers], **setup)


def defence(*maneuvers, counter=False):
    return Defence([MANEUVERS.find(name) for name in maneuvers], counter)


def marked(who, *statuses, **stance):
    return replace(who, stance=replace(who.stance, statuses=statuses, **stance))


def gripping(grip, one=None, other=None):
    one, other = (replace(each or fighter(), id=uuid4()) for each in (one, other))
    return marked(one, grip.status(other)), marked(other, grip.opposite.status(one))


def with_shield(who):
    """As a fight adds it."""
    check = replace(who.arms[0].check, label="Shield")
    return replace(who, arms=(*who.arms, replace(who.arms[0], id=uuid4(), check=check, tags=("shield",), item=None)))


def series(name, totals):
    return {f"{name}_{place}" if place > 1 else name: total for place, total in enumerate(totals, 1)}


def fought(plan, **dice):
    return resolve(plan, Roller(dice))


def harm(fate):
    """Damage and fatigue to someone sturdy and unarmored."""
    done = land(fate.blow, fighter(BOD=8, WIL=8).body, Roller(ENDURED)).harm
    return done.damage, done.fatigue


def said(plan):
    return " ".join(each.text for each in plan.advice)
