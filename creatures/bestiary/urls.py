from django.urls import include, path

from creatures.bestiary import views

pages = [
    path("", views.bestiary, name="bestiary"),
    path("<uuid:species_id>/", views.species, name="species"),
]

urlpatterns = [
    path("creatures/", include(pages)),
    path("campaigns/<uuid:campaign_id>/creatures/", include(pages)),
]
