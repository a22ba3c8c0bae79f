from django.urls import path

from combat.display import views
from combat.encounters.inputs import NewConditionInput
from combat.encounters.services import conditions
from combat.movement import services as movement
from combat.movement.inputs import LayOutInput
from core.web.pages import submit

urlpatterns = [
    path("encounters/<uuid:encounter_id>/table/", views.table, name="encounter-table"),
    path("encounters/<uuid:encounter_id>/layout/", submit(movement.lay_out, LayOutInput), name="lay-out"),
    path("encounters/<uuid:encounter_id>/layout/clear/", submit(movement.clear_sketch), name="clear-sketch"),
    path("conditions/new/", submit(conditions.add_condition, NewConditionInput), name="condition-add"),
    path("conditions/<uuid:condition_id>/remove/", submit(conditions.remove_condition), name="condition-remove"),
]
