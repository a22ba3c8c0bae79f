from django.urls import path

from campaigns.refits import inputs, views
from campaigns.refits.services import conditions
from core.web.pages import submit

TRINARY = "trinaries/<uuid:trinary_id>/"

urlpatterns = [
    path(f"{TRINARY}after-battle/", views.after_battle, name="trinary-after-battle"),
    path(
        f"{TRINARY}conditions/",
        submit(conditions.set_conditions, inputs.ElementConditionsInput),
        name="trinary-conditions",
    ),
]
