from uuid import UUID

from django.http import HttpResponse

from characters.npcs.cards import cards_pdf
from combat.encounters.selectors import ENCOUNTERS, scene_of
from core.access.check import Viewer
from core.access.claims import Right


def encounter_cards(viewer: Viewer, encounter_id: UUID, paper: str = "a4") -> HttpResponse:
    encounter = viewer.fetch(ENCOUNTERS, encounter_id, Right.RUN)
    rows = sorted((seat.combatant for seat in scene_of(viewer, encounter).seats), key=lambda row: row.number)
    return cards_pdf(encounter.name, [(row.name, row.character) for row in rows if row.character.is_npc], paper)
