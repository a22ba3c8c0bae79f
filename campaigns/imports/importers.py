"""Every kind of file that can be imported, in the order in which they are tried."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any
from uuid import UUID

from campaigns.imports.forces import import_force
from campaigns.league_links import unit_lists
from campaigns.league_links.outputs import ValuationOutput
from campaigns.league_links.services import values
from campaigns.units import roster_files
from campaigns.units import selectors as units
from campaigns.units.outputs import RosterImportOutput, RosterPreviewOutput
from campaigns.units.services import imports as rosters
from characters.exchange.outputs import ImportOutput, PreviewOutput
from characters.exchange.services import imports as people
from characters.homebrew import files as homebrew_files
from characters.homebrew.outputs import HomebrewIntakeOutput
from characters.homebrew.services import exchange as homebrew
from combat.battlelords.sheets import exchange as fighters
from combat.battlelords.sheets import files as fighter_files
from combat.battlelords.sheets.outputs import BattlelordImportOutput
from combat.megamek import reading as design_files
from combat.megamek.outputs import DesignIntakeOutput, ForceIntakeOutput
from combat.megamek.services import designs, forces
from core.access.check import Viewer
from core.errors import Invalid
from core.files.archives import is_archive
from core.files.table_files import resembles
from core.files.uploads import Upload
from core.outcome import Done
from core.users.models import User
from core.web.outputs import Output
from creatures.designer import files as species_files
from creatures.designer.outputs import SpeciesImportOutput
from creatures.designer.services import exchange as species

Service = Callable[..., Done[Any]]


@dataclass(frozen=True, slots=True)
class Step:
    service: Service
    gives: type[Output]


@dataclass(frozen=True, slots=True)
class Importer:
    contents: str
    recognises: Callable[[Upload], bool]
    preview: Step
    commit: Step
    options: tuple[str, ...] = ()  # those that it takes, besides the campaign
    needs_campaign: bool = True


def _for_a_unit(service: Service) -> Service:
    def call(
        *, actor: User, file: IO[bytes], campaign_id: UUID | None, unit_id: UUID | None = None, replace: bool = False
    ) -> Done[Any]:
        unit_id = unit_id or _only_unit(Viewer(actor), campaign_id)
        return service(actor=actor, file=file, unit_id=unit_id, replace=replace)

    return call


def _only_unit(viewer: Viewer, campaign_id: UUID | None) -> UUID:
    found = list(units.visible(viewer).filter(campaign=viewer.campaign(campaign_id))[:2]) if campaign_id else []
    if len(found) != 1:
        raise Invalid("This file is a roster. Give its `unit`, or a campaign that has just one.", field="unit")
    return found[0].pk


ROSTER = Importer(
    "a roster",
    lambda upload: resembles(upload, roster_files.LAYOUT),
    Step(_for_a_unit(rosters.preview), RosterPreviewOutput),
    Step(_for_a_unit(rosters.import_roster), RosterImportOutput),
    ("unit_id", "replace"),
    needs_campaign=False,
)
FORCE = Importer(
    "a force",
    forces.recognises,
    Step(forces.preview, ForceIntakeOutput),
    Step(import_force, ForceIntakeOutput),
    ("only", "unit_id", "link_pilots", "pilots_own", "secret"),
)
BATTLE_VALUES = Importer(
    "Battle Values",
    lambda upload: not is_archive(upload) and unit_lists.recognises(upload, roster_files.LAYOUT),
    Step(values.preview, ValuationOutput),
    Step(values.import_file, ValuationOutput),
)
IMPORTERS = (
    Importer(
        "Battlelords fighters",
        fighter_files.recognises,
        Step(fighters.preview, BattlelordImportOutput),
        Step(fighters.import_file, BattlelordImportOutput),
    ),
    Importer(
        "'Mech designs",
        design_files.recognises,
        Step(designs.preview, DesignIntakeOutput),
        Step(designs.import_file, DesignIntakeOutput),
        ("replace",),
    ),
    FORCE,
    BATTLE_VALUES,
    Importer(
        "species",
        lambda upload: not upload.is_zip and species_files.recognises(upload),
        Step(species.preview, SpeciesImportOutput),
        Step(species.import_file, SpeciesImportOutput),
    ),
    Importer(
        "homebrew",
        lambda upload: homebrew_files.recognises(upload, rival=roster_files.LAYOUT),
        Step(homebrew.preview, HomebrewIntakeOutput),
        Step(homebrew.import_file, HomebrewIntakeOutput),
    ),
    ROSTER,
    # It takes whatever is left, and says what is wrong with a file that is nothing we know.
    Importer(
        "characters",
        lambda upload: True,
        Step(people.preview, PreviewOutput),
        Step(people.import_file, ImportOutput),
        ("kind", "only"),
        needs_campaign=False,
    ),
)
