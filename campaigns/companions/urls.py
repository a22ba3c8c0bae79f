from django.urls import include, path, reverse

from campaigns.companions import inputs, rolling, services, views
from characters.identity.models import Character
from core.dice.checks import Result
from core.web.pages import submit
from creatures.animals import keeping, shaping
from creatures.animals.selectors import CREATURES


def _page_of(creature: Character) -> str:
    return reverse("animal", args=[creature.pk])


def _list_for(creature: Character) -> str:
    return reverse("animals", args=[creature.campaign_id] if creature.campaign_id else [])


def _verdict(result: Result) -> str:
    return f"{result.check.label}: {result.total} against {result.check.tn}. {result.verdict}."


animal_patterns = [
    path("", views.animal, name="animal"),
    path("history/", views.history, name="animal-history"),
    path("edit/", submit(shaping.edit, inputs.EditAnimalInput, watch=CREATURES), name="animal-edit"),
    path("trait/", submit(shaping.edit, inputs.AnimalTraitForm), name="animal-trait"),
    path("roll/", submit(rolling.roll, inputs.AnimalRollInput, say=_verdict), name="animal-roll"),
    path("command/", submit(rolling.command, inputs.AnimalCommandInput, say=_verdict), name="animal-command"),
    path("graduate/", submit(shaping.graduate, inputs.GraduationInput), name="animal-graduate"),
    path("transplant/", submit(shaping.transplant, inputs.TransplantInput), name="animal-transplant"),
    path("remedy/", submit(shaping.remedy), name="animal-remedy"),
    path("give/", submit(keeping.give, inputs.AnimalMasterInput, then=_list_for), name="animal-give"),
    path("release/", submit(keeping.release, then=_list_for), name="animal-release"),
    path("restore/", submit(keeping.take_back), name="animal-restore"),
]

create_character = submit(
    keeping.create_keeper,
    inputs.NewKeeperForm,
    then=lambda made: reverse("life-path" if made.by_modules else "build", args=[made.pk]),
)

urlpatterns = [
    path("animals/", views.animals, name="animals"),
    path("campaigns/<uuid:campaign_id>/animals/", views.animals, name="animals"),
    path("animals/new/", submit(services.acquire, inputs.NewAnimalInput, then=_page_of), name="animal-add"),
    path("animals/<uuid:animal_id>/", include(animal_patterns)),
    path("characters/<uuid:character_id>/animals/", views.animals_of, name="animals-of"),
    # These two are a character's, and are here because they include the character's animals.
    path("characters/create/", create_character, name="character-create"),
    path("characters/<uuid:character_id>/sheet.pdf", views.printable, name="sheet-pdf"),
]
