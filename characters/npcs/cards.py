"""NPC cards for printing. Every word is decided here; templates/pdf/cards.typ only lays them out."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpResponse

from characters.identity.models import Character
from characters.sheet.rules import Gait, Sheet, SkillLine, WeaponLine
from characters.sheet.selectors import SHEETS, sheet_of
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Invalid
from core.files.pdf import pdf_response
from core.records import name_search
from core.rulebook.marks import marked
from core.spelling import signed

MOST_CARDS = 200
# A card stays small. What does not fit is counted, and is on the NPC's sheet.
WEAPONS, ENTRIES = 5, 10


def campaign_cards(viewer: Viewer, campaign_id: UUID, *, paper: str = "a4", search: str = "") -> HttpResponse:
    """The NPCs of the roster, without those made for one fight."""
    campaign = viewer.campaign(campaign_id, Right.RUN)
    npcs = SHEETS.filter(name_search(search), campaign=campaign, kind=Character.Kind.NPC, extra=False, archived=False)
    if npcs.count() > MOST_CARDS:
        raise Invalid(f"At most {MOST_CARDS} cards print at once. Narrow them down by name.", field="search")
    return cards_pdf(campaign.name, [npc_card(each.name, each.concept, sheet_of(each)) for each in npcs], paper)


def cards_pdf(title: str, cards: Sequence[dict[str, Any]], paper: str) -> HttpResponse:
    data = {"title": f"{title}: NPCs", "cards": cards}
    return pdf_response("cards.typ", data, paper=paper, name=f"{title} NPCs", files={})


def npc_card(name: str, concept: str, sheet: Sheet) -> dict[str, Any]:
    health = sheet.health
    paces = "/".join(str(sheet.movement[gait].value) for gait in (Gait.WALK, Gait.RUN, Gait.SPRINT))
    armor = [f"{each.name} {'/'.join(map(str, each.bar or ()))}" for each in sheet.worn_armor]
    trained = sorted((line for line in sheet.skills if line.skill.level is not None), key=_use_in_a_fight)
    gear = [line.held.name for line in sheet.weapons[WEAPONS:]]
    gear += [each.name for each in sheet.possessions if each.item.kind == "equipment"]
    lines = {
        "State": [*health.states, *(f"{each.label} {signed(each.value)} (counted in)" for each in health.penalties)],
        "Turn": [f"Initiative {sheet.initiative.formula}", f"walk/run/sprint {paces} m"],
        "Armor": armor,
        "Skills": [f"{line.skill.name} {signed(line.check.modifier)} vs {line.check.tn}" for line in trained],
        "Traits": [f"{trait.name} {signed(trait.tp)}" for trait in sheet.profile.traits if trait.tp],
        "Gear": gear,
    }
    return {
        "name": name,
        "concept": concept,
        "attributes": [[each.key, str(each.score)] for each in sheet.profile.attributes.values()],
        "tracks": [
            ["Damage", health.condition.damage, health.damage_capacity],
            ["Fatigue", health.condition.fatigue, health.fatigue_capacity],
        ],
        "weapons": [_weapon(line) for line in sheet.weapons[:WEAPONS]],
        "lines": [[label, _first_of(entries)] for label, entries in lines.items() if entries],
    }


def _use_in_a_fight(line: SkillLine) -> tuple[bool, int]:
    return line.skill.kind.key not in ("martial-arts", "perception", "stealth", "medtech"), -(line.skill.level or 0)


def _weapon(line: WeaponLine) -> list[str]:
    held = line.held
    shots = f"{held.loaded}+{held.spare}" if held.capacity and not held.item.stacks else ""
    return [
        marked(held.name if held.quantity == 1 else f"{held.quantity} × {held.name}", held.item.homebrew),
        f"{line.check.formula} vs {line.check.tn}",
        str(line.weapon.damage),
        "/".join(map(str, held.ranges)),
        shots,
    ]


def _first_of(entries: Sequence[str]) -> str:
    rest = [f"and {len(entries) - ENTRIES} more"] if len(entries) > ENTRIES else []
    return ", ".join([*entries[:ENTRIES], *rest])
