from django.urls import path

from combat.battlelords.sheets import views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/battlelords/", views.fighters, name="battlelords"),
]
