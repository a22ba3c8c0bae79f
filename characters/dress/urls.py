from django.urls import path

from characters.dress import services, views
from characters.dress.inputs import DressInput
from core.web.pages import submit

dress_up = submit(services.dress_up, DressInput, say=lambda dressed: f"{dressed.text}.")

urlpatterns = [
    path("characters/<uuid:character_id>/gear/dress/", views.wardrobe, name="wardrobe"),
    path("characters/<uuid:character_id>/gear/dress/check/", dress_up, name="dress-up"),
]
