from django.urls import include, path

from campaigns.reference import services, views
from campaigns.reference.inputs import PinTableInput
from core.web.pages import submit

PAGES = [
    path("tables/", views.tables, name="rules-tables"),
    path("tables.pdf", views.pdf, name="rules-tables-pdf"),
    path("tables/<slug:key>/", views.table, name="rules-table"),
    path("screen/", views.screen, name="gm-screen"),
]

urlpatterns = [
    path("reference/", include(PAGES)),
    path("campaigns/<uuid:campaign_id>/reference/", include(PAGES)),
    path("campaigns/<uuid:campaign_id>/reference/pins/", submit(services.pin_table, PinTableInput), name="screen-pin"),
]
