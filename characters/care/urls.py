from django.urls import include, path

from characters.care import inputs, views
from characters.care.services import injuries, items, rest, treatments
from characters.health.services import set_condition
from core.web.pages import submit

character_patterns = [
    path("health/", views.chart, name="care"),
    path("rest-days/", submit(rest.rest_days, inputs.RestDaysInput, say=lambda done: done.lines[0]), name="rest-days"),
    path("use-item/", submit(items.use, inputs.UseItemInput, say=lambda used: used.effect), name="use-item"),
    path("handedness/", submit(set_condition, inputs.HandednessInput), name="handedness"),
]

urlpatterns = [
    path("characters/<uuid:character_id>/", include(character_patterns)),
    path("campaigns/<uuid:campaign_id>/health/", views.infirmary, name="infirmary"),
    path("rests/new/", submit(rest.rest_party, inputs.PartyRestInput), name="rest-party"),
    path("injuries/new/", submit(injuries.add, inputs.InjuryInput), name="injury-add"),
    path("injuries/<uuid:injury_id>/remove/", submit(injuries.remove), name="injury-remove"),
    path(
        "treatments/new/",
        submit(treatments.treat, inputs.TreatmentInput, say=lambda treated: f"{treated.text}."),
        name="treat",
    ),
]
