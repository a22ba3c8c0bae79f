"""Telling which encoding a text file was saved in."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO

CHUNK = 1 << 16
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
UNMARKED = {
    re.compile(rb"([^\0]\0\0\0){2}"): "utf-32-le",
    re.compile(rb"(\0\0\0[^\0]){2}"): "utf-32-be",
    re.compile(rb"([^\0]\0){2}"): "utf-16-le",
    re.compile(rb"(\0[^\0]){2}"): "utf-16-be",
}
DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]{1,30})["']""")
WESTERN = "cp1252"
OTHER_SCRIPTS = ["cp1251", "koi8_r", "cp1253", "cp932", "gb18030", "cp949"]
# Latin-1 is left out because files that declare it are nearly always Windows-1252.
DECLARABLE = {*OTHER_SCRIPTS, WESTERN, "cp1250", "iso8859-2", "iso8859-15", "mac-roman", "koi8-r", "shift_jis"}


def encoding_of(file: IO[bytes]) -> str:
    """A byte-order mark decides, then UTF-8 if it fits, then what XML declares, and only then a guess."""
    head = next(_chunks(file), b"")
    for mark, encoding in MARKS.items():
        if head.startswith(mark):
            return encoding
    for pattern, encoding in UNMARKED.items():
        if pattern.match(head):
            return encoding
    return "utf-8" if _is_utf8(file) else _declared(head) or _guessed(file)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(lambda: file.read(CHUNK), b"")


def _is_utf8(file: IO[bytes]) -> bool:
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for chunk in _chunks(file):
            decoder.decode(chunk)
        decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        return False
    return True


def _declared(head: bytes) -> str | None:
    declaration = DECLARED.match(head)
    try:
        name = codecs.lookup(declaration[1].decode()).name if declaration else None
    except LookupError:
        return None
    return name if name in DECLARABLE else None


def _guessed(file: IO[bytes]) -> str:
    """Accents stand alone among plain letters, and are too few to judge by. Other scripts fill whole words."""
    lines = (line for chunk in _chunks(file) for line in chunk.splitlines() if not line.isascii())
    sample = b"\n".join(islice(lines, 200))[:CHUNK]
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    if 2 * sum(run for run in runs if run > 2) <= sum(runs):
        return WESTERN
    from charset_normalizer import from_bytes  # few requests need it, and it would add to every worker's memory

    best = from_bytes(sample, cp_isolation=OTHER_SCRIPTS, preemptive_behaviour=False).best()
    return best.encoding if best else WESTERN
