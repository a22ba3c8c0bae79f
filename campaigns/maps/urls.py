from django.urls import path

from campaigns.maps import inputs, views
from campaigns.maps.selectors import PINS
from campaigns.maps.services import pins, surface
from core.web.pages import submit

MAP = "planets/<uuid:planet_id>/map/"
PIN = "pins/<uuid:pin_id>/"

urlpatterns = [
    path(MAP, views.planet_map, name="planet-map"),
    path("planets/<uuid:planet_id>/map.pdf", views.printable, name="map-pdf"),
    path(f"{MAP}generate/", submit(surface.generate, inputs.MapSeedInput), name="map-generate"),
    path(f"{MAP}paint/", submit(surface.paint, inputs.StrokeInput), name="map-paint"),
    path(f"{MAP}clear/", submit(surface.clear), name="map-clear"),
    path(f"{MAP}label/", submit(surface.label, inputs.CellLabelInput), name="map-label"),
    path("systems/<uuid:system_id>/sheet.pdf", views.sheet, name="system-sheet"),
    path("pins/new/", submit(pins.place, inputs.NewPinInput), name="pin-new"),
    path(PIN, views.pin, name="pin"),
    path(f"{PIN}edit/", submit(pins.edit, inputs.PinEditInput, watch=PINS), name="pin-edit"),
    path(f"{PIN}remove/", submit(pins.remove), name="pin-remove"),
]
