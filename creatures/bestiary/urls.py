from django.urls import include, path

from core.web.pages import submit
from creatures.bestiary import views
from creatures.bestiary.inputs import HomeworldInput
from creatures.bestiary.services import set_homeworld

pages = [
    path("", views.bestiary, name="bestiary"),
    path("<uuid:species_id>/", views.species, name="species"),
    path("cards.pdf", views.cards, name="species-cards"),
    path("<uuid:species_id>/card.pdf", views.card, name="species-card"),
]

urlpatterns = [
    path("species/<uuid:species_id>/homeworld/", submit(set_homeworld, HomeworldInput), name="species-homeworld"),
    path("creatures/", include(pages)),
    path("campaigns/<uuid:campaign_id>/creatures/", include(pages)),
]
