from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.http import HttpResponse

from characters.npcs.cards import cards_pdf, npc_card
from characters.sheet.selectors import sheet_of
from combat.encounters.selectors import ENCOUNTERS, Seat, scene_of
from combat.fighters.rules.beasts import creature_skill
from combat.fighters.rules.fighter import Fighter
from core.access.check import Viewer
from core.access.claims import Right
from core.spelling import signed
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import ATTRIBUTES, SKILLS


def encounter_cards(viewer: Viewer, encounter_id: UUID, paper: str = "a4") -> HttpResponse:
    encounter = viewer.fetch(ENCOUNTERS, encounter_id, Right.RUN)
    seats = sorted(scene_of(viewer, encounter).seats, key=lambda seat: seat.combatant.number)
    return cards_pdf(encounter.name, [card_of(seat) for seat in seats if seat.combatant.character.is_npc], paper)


def card_of(seat: Seat) -> dict[str, Any]:
    character, fighter = seat.combatant.character, seat.fighter
    if fighter.nature:
        return _creature_card(fighter, fighter.nature)
    return npc_card(seat.name, character.concept, sheet_of(character))


def _creature_card(fighter: Fighter, block: Block) -> dict[str, Any]:
    health, special, poison = fighter.health, block.special, block.poison
    checks = (
        creature_skill(fighter, block, each).plus(*health.penalties) for each in SKILLS if each.key in block.skills
    )
    paces = [f"{gait} {metres.normalize():f} m" for gait, metres in asdict(block.speeds).items() if metres]
    attacks = ((arm, arm.check.plus(*health.penalties)) for arm in fighter.arms)
    lines = {
        "State": [*health.states, *(f"{each.label} {signed(each.value)} (counted in)" for each in health.penalties)],
        "Turn": [f"Initiative {fighter.initiative.formula}", *paces],
        "Armor": ["/".join(map(str, plate.bar)) for plate in fighter.body.armor],
        "Special": [f"{special.name} {special.damage or ''}".strip()] if special else [],
        "Poison": [f"{poison.vector} {poison.damage}, {poison.turns} turns"] if poison else [],
        "Skills": [f"{check.label} {signed(check.modifier)} vs {check.tn}" for check in checks],
        "Traits": [each.kind.name + f" {each.level}" * (each.kind.top_level > 1) for each in block.traits],
    }
    return {
        "name": fighter.name,
        "concept": f"{block.size.name} {block.form}, {signed(block.size.modifier)} to be hit",
        "attributes": [[key, str(block.attributes[key])] for key in ATTRIBUTES],
        "tracks": [
            ["Damage", health.condition.damage, health.damage_capacity],
            ["Fatigue", health.condition.fatigue, health.fatigue_capacity],
        ],
        "weapons": [
            [arm.name, f"{check.formula} vs {check.tn}", str(arm.damage), "/".join(map(str, arm.ranges)), ""]
            for arm, check in attacks
        ],
        "lines": [[label, ", ".join(entries)] for label, entries in lines.items() if entries],
    }
