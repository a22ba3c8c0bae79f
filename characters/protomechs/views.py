from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from characters.assets.selectors import VEHICLES
from characters.gear.rules.book import ARMORED_TYPES
from characters.protomechs.rules.frames import Chassis
from characters.protomechs.selectors import readout_of
from characters.stats.selectors import profile_of
from core.web.pages import PageRequest, viewer_of


def protomech(request: PageRequest, vehicle_id: UUID) -> HttpResponse:
    vehicle = viewer_of(request).fetch_private(VEHICLES.filter(type="protomech"), vehicle_id)
    character = vehicle.character
    readout = readout_of(character, profile_of(character))
    is_this = readout is not None and readout.protomech.vehicle_id == vehicle.pk
    context = {
        "character": character,
        "campaign": character.campaign,
        "vehicle": vehicle,
        "readout": readout if is_this else None,
        "other": readout.protomech.vehicle if readout and not is_this else None,
        "chassis_types": list(Chassis),
        "damage_types": ARMORED_TYPES,
    }
    return render(request, "characters/protomechs/protomech.html", context)
