from django.urls import path, reverse

from characters.npcs.inputs import NewNpcsInput
from characters.npcs.services import create_npcs, roll_call
from combat.muster import views
from combat.muster.copies import copy_encounter
from combat.muster.inputs import CopyEncounterInput, NewCombatantInput
from combat.muster.services import add_combatants
from core.web.pages import submit

urlpatterns = [
    path(
        "combatants/from-bestiary/",
        submit(
            add_combatants, NewCombatantInput, then=lambda added: reverse("encounter", args=[added[0].encounter_id])
        ),
        name="species-muster",
    ),
    path(
        "encounters/<uuid:encounter_id>/copy/",
        submit(copy_encounter, CopyEncounterInput, then=lambda copy: reverse("encounter", args=[copy.pk])),
        name="encounter-copy",
    ),
    path("encounters/<uuid:encounter_id>/cards.pdf", views.encounter_cards_pdf, name="encounter-cards"),
    path("campaigns/<uuid:campaign_id>/npcs/", views.npcs, name="npcs"),
    path("campaigns/<uuid:campaign_id>/npcs/cards.pdf", views.campaign_cards_pdf, name="npc-cards"),
    path(
        "npcs/new/",
        submit(create_npcs, NewNpcsInput, say=lambda made: f"Made {roll_call([each.name for each in made])}."),
        name="npcs-create",
    ),
]
