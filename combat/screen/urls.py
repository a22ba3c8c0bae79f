from django.urls import include, path, reverse

from combat.corrections.catalogue import ACTIONS, INITIATIVE, NEXT_TURN
from combat.corrections.inputs import BurnEdgeAfterInput, CorrectionInput, GroupAttackInput, RepeatInput
from combat.corrections.services import replay, shortcuts
from combat.encounters import inputs
from combat.encounters.services import editing
from combat.muster import services as muster
from combat.muster.inputs import NewCombatantInput, NewEncounterInput
from combat.screen import views
from core.web.pages import submit

encounter_patterns = [
    path("", views.encounter, name="encounter"),
    path("log/", views.log, name="encounter-log"),
    path("edit/", submit(editing.edit_encounter, inputs.EditEncounterInput), name="encounter-edit"),
    path(
        "delete/",
        submit(
            muster.archive_encounter,
            then=lambda gone: reverse("encounters", args=[gone.campaign_id]),
            say=lambda gone: f"Deleted {gone}. Undo brings it back.",
        ),
        name="encounter-delete",
    ),
    path("initiative/", submit(*INITIATIVE.route), name="initiative"),
    path("next/", submit(*NEXT_TURN.route), name="next-turn"),
    path("correct/", submit(replay.correct, CorrectionInput, say=lambda _: "Corrected."), name="correct"),
    path("burn-edge/", submit(replay.burn_edge, BurnEdgeAfterInput), name="burn-edge-after"),
    path("repeat/", submit(shortcuts.repeat, RepeatInput), name="act-repeat"),
    path("group-attack/", submit(shortcuts.group_attack, GroupAttackInput), name="act-group_attack"),
    *(path(f"act/{name}/", submit(*action.route), name=f"act-{name}") for name, action in ACTIONS.items()),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/encounters/", views.encounters, name="encounters"),
    path(
        "encounters/new/",
        submit(
            muster.create_encounter,
            NewEncounterInput,
            then=lambda new: reverse("encounter", args=[new.pk]),
        ),
        name="encounter-create",
    ),
    path("encounters/<uuid:encounter_id>/", include(encounter_patterns)),
    path("combatants/new/", submit(muster.add_combatants, NewCombatantInput), name="combatant-add"),
    path(
        "combatants/<uuid:combatant_id>/",
        submit(editing.edit_combatant, inputs.EditCombatantInput),
        name="combatant-edit",
    ),
    path("combatants/<uuid:combatant_id>/remove/", submit(editing.remove_combatant), name="combatant-remove"),
]
