from django.urls import include, path

from creatures.bestiary import views

pages = [
    path("", views.bestiary, name="bestiary"),
    path("<uuid:species_id>/", views.species, name="species"),
    path("cards.pdf", views.cards, name="species-cards"),
    path("<uuid:species_id>/card.pdf", views.card, name="species-card"),
]

urlpatterns = [
    path("creatures/", include(pages)),
    path("campaigns/<uuid:campaign_id>/creatures/", include(pages)),
]
