"""A whole campaign as one file."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.http import FileResponse

from campaigns.archives.contents import ARCHIVE, holders, people_in, rows_in
from core.access.check import Viewer
from core.access.claims import Right
from core.backups.rows import ROWS_AT_ONCE, Row, columns
from core.backups.snapshots import snapshot
from core.backups.writer import writing
from core.files.downloads import streamed_download
from core.journal.models import Entry
from core.users.models import User


def archive_of(viewer: Viewer, campaign_id: UUID) -> FileResponse:
    """It is written to disk first, so that a slow download holds no connection, and a failure is no half file."""
    campaign = viewer.campaign(campaign_id, Right.RUN)
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(tempfile.TemporaryFile())
        write(file, campaign_id)
        unless_sent.pop_all()
    return streamed_download(file, "application/zip", f"{campaign} {campaign.date}.musterbook.zip")


def write(file: IO[bytes], campaign_id: UUID) -> None:
    with snapshot(), writing(file, ARCHIVE) as writer:
        writer.add_rows(User, map(_only_the_name, people_in(campaign_id)))
        for model in holders():
            if model is Entry:
                writer.add_rows(Entry, _history(campaign_id))
            else:
                writer.add(rows_in(campaign_id, model).order_by("pk"))


def _only_the_name(user: User) -> Row:
    bare = User(id=user.pk, password=UNUSABLE_PASSWORD_PREFIX)
    bare.username, bare.folded_username = user.username, user.folded_username
    return {name: getattr(bare, name) for name in columns(User)}


def _history(campaign_id: UUID) -> Iterator[Row]:
    """Snapshots never leave the server. They hold whatever was ever written, such as the codes of invites."""
    entries = rows_in(campaign_id, Entry).order_by("number").values(*columns(Entry).keys() - {"snapshot"})
    return (row | {"snapshot": {}} for row in entries.iterator(ROWS_AT_ONCE))
