import hashlib
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage


class VersionedStorage(StaticFilesStorage):
    """Puts a digest of each file in its URL, so browsers can keep it for good with no collectstatic step."""

    def url(self, name: str | None) -> str:
        return super().url(name) + _version(name or "")


@cache
def _version(name: str) -> str:
    path = finders.find(name)
    if not path or not Path(path).is_file():
        return ""
    return f"?v={hashlib.sha256(Path(path).read_bytes()).hexdigest()[:10]}"
