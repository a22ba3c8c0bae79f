"""One way in for every kind of file. Its content says which domain's importer gets it."""

from dataclasses import dataclass
from typing import IO, Any
from uuid import UUID

from campaigns.imports.importers import FORCE, IMPORTERS, ROSTER, Importer, Step
from core.errors import Invalid
from core.files.uploads import opened
from core.outcome import Done
from core.users.models import User
from core.web.outputs import Output


@dataclass(frozen=True, slots=True)
class Reply:
    value: object
    gives: type[Output]


def preview(*, actor: User, file: IO[bytes], campaign_id: UUID | None = None, **options: Any) -> Done[Reply]:
    """What is in a file, and what could not be used. Nothing is saved."""
    return _run(_importer(file, campaign_id, options).preview, actor, file, campaign_id, options)


def import_file(*, actor: User, file: IO[bytes], campaign_id: UUID | None = None, **options: Any) -> Done[Reply]:
    """Import characters, species, homebrew, a roster, 'Mech designs, a force or Battle Values, told apart by content.

    All of the file is imported or nothing, except that the bad files in a ZIP of designs are listed and left out.
    """
    return _run(_importer(file, campaign_id, options).commit, actor, file, campaign_id, options)


def _importer(file: IO[bytes], campaign_id: UUID | None, options: dict[str, Any]) -> Importer:
    with opened(file) as upload:
        importer = next(each for each in IMPORTERS if each.recognises(upload))
    if options.get("unit_id") and importer is not FORCE:
        importer = ROSTER  # which can say what its columns lack
    if importer.needs_campaign and not campaign_id:
        raise Invalid(f"This file holds {importer.contents}. Say which campaign it is for.", field="campaign")
    for name in filter(options.get, options):
        if name not in importer.options:
            raise Invalid(f"This is not for a file that holds {importer.contents}.", field=name.removesuffix("_id"))
    return importer


def _run(step: Step, actor: User, file: IO[bytes], campaign_id: UUID | None, options: dict[str, Any]) -> Done[Reply]:
    given = {name: value for name, value in options.items() if value}
    done = step.service(actor=actor, file=file, campaign_id=campaign_id, **given)
    return Done(Reply(done.value, step.gives), done.entry, done.warnings)
