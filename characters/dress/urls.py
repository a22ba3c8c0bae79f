from django.urls import path

from characters.dress import services, views
from characters.dress.inputs import DressInput
from core.web.pages import submit


def _outcome(dressed: services.Dressed) -> str:
    return "".join(f"{roll.total} against {roll.check.tn}: " for roll in dressed.rolls) + f"{dressed.text}."


dress_up = submit(services.dress_up, DressInput, say=_outcome)

urlpatterns = [
    path("characters/<uuid:character_id>/gear/dress/", views.wardrobe, name="wardrobe"),
    path("characters/<uuid:character_id>/gear/dress/check/", dress_up, name="dress-up"),
]
