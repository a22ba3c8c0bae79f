"""The one reader of uploaded text: unpacked, decoded and bounded, with errors that name the file and the line."""

import gzip
import io
import re
import tempfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any, Generic, TypeVar, cast

from core import limits
from core.errors import Invalid, TooLarge
from core.files.encodings import CHUNK, encoding_of
from core.spelling import listing

T = TypeVar("T")

FIELD = "file"
GZIP = b"\x1f\x8b"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")  # the second if it is empty
NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected office document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    GZIP: "packed twice over",
}
# Control characters that no text holds, and the stand-ins for bytes that the encoding does not have.
UNREADABLE = re.compile("[\0-\x08\x0e-\x19\udc80-\udcff]")
END_OF_FILE = "\x1a"  # which old Windows tools append


class Upload:
    def __init__(self, name: str, content: IO[bytes]) -> None:
        self.name = name
        self._content = content
        self._size = content.seek(0, io.SEEK_END)

    def problem(self, cause: str, line: int | None = None) -> Invalid:
        return Invalid(f"{self.name}{f', line {line:,}' if line else ''}: {cause}", field=FIELD)

    def raw(self) -> IO[bytes]:
        """For a kind of file that is not text."""
        self._content.seek(0)
        return self._content

    @property
    def is_zip(self) -> bool:
        """As a workbook is too."""
        return self.raw().read(4) in ZIP

    @cached_property
    def head(self) -> str:
        """How it starts, which is enough to tell what it is."""
        return next(self.chunks(), "").lstrip()

    @cached_property
    def text(self) -> str:
        if self._size > limits.WHOLE_FILE_BYTES:
            raise too_large(self.name, "A file of this kind", limits.WHOLE_FILE_BYTES)
        return "".join(self.chunks())

    def chunks(self) -> Iterator[str]:
        """The text piece by piece, with every kind of line end as a line feed."""
        encoding, line = self._encoding, 1
        self._content.seek(0)
        reader = io.TextIOWrapper(cast(Any, self._content), encoding, errors="surrogateescape")
        try:
            while chunk := reader.read(CHUNK):
                if bad := UNREADABLE.search(chunk):
                    cause = "It holds bytes that are not text, so it is damaged or is another kind of file."
                    raise self.problem(cause, line + chunk.count("\n", 0, bad.start()))
                line += chunk.count("\n")
                yield chunk.replace(END_OF_FILE, "").replace("\ufeff", "")
        except UnicodeError:
            raise self.problem("It breaks off in the middle of a letter, so it is damaged or cut short.") from None
        finally:
            if not reader.closed:
                reader.detach()

    @cached_property
    def _encoding(self) -> str:
        self._content.seek(0)
        start = self._content.read(8)
        for signature, kind in NOT_TEXT.items():
            if start.startswith(signature):
                raise self.problem(f"It is {kind}, which cannot be imported.")
        return encoding_of(self._content)


@dataclass(frozen=True, slots=True)
class Format(Generic[T]):
    """A kind of file. `recognises` goes by content alone, and `read` is whatever its importer makes of it."""

    name: str
    recognises: Callable[[Upload], bool]
    read: T


@contextmanager
def opened(file: IO[bytes]) -> Iterator[Upload]:
    """A gzipped file is unpacked to disk first, so that its size is known before any of it is parsed."""
    name = "".join(filter(str.isprintable, str(getattr(file, "name", ""))))[: limits.NAME_LENGTH] or "The file"
    file.seek(0)
    packed = file.read(len(GZIP)) == GZIP
    file.seek(0)
    with ExitStack() as stack:
        content = stack.enter_context(tempfile.TemporaryFile()) if packed else file
        if packed:
            _unpack(name, file, content)
        yield Upload(name, content)


def recognise(upload: Upload, formats: Sequence[Format[T]]) -> Format[T]:
    if not upload.head:
        raise upload.problem("It is empty.")
    for each in formats:
        if each.recognises(upload):
            return each
    known = listing([each.name for each in formats], "or")
    raise upload.problem(f"It cannot be imported, because it is not a file from {known}.")


def _unpack(name: str, packed: IO[bytes], target: IO[bytes]) -> None:
    try:
        with gzip.open(packed) as source:
            while chunk := source.read(limits.MEGABYTE):
                if target.tell() + len(chunk) > limits.UNPACKED_BYTES:
                    raise too_large(name, "Once unpacked, an upload", limits.UNPACKED_BYTES)
                target.write(chunk)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Invalid(f"{name}: It cannot be unpacked, because it is damaged or cut short.", field=FIELD) from None


def too_large(name: str, what: str, most: int) -> TooLarge:
    return TooLarge(f"{name}: {what} may be at most {most // limits.MEGABYTE} MB.", field=FIELD)
