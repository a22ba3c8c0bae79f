"""The files in a ZIP archive, unpacked one at a time and never to disk."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from core import limits
from core.files.uploads import Upload, too_large
from core.files.workbooks import is_workbook

ENTRY = b"PK\x01\x02"
MOST_FILES = 20_000
ENCRYPTED = 0x1
# The others are unpacked in steps of any size, whatever size they declare.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, NotImplementedError)


def is_archive(upload: Upload) -> bool:
    if not upload.is_zip:
        return False
    _check_entries(upload)
    return not is_workbook(upload)


def _check_entries(upload: Upload) -> None:
    """Before it is opened, because that takes memory for each entry however small."""
    content = upload.raw()
    if sum(chunk.count(ENTRY) for chunk in iter(lambda: content.read(limits.MEGABYTE), b"")) > MOST_FILES:
        raise upload.problem(f"An archive may hold at most {MOST_FILES:,} files.")


class Archive:
    """Leaves out folders, and the hidden files that operating systems add."""

    def __init__(self, upload: Upload) -> None:
        _check_entries(upload)
        try:
            self._zip = zipfile.ZipFile(upload.raw())
        except DAMAGE:
            raise upload.problem("It cannot be unpacked, because it is damaged or cut short.") from None
        self.files = [each for each in self._zip.infolist() if not each.is_dir() and not _is_hidden(each)]
        if sum(each.file_size for each in self.files) > limits.UNPACKED_BYTES:
            raise too_large(upload.name, "Once unpacked, an upload", limits.UNPACKED_BYTES)

    def name_of(self, file: zipfile.ZipInfo) -> str:
        return "".join(filter(str.isprintable, file.filename))[-limits.LINE_LENGTH :] or "A file"

    def unpack(self, file: zipfile.ZipInfo, most_bytes: int) -> Upload:
        name = self.name_of(file)
        problem = Upload(name, io.BytesIO()).problem
        if file.file_size > most_bytes:
            raise too_large(name, "A file of this kind", most_bytes)
        if file.flag_bits & ENCRYPTED:
            raise problem("It is protected by a password.")
        if file.compress_type not in BOUNDED_METHODS:
            raise problem("It is packed in an unusual way. Make the archive again with the standard settings.")
        try:
            with self._zip.open(file) as content:
                return Upload(name, io.BytesIO(content.read(most_bytes)))
        except DAMAGE:
            raise problem("It cannot be unpacked, because it is damaged.") from None


def _is_hidden(file: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(file.filename.replace("\\", "/"))
    return path.name.startswith(".") or path.name == "Thumbs.db" or "__MACOSX" in path.parts
