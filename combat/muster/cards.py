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
from creatures.blocks.rules.book import SKILLS
from creatures.blocks.rules.card import block_card
from creatures.blocks.rules.words import Wording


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
    health, words = fighter.health, Wording(block)
    checks = (
        creature_skill(fighter, block, each).plus(*health.penalties) for each in SKILLS if each.key in block.skills
    )
    attacks = ((arm, arm.check.plus(*health.penalties)) for arm in fighter.arms)
    lines = {
        "State": [*health.states, *(f"{each.label} {signed(each.value)} (counted in)" for each in health.penalties)],
        "Turn": [f"Initiative {fighter.initiative.formula}", *words.paces],
        "Armor": ["/".join(map(str, plate.bar)) for plate in fighter.body.armor],
        "Special": [f"{each} ({each.note.lower()})" for each in words.unusual_attacks],
        "Skills": [f"{check.label} {signed(check.modifier)} vs {check.tn}" for check in checks],
        "Traits": list(map(str, words.traits)),
    }
    return block_card(block) | {
        "name": fighter.name,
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
