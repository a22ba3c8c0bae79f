from django.urls import include, path

from campaigns.search import views

pages = [
    path("", views.results, name="search"),
    path("suggestions/", views.suggestions, name="search-suggestions"),
]

urlpatterns = [
    path("search/", include(pages)),
    path("campaigns/<uuid:campaign_id>/search/", include(pages)),
]
