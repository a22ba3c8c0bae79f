"""Species to and from files."""

from dataclasses import dataclass
from typing import IO
from uuid import UUID

from django.http import HttpResponse

from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Conflict
from core.files.downloads import download
from core.files.uploads import opened
from core.journal.change import adding_to
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User
from creatures.designer import files
from creatures.designer.selectors import design_of, pattern
from creatures.designer.services.designing import add, warn_of_twins
from creatures.species.models import Species
from creatures.species.selectors import visible

JSON = "application/json"


@dataclass(frozen=True, slots=True)
class SpeciesIntake:
    names: list[str]
    created: list[Species]


def preview(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[SpeciesIntake]:
    """The species in a file. Nothing is saved."""
    Viewer(actor).campaign(campaign_id, Right.RUN)
    return Done(SpeciesIntake([each.design.block.name for each in _read(file)], []))


def import_file(*, actor: User, campaign_id: UUID, file: IO[bytes]) -> Done[SpeciesIntake]:
    """As GM, add all the species in a file, or none of them. They arrive as secrets."""
    Viewer(actor).campaign(campaign_id, Right.RUN)
    filed = _read(file)
    names = [each.design.block.name for each in filed]
    with adding_to(actor, campaign_id, Right.RUN) as change:
        warn_of_twins(change, names)
        created = [add(change, each.design, gm_notes=each.gm_notes) for each in filed]
        if len(names) == 1:
            change.describe(f"Imported the species {names[0]}")
        else:
            change.describe(Report(f"Imported {len(names)} species", lines=tuple(names)))
    return change.done(SpeciesIntake(names, created))


def _read(file: IO[bytes]) -> list[files.Filed]:
    with opened(file) as upload:
        return files.read(upload)


def export_one(viewer: Viewer, species_id: UUID) -> HttpResponse:
    design, species = pattern(viewer, species_id)
    content = files.written([files.Filed(design, species.gm_notes if species else "")])
    return download(content, JSON, f"{design.block.name}.json")


def export_all(viewer: Viewer, campaign_id: UUID) -> HttpResponse:
    campaign = viewer.campaign(campaign_id, Right.RUN)
    filed = [files.Filed(design_of(each), each.gm_notes) for each in visible(viewer).filter(campaign=campaign)]
    if not filed:
        raise Conflict("This campaign has no species of its own yet.")
    if len(filed) > files.MOST_SPECIES:
        raise Conflict(f"A file holds at most {files.MOST_SPECIES} species. Export these one by one.")
    return download(files.written(filed), JSON, f"{campaign.name} species.json")
