from django.urls import path

from characters.workshop import inputs, views
from characters.workshop.services import modifying, tending
from core.web.pages import submit

urlpatterns = [
    path("gear/<uuid:gear_id>/workshop/", views.workshop, name="workshop"),
    path(
        "gear/<uuid:gear_id>/modify/",
        submit(modifying.modify, inputs.ModificationInput, say=lambda done: done.text),
        name="gear-modify",
    ),
    path("gear/<uuid:gear_id>/condition/", submit(modifying.correct, inputs.GearConditionInput), name="gear-condition"),
    path("characters/<uuid:character_id>/gear/maintenance/", views.maintenance, name="maintenance"),
    path("characters/<uuid:character_id>/routine/", submit(tending.set_routine, inputs.RoutineInput), name="routine"),
    path(
        "characters/<uuid:character_id>/chores/",
        submit(tending.tend, inputs.ChoreInput, say=lambda done: done.text),
        name="chore",
    ),
]
