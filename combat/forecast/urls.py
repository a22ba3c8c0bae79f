from django.urls import include, path

from combat.forecast import views

forecast_patterns = [
    path("", views.page, name="forecast"),
    path("runs/", views.runs, name="forecast-runs"),
    path("what-if/", views.what_if, name="forecast-what-if"),
    path("suggestion/", views.suggestion, name="forecast-suggestion"),
    path("replay/", views.replay, name="forecast-replay"),
]

urlpatterns = [path("encounters/<uuid:encounter_id>/forecast/", include(forecast_patterns))]
