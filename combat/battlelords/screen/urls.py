from django.urls import include, path, reverse

from combat.battlelords.fights import inputs
from combat.battlelords.fights.services import acting, declaring, rounds, setup
from combat.battlelords.screen import views
from core.web.pages import submit

fight_patterns = [
    path("", views.fight, name="battlelord-fight"),
    path("log/", views.log, name="battlelord-fight-log"),
    path("edit/", submit(setup.edit_fight, inputs.EditFirefightInput), name="battlelord-fight-edit"),
    path(
        "delete/",
        submit(
            setup.archive_fight,
            then=lambda gone: reverse("battlelord-fights", args=[gone.campaign_id]),
            say=lambda gone: f"Deleted {gone}. Undo brings it back.",
        ),
        name="battlelord-fight-delete",
    ),
    path("next/", submit(rounds.go_on, inputs.FirefightNextInput), name="battlelord-fight-next"),
    path("initiative/", submit(rounds.set_initiative, inputs.FirefightInitiativeInput), name="battlelord-initiative"),
]

seat_patterns = [
    path("", submit(setup.edit_seat, inputs.EditFirefightSeatInput), name="battlelord-seat-edit"),
    path("remove/", submit(setup.remove_seat), name="battlelord-seat-remove"),
    path("declare/", submit(declaring.declare, inputs.FirefightDeclarationInput), name="battlelord-seat-declare"),
    path("act/", submit(acting.act, inputs.FirefightActInput), name="battlelord-seat-act"),
    path("drop/", submit(declaring.drop, inputs.FirefightDropInput), name="battlelord-seat-drop"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/battlelords/fights/", views.fights, name="battlelord-fights"),
    path(
        "battlelords/fights/new/",
        submit(
            setup.create_fight, inputs.NewFirefightInput, then=lambda new: reverse("battlelord-fight", args=[new.pk])
        ),
        name="battlelord-fight-create",
    ),
    path("battlelords/fights/<uuid:fight_id>/", include(fight_patterns)),
    path("battlelords/seats/new/", submit(setup.add_seats, inputs.NewFirefightSeatInput), name="battlelord-seat-add"),
    path("battlelords/seats/<uuid:seat_id>/", include(seat_patterns)),
]
