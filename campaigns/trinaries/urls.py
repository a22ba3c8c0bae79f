from django.urls import path

from campaigns.trinaries import views

TRINARY = "trinaries/<uuid:trinary_id>/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/forces/", views.forces, name="forces"),
    path(TRINARY, views.trinary, name="trinary"),
]
