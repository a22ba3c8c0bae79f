"""How a pack, the cold and a rage change a creature, for as long as their statuses last."""

from dataclasses import replace

from characters.stats.rules.costs import link_modifier
from combat.fighters.rules.beasts import ANIMELEE
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import RAGE
from combat.instincts.rules import cold, packs, rage
from core.dice.modifiers import Modifier
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.checks import skill_check


def shape(fighter: Fighter) -> Fighter:
    stance = fighter.stance
    if fighter.nature and (chill := stance.status(cold.COLD)):
        fighter = _become(fighter, fighter.nature, cold.chilled(fighter.nature, chill.value), "Cold")
    if (block := fighter.nature) and (place := packs.place_of(fighter)):
        fighter = _become(fighter, block, packs.swayed(block, place), "Pack")
        if packs.in_pack(fighter) and ANIMELEE.key not in block.skills:  # there was no level to raise
            fighter = _in_melee(fighter, Modifier("Pack", packs.BONUS))
    if stance.status(RAGE):
        health = replace(fighter.health.now(stunned=False), heedless=True)
        initiative = fighter.initiative.plus(Modifier("Blood Rage", rage.INITIATIVE))
        fighter = replace(fighter, body=replace(fighter.body, health=health), initiative=initiative)
    return fighter


def _become(fighter: Fighter, old: Block, new: Block, cause: str) -> Fighter:
    """With all that was worked out from the old block moved by the difference, as terms that name the cause."""
    reflexes, will = (new.attributes[key] - old.attributes[key] for key in ("RFL", "WIL"))
    health, balance = fighter.health, fighter.body.balance
    link = link_modifier(health.will + will) - link_modifier(health.will)
    body = replace(
        fighter.body,
        health=replace(health, will=health.will + will, will_link=health.will_link + link),
        balance=replace(balance, check=balance.check.plus(Modifier(cause, reflexes))),
    )
    skill = skill_check(new, ANIMELEE).modifier - skill_check(old, ANIMELEE).modifier
    changed = replace(fighter, nature=new, body=body, reflexes=max(0, fighter.reflexes + reflexes))
    return _in_melee(changed, Modifier(cause, skill))


def _in_melee(fighter: Fighter, term: Modifier) -> Fighter:
    arms = (
        replace(arm, check=arm.check.plus(term)) if arm.check.label == ANIMELEE.name else arm for arm in fighter.arms
    )
    return replace(fighter, arms=tuple(arms))
