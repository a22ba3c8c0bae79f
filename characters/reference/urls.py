from django.urls import path

from characters.reference import views

urlpatterns = [
    path("reference/", views.reference, name="reference"),
    path("campaigns/<uuid:campaign_id>/reference/", views.reference, name="reference"),
]
