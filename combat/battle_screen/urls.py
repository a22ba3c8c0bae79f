from django.urls import include, path, reverse

from combat.battle_screen import views
from combat.battlefield.arena import by_the_map
from combat.battles import inputs
from combat.battles.services import forces, moving, phases, setup
from combat.gunnery import inputs as attacks
from combat.gunnery.services import firing, picking, striking
from core.web.pages import submit

battle_patterns = [
    path("", views.battle, name="battle"),
    path("log/", views.log, name="battle-log"),
    path("display/", views.display, name="battle-display"),
    path("edit/", submit(setup.edit_battle, inputs.EditBattleInput), name="battle-edit"),
    path(
        "delete/",
        submit(
            setup.archive_battle,
            then=lambda gone: reverse("battles", args=[gone.campaign_id]),
            say=lambda gone: f"Deleted {gone}. Undo brings it back.",
        ),
        name="battle-delete",
    ),
    path("initiative/", submit(phases.roll_initiative, inputs.BattleInitiativeInput), name="battle-initiative"),
    path("next/", submit(phases.next_phase, inputs.NextPhaseInput), name="battle-next"),
    path("pick/", submit(picking.pick, attacks.CriticalPickInput), name="battle-pick"),
]

participant_patterns = [
    path("", submit(forces.edit_unit, inputs.EditParticipantInput), name="participant-edit"),
    path("remove/", submit(forces.remove_unit), name="participant-remove"),
    path("move/", submit(moving.move, inputs.UnitMoveInput), name="participant-move"),
    path("stand/", submit(moving.stand, inputs.FootingInput), name="participant-stand"),
    path("footing/", submit(moving.keep_footing, inputs.FootingInput), name="participant-footing"),
    path("fire/", submit(by_the_map(firing.fire), attacks.FireWeaponsInput), name="participant-fire"),
    path("strike/", submit(by_the_map(striking.strike), attacks.CloseAttackInput), name="participant-strike"),
    path("clear-jam/", submit(firing.clear_jam, attacks.JamClearingInput), name="participant-clear-jam"),
    path("done/", submit(moving.finish), name="participant-done"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/battles/", views.battles, name="battles"),
    path(
        "battles/new/",
        submit(setup.create_battle, inputs.NewBattleInput, then=lambda new: reverse("battle", args=[new.pk])),
        name="battle-create",
    ),
    path("battles/<uuid:battle_id>/", include(battle_patterns)),
    path("sides/new/", submit(setup.add_side, inputs.NewSideInput), name="side-add"),
    path("sides/<uuid:side_id>/", submit(setup.edit_side, inputs.EditSideInput), name="side-edit"),
    path("sides/<uuid:side_id>/remove/", submit(setup.remove_side), name="side-remove"),
    path("participants/new/", submit(forces.add_units, inputs.NewParticipantInput), name="participant-add"),
    path("participants/<uuid:participant_id>/", include(participant_patterns)),
]
