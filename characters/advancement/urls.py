from django.urls import include, path

from characters.abilities.services import outcome, take_crew_hit
from characters.advancement import inputs, views
from characters.advancement.services import abilities, awards, training
from core.web.pages import submit

character_patterns = [
    path("advance/", views.spend, name="advance"),
    path("advance/training/", views.train, name="advance-training"),
    path("advance/abilities/", views.abilities, name="advance-abilities"),
    path("advance/age/", views.age, name="advance-age"),
    path("advance/log/", views.log, name="advance-log"),
    path(
        "crew-hit/", submit(take_crew_hit, inputs.CrewHitInput, say=lambda harm: f"{outcome(harm)}."), name="crew-hit"
    ),
]

urlpatterns = [
    path("characters/<uuid:character_id>/", include(character_patterns)),
    path("campaigns/<uuid:campaign_id>/awards/", views.award, name="awards"),
    path("awards/new/", submit(awards.award_group, inputs.GroupAwardInput, say=lambda _: "Given."), name="award-group"),
    path(
        "lessons/new/",
        submit(training.train, inputs.LessonInput, say=lambda taught: f"{taught.lesson}: {taught.outcome}."),
        name="lesson-take",
    ),
    path(
        "abilities/new/",
        submit(abilities.buy, inputs.BuyAbilityInput, say=lambda ability: f"Gained {ability}."),
        name="ability-buy",
    ),
    path("abilities/<uuid:ability_id>/give-up/", submit(abilities.give_up), name="ability-give-up"),
    path("abilities/<uuid:ability_id>/refund/", submit(abilities.refund), name="ability-refund"),
]
