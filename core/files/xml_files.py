"""XML read as a stream, so that only the wanted elements of a large file are ever in memory."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from xml.parsers import expat

from core import limits
from core.files.uploads import Upload

MOST_CHILDREN = 200_000
ROOT = re.compile(r"(?:<[?!][^>]*>|\]\s*>|\s)*+<([\w:.-]+)")  # “]>” closes a list of definitions
COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Element | None":
        return next((child for child in self.children if child.tag == tag), None)

    def value(self, tag: str) -> str:
        return child.text if (child := self.first(tag)) else ""


def root_of(upload: Upload) -> str:
    """The tag of the outermost element, or nothing for a file that is not XML."""
    found = ROOT.match(COMMENT.sub("", upload.head))
    return found[1] if found else ""


def read_elements(upload: Upload, wanted: Callable[[Sequence[str]], bool]) -> Iterator[Element]:
    """Each element, whole, whose path of tags from the root is `wanted`. Damage anywhere in the file is an error."""
    reader = _Reader(upload, wanted)
    for chunk in upload.chunks():
        yield from reader.feed(chunk)
    yield from reader.feed("", last=True)


class _Reader:
    def __init__(self, upload: Upload, wanted: Callable[[Sequence[str]], bool]) -> None:
        self.upload, self.wanted = upload, wanted
        self.path: list[str] = []
        self.open: list[Element] = []
        self.finished: list[Element] = []
        self.held = self.blank_lines = self.unparsed = 0
        self.begun = False
        # The text is already decoded, whatever encoding the file declares.
        self.parser = parser = expat.ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype

    @property
    def line(self) -> int:
        return self.blank_lines + self.parser.CurrentLineNumber

    def feed(self, chunk: str, *, last: bool = False) -> list[Element]:
        if not self.begun:  # XML allows nothing before its declaration, but editors leave blank lines there
            rest = chunk.lstrip()
            self.blank_lines += chunk.count("\n", 0, len(chunk) - len(rest))
            chunk, self.begun = rest, bool(rest)
        self.unparsed += len(chunk)
        if self.unparsed > limits.WHOLE_FILE_BYTES:
            raise self.upload.problem("One of its elements is many megabytes long, so it is damaged.", self.line)
        try:
            self.parser.Parse(chunk, last)
        except expat.ExpatError as error:
            cause = "The XML is cut short." if last else f"The XML is damaged: {expat.ErrorString(error.code)}."
            raise self.upload.problem(cause, self.blank_lines + error.lineno) from None
        finished, self.finished = self.finished, []
        return finished

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.path.append(tag)
        if len(self.path) > limits.NESTING:
            raise self.upload.problem(f"XML may be nested at most {limits.NESTING} levels deep.", self.line)
        if not self.open:
            self.held = self.unparsed = 0
            if not self.wanted(self.path):
                return
        self.held += 1
        if self.held > MOST_CHILDREN:
            raise self.upload.problem(f"One element may hold at most {MOST_CHILDREN:,} others.", self.line)
        self.open.append(Element(tag, attributes, self.line))

    def _end(self, tag: str) -> None:
        self.path.pop()
        if self.open:
            element = self.open.pop()
            (self.open[-1].children if self.open else self.finished).append(element)

    def _text(self, text: str) -> None:
        if self.open:
            self.open[-1].pieces.append(text)

    def _doctype(self, name: str, system_id: str | None, public_id: str | None, has_definitions: int) -> None:
        # Entities can swell a small file without limit, or point outside it.
        if system_id or has_definitions:
            raise self.upload.problem("XML with a document type definition is not accepted.", self.line)
