from django.urls import path

from characters.warfare import views

urlpatterns = [
    path("reference/total-warfare/", views.catalogue, name="total-warfare"),
    path("campaigns/<uuid:campaign_id>/reference/total-warfare/", views.catalogue, name="total-warfare"),
    path("gear/<uuid:gear_id>/total-warfare/", views.item, name="gear-total-warfare"),
    path("characters/<uuid:character_id>/sheet/pilot-card/", views.card, name="pilot-card"),
    path("characters/<uuid:character_id>/sheet/pilot-card.pdf", views.printable, name="pilot-card-pdf"),
]
