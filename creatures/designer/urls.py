from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from django.urls import path, reverse

from core.advice import Kind
from core.outcome import Done
from core.spelling import listing
from core.web.pages import submit
from creatures.designer import inputs, views
from creatures.designer.services import designing, exchange
from creatures.species.models import Species
from creatures.species.selectors import SPECIES

T = TypeVar("T")


def _quietly(service: Callable[..., Done[T]]) -> Callable[..., Done[T]]:
    """The designer lists the guidelines all the time, so only news is worth a message."""

    def call(**arguments: Any) -> Done[T]:
        done = service(**arguments)
        return replace(done, warnings=tuple(each for each in done.warnings if each.kind is Kind.NOTE))

    return call


def _its_designer(species: Species) -> str:
    return reverse("designer", args=[species.pk])


def _the_start(species: Species) -> str:
    return reverse("designer-start", args=[species.campaign_id])


def _imported(intake: exchange.SpeciesIntake) -> str:
    return f"Imported {listing(intake.names) if len(intake.names) < 4 else f'{len(intake.names)} species'}."


_create = submit(_quietly(designing.create), inputs.NewSpeciesPageInput, then=_its_designer)
_copy = submit(_quietly(designing.copy), inputs.ChosenCopyInput, then=_its_designer)
_roll = submit(_quietly(designing.roll), inputs.RolledSpeciesPageInput, then=lambda made: _its_designer(made.species))

ONE = "species/<uuid:species_id>/"

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/designer/", views.start, name="designer-start"),
    path("campaigns/<uuid:campaign_id>/designer/export/", views.export_all, name="species-export-all"),
    path("species/new/", _create, name="species-new"),
    path("species/copy/", _copy, name="species-copy"),
    path("species/roll/", _roll, name="species-roll"),
    path(
        "species/import/", submit(exchange.import_file, inputs.SpeciesFileInput, say=_imported), name="species-import"
    ),
    path(f"{ONE}design/", views.designer, name="designer"),
    path(f"{ONE}export/", views.export, name="species-export"),
    path(
        f"{ONE}edit/", submit(_quietly(designing.edit), inputs.SpeciesEditPageInput, watch=SPECIES), name="species-edit"
    ),
    path(f"{ONE}teach/", submit(_quietly(designing.edit), inputs.HumanSkillInput), name="species-teach"),
    path(f"{ONE}reveal/", submit(designing.reveal, inputs.SpeciesRevealInput), name="species-reveal"),
    path(f"{ONE}archive/", submit(designing.archive, then=_the_start), name="species-archive"),
    path(f"{ONE}restore/", submit(designing.restore), name="species-restore"),
]
