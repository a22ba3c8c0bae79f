from django.urls import include, path, reverse

from characters.identity import services
from characters.identity.models import Character
from characters.roster import views
from characters.roster.inputs import PortraitInput
from core.web.pages import submit


def _roster_of(character: Character) -> str:
    return reverse("roster", args=[character.campaign_id] if character.campaign_id else [])


character_patterns = [
    path("", views.character, name="character"),
    path("biography/", views.biography, name="biography"),
    path("history/", views.history, name="history"),
    path("portrait.webp", views.portrait, name="portrait"),
    path("portrait/", submit(services.set_portrait, PortraitInput), name="portrait-set"),
    path("portrait/remove/", submit(services.set_portrait), name="portrait-remove"),
    path(
        "delete/",
        submit(services.archive, then=_roster_of, say=lambda c: f"Archived {c}."),
        name="character-delete",
    ),
    path("restore/", submit(services.restore, say=lambda c: f"Restored {c}."), name="character-restore"),
]

urlpatterns = [
    path("characters/", views.roster, name="roster"),
    path("campaigns/<uuid:campaign_id>/characters/", views.roster, name="roster"),
    path("characters/<uuid:character_id>/", include(character_patterns)),
]
