from django.urls import path, reverse

from campaigns.worlds import inputs, views
from campaigns.worlds.models import System
from campaigns.worlds.selectors import PLANETS, SYSTEMS
from campaigns.worlds.services import planets, systems
from core.web.pages import submit


def _its_page(system: System) -> str:
    return reverse("system", args=[system.pk])


def _the_list(system: System) -> str:
    return reverse("worlds", args=[system.campaign_id])


SYSTEM = "systems/<uuid:system_id>/"
PLANET = "planets/<uuid:planet_id>/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/worlds/", views.worlds, name="worlds"),
    path("systems/new/", submit(systems.roll_system, inputs.NewSystemInput, then=_its_page), name="system-new"),
    path(
        "systems/example/",
        submit(systems.add_example, inputs.ExampleSystemInput, then=_its_page),
        name="system-example",
    ),
    path(SYSTEM, views.system, name="system"),
    path(f"{SYSTEM}edit/", submit(systems.edit, inputs.SystemEditInput, watch=SYSTEMS), name="system-edit"),
    path(f"{SYSTEM}roll/", submit(systems.roll_again, inputs.SystemRollInput), name="system-roll"),
    path(f"{SYSTEM}lock/", submit(systems.lock, inputs.SystemLockInput), name="system-lock"),
    path(f"{SYSTEM}make-habitable/", submit(systems.make_habitable), name="system-habitable"),
    path(f"{SYSTEM}delete/", submit(systems.archive, then=_the_list), name="system-delete"),
    path(f"{SYSTEM}restore/", submit(systems.restore), name="system-restore"),
    path(PLANET, views.planet, name="planet"),
    path(f"{PLANET}edit/", submit(planets.edit, inputs.PlanetEditInput, watch=PLANETS), name="planet-edit"),
    path(f"{PLANET}roll/", submit(planets.roll_again, inputs.PlanetRollInput), name="planet-roll"),
    path(f"{PLANET}lock/", submit(planets.lock, inputs.PlanetLockInput), name="planet-lock"),
    path(f"{PLANET}make-habitable/", submit(planets.make_habitable), name="planet-habitable"),
]
