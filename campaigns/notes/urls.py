from django.urls import path

from campaigns.notes import views

urlpatterns = [path("campaigns/<uuid:campaign_id>/notes/", views.notes, name="notes")]
