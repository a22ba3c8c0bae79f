from django.urls import path

from combat.design_screen import views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/designs/suggestions/", views.suggestions, name="design-suggestions"),
]
