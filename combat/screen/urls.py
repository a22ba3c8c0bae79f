from django.urls import include, path, reverse

from combat.encounters import inputs
from combat.encounters.services import roster, turns
from combat.personal.actions import ACTIONS
from combat.screen import views
from core.web.pages import submit

encounter_patterns = [
    path("", views.encounter, name="encounter"),
    path("log/", views.log, name="encounter-log"),
    path("edit/", submit(roster.edit_encounter, inputs.EditEncounterInput), name="encounter-edit"),
    path(
        "delete/",
        submit(
            roster.archive_encounter,
            then=lambda gone: reverse("encounters", args=[gone.campaign_id]),
            say=lambda gone: f"Deleted {gone}. Undo brings it back.",
        ),
        name="encounter-delete",
    ),
    path("initiative/", submit(turns.roll_initiative, inputs.InitiativeInput), name="initiative"),
    path("next/", submit(turns.next_turn, inputs.NextTurnInput), name="next-turn"),
    *(path(f"act/{name}/", submit(*action), name=f"act-{name}") for name, action in ACTIONS.items()),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/encounters/", views.encounters, name="encounters"),
    path(
        "encounters/new/",
        submit(
            roster.create_encounter,
            inputs.NewEncounterInput,
            then=lambda new: reverse("encounter", args=[new.pk]),
        ),
        name="encounter-create",
    ),
    path("encounters/<uuid:encounter_id>/", include(encounter_patterns)),
    path("combatants/new/", submit(roster.add_combatants, inputs.NewCombatantInput), name="combatant-add"),
    path(
        "combatants/<uuid:combatant_id>/",
        submit(roster.edit_combatant, inputs.EditCombatantInput),
        name="combatant-edit",
    ),
    path("combatants/<uuid:combatant_id>/remove/", submit(roster.remove_combatant), name="combatant-remove"),
]
