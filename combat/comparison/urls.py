from django.urls import path

from combat.comparison import views

urlpatterns = [path("gear/compare/", views.comparison, name="gear-compare")]
