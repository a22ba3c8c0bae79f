"""The designs in an upload. A page reads an archive a part at a time, and the API runs the same loop to its end."""

import hashlib
import time
from dataclasses import dataclass
from datetime import timedelta
from math import inf
from typing import Any, NotRequired, TypedDict, cast
from zipfile import ZipInfo

from django.utils import timezone

from combat.designs import stored
from combat.designs.rules.validation import review
from combat.megamek.models import ReadPart
from combat.megamek.rules import mtf
from core import limits
from core.errors import Refusal
from core.files.archives import Archive, is_archive
from core.files.uploads import Upload
from core.users.models import User

STEP_SECONDS = 0.7
KEPT_FOR = timedelta(hours=1)
DESIGN_BYTES = limits.MEGABYTE


class Found(TypedDict):
    """Either a design's columns, or why the file gave none."""

    file: str
    columns: NotRequired[dict[str, Any]]
    problem: NotRequired[str]


@dataclass(frozen=True, slots=True)
class Progress:
    done: int
    total: int


def recognises(upload: Upload) -> bool:
    """A workbook is a ZIP too, and is not text."""
    return is_archive(upload) or (not upload.is_zip and mtf.recognises(upload))


def read_on(user: User, upload: Upload) -> Progress:
    """Read for one step more, and keep what was found."""
    if not is_archive(upload):
        return Progress(1, 1)
    ReadPart.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
    archive, digest = Archive(upload), _digest(upload)
    start = len(_kept(user, digest))
    if more := _read(archive, start, time.monotonic() + STEP_SECONDS):
        ReadPart.objects.get_or_create(user=user, digest=digest, start=start, defaults={"found": more})
    return Progress(start + len(more), len(archive.files))


def read_all(user: User, upload: Upload) -> list[Found]:
    """A file by itself is refused if it is bad. One in an archive is only listed."""
    if not is_archive(upload):
        return [_found(upload)]
    kept = _kept(user, _digest(upload))
    return kept + _read(Archive(upload), len(kept), inf)


def forget(user: User) -> None:
    ReadPart.objects.filter(user=user).delete()


def _read(archive: Archive, start: int, deadline: float) -> list[Found]:
    found = []
    for file in archive.files[start:]:
        found.append(_tried(archive, file))
        if time.monotonic() > deadline:
            break
    return found


def _tried(archive: Archive, file: ZipInfo) -> Found:
    try:
        return _found(archive.unpack(file, DESIGN_BYTES))
    except Refusal as refusal:
        name = archive.name_of(file)
        cause = refusal.message.removeprefix(name).lstrip(",: ")
        return {"file": name, "problem": cause[:1].upper() + cause[1:]}


def _found(upload: Upload) -> Found:
    filed = mtf.read(upload)
    try:
        review(filed.blueprint)
    except Refusal as refusal:
        raise upload.problem(refusal.message) from None
    columns = stored.columns(filed.blueprint) | {"clan_name": filed.name.clan_name} | filed.details
    return {"file": upload.name, "columns": columns | {"bin_slots": list(map(list, filed.bins))}}


def _kept(user: User, digest: str) -> list[Found]:
    found: list[Found] = []
    for part in ReadPart.objects.filter(user=user, digest=digest).order_by("start"):
        if part.start == len(found):
            found += part.found
    return found


def _digest(upload: Upload) -> str:
    return hashlib.file_digest(cast(Any, upload.raw()), "sha256").hexdigest()
