"""One way in for every kind of file. Its content says which domain's importer gets it."""

from collections.abc import Callable
from typing import IO, Any
from uuid import UUID

from campaigns.units import roster_files
from campaigns.units import selectors as units
from campaigns.units.services import imports as rosters
from campaigns.units.services.imports import Intake
from characters.exchange.previews import Preview
from characters.exchange.services import imports as people
from characters.exchange.services.imports import Imported
from characters.homebrew import files as homebrew_files
from characters.homebrew.services import exchange as homebrew
from characters.homebrew.services.exchange import HomebrewIntake
from core.access.check import Viewer
from core.errors import Invalid
from core.files.table_files import resembles
from core.files.uploads import opened
from core.outcome import Done
from core.users.models import User
from creatures.designer import files as species_files
from creatures.designer.services import exchange as species
from creatures.designer.services.exchange import SpeciesIntake

Importer = Callable[..., Done[Any]]


def preview(*, actor: User, file: IO[bytes], **options: Any) -> Done[Preview | Intake | SpeciesIntake | HomebrewIntake]:
    """Who is in a file, and what could not be used. Nothing is saved."""
    return _hand_over(
        actor,
        file,
        options,
        to_people=people.preview,
        to_roster=rosters.preview,
        to_species=species.preview,
        to_homebrew=homebrew.preview,
    )


def import_file(
    *, actor: User, file: IO[bytes], **options: Any
) -> Done[Imported | Intake | SpeciesIntake | HomebrewIntake]:
    """Import characters, species, homebrew or a unit's roster, told apart by content: all of the file or nothing."""
    return _hand_over(
        actor,
        file,
        options,
        to_people=people.import_file,
        to_roster=rosters.import_roster,
        to_species=species.import_file,
        to_homebrew=homebrew.import_file,
    )


def _hand_over(
    actor: User,
    file: IO[bytes],
    options: dict[str, Any],
    *,
    to_people: Importer,
    to_roster: Importer,
    to_species: Importer,
    to_homebrew: Importer,
) -> Done[Any]:
    if _holds_species(file):
        return to_species(actor=actor, file=file, campaign_id=_only_campaign("species", options))
    if not options.get("unit_id") and _holds_homebrew(file):
        return to_homebrew(actor=actor, file=file, campaign_id=_only_campaign("homebrew", options))
    unit_id, replace = options.pop("unit_id", None), options.pop("replace", False)
    if not unit_id and not _is_roster(file):
        if replace:
            raise Invalid("Only a roster can replace what is there.", field="replace")
        return to_people(actor=actor, file=file, **options)
    campaign_id = options.pop("campaign_id", None)
    if options:
        raise Invalid("This is for files of characters, and not for a roster.", field=next(iter(options)))
    return to_roster(actor=actor, file=file, unit_id=unit_id or _only_unit(Viewer(actor), campaign_id), replace=replace)


def _holds_species(file: IO[bytes]) -> bool:
    with opened(file) as upload:
        return species_files.recognises(upload)


def _holds_homebrew(file: IO[bytes]) -> bool:
    with opened(file) as upload:
        return homebrew_files.recognises(upload, rival=roster_files.LAYOUT)


def _only_campaign(contents: str, options: dict[str, Any]) -> Any:
    if not (into := options.pop("campaign_id", None)):
        raise Invalid(f"This file holds {contents}. Say which campaign it is for.", field="campaign")
    for name in filter(options.get, options):
        raise Invalid(f"This is not for a file of {contents}.", field=name.removesuffix("_id"))
    return into


def _is_roster(file: IO[bytes]) -> bool:
    with opened(file) as upload:
        return resembles(upload, roster_files.LAYOUT)


def _only_unit(viewer: Viewer, campaign_id: UUID | None) -> UUID:
    found = list(units.visible(viewer).filter(campaign=viewer.campaign(campaign_id))[:2]) if campaign_id else []
    if len(found) != 1:
        raise Invalid("This file is a roster. Give its `unit`, or a campaign that has just one.", field="unit")
    return found[0].pk
