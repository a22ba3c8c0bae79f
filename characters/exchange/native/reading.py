"""Our own files, checked strictly and turned into unsaved rows."""

import base64
import io
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, cast

from characters.exchange.native.parts import CHARACTER, FORMAT, PARTS, VERSION
from characters.exchange.native.schema import COPY, Part, checked, is_optional, whole
from characters.exchange.rules.intake import Person
from characters.exchange.selectors import as_newcomer
from characters.health.models import Vitals
from characters.homebrew.rules.copies import checked_copy, with_copy
from characters.identity.bundles import Bundle, ascending_ids
from characters.identity.models import Character
from characters.identity.services import PORTRAIT_SIZE
from core import limits
from core.errors import Invalid
from core.files.images import thumbnail
from core.files.json_files import object_in
from core.files.models import Image
from core.files.uploads import FIELD, Upload
from core.ledger.models import Account, Line
from core.records import Record
from core.rulebook import names
from core.rulebook.house import HouseRules

OLDEST_EVER = 900


@dataclass(frozen=True, slots=True)
class Whole(Person):
    """Someone who comes with their whole history. `newcomer` only sums them up."""

    bundle: Bundle = field(kw_only=True)


def recognises(upload: Upload) -> bool:
    return object_in(upload).get("format") == FORMAT


def read(upload: Upload, house: HouseRules) -> Iterator[Person]:
    data = object_in(upload)
    try:
        person = _Reader().person(data)
    except Invalid as error:
        raise upload.problem(error.message) from None
    yield person


class _Placed(Invalid):
    """An error that already says where it is."""


@contextmanager
def _at(place: str) -> Iterator[None]:
    """Parsed JSON has no lines, so an error says where it is by name: "gear, entry 3, quantity"."""
    try:
        yield
    except Invalid as error:
        raise _Placed(f"{place}{', ' if isinstance(error, _Placed) else ': '}{error.message}") from None


class _Reader:
    def __init__(self) -> None:
        self.purse = Account()
        self.by_id: dict[tuple[object, int], Record] = {}

    def person(self, data: dict[str, Any]) -> Whole:
        with _at("version"):
            version = whole(data.get("version"), 1, 10**6)
        if version > VERSION:
            reads = f"this one reads up to version {VERSION}"
            raise Invalid(f"A newer Musterbook wrote it in version {version}, and {reads}. Update to import it.")
        _refuse_unknown(data, ["format", "version", "portrait", CHARACTER.name, *(part.name for part in PARTS)])
        with _at(CHARACTER.name):
            about = _object(data.get(CHARACTER.name))
            character = cast(Character, self._row(CHARACTER, about, "age", purse=self.purse))
            _derive(CHARACTER, [character])
            with _at("age"):
                age = whole(about.get("age", character.starting_age), 0, OLDEST_EVER)
        bundle = Bundle(character, (self.purse,))
        for part in PARTS:
            with _at(part.name):
                bundle = bundle.adding(*self._rows(part, data.get(part.name), character))
        if not bundle.of(Vitals):
            bundle = bundle.adding(Vitals(character=character))
        if data.get("portrait") is not None:
            with _at("portrait"):
                character.portrait = Image(content=_picture(data["portrait"]))
            bundle = bundle.adding(character.portrait)
        return Whole(as_newcomer(bundle, age), is_npc=character.is_npc, bundle=bundle)

    def _rows(self, part: Part, given: object, character: Character) -> list[Record]:
        entries = [] if given is None else given if part.most > 1 else [given]
        if not isinstance(entries, list) or len(entries) > part.most:
            raise Invalid(f"It must be a list of at most {part.most:,} entries.")
        owner = {"account": self.purse} if part.model is Line else {"character": character}
        rows = []
        for place, (entry, pk) in enumerate(zip(entries, ascending_ids(len(entries)), strict=True), 1):
            with _at(f"entry {place}"):
                rows.append(row := self._row(part, _object(entry), "id", id=pk, **owner))
                if "id" in entry:
                    with _at("id"):
                        if self.by_id.setdefault((part.model, whole(entry["id"], 1, 10**9)), row) is not row:
                            raise Invalid("An earlier entry has it too.")
        _derive(part, rows)
        return rows

    def _row(self, part: Part, entry: dict[str, Any], also: str, **values: Any) -> Record:
        _refuse_unknown(entry, [*part.columns, also])
        books = part.keys
        if COPY in entry:
            with _at(COPY):
                values[COPY] = checked_copy(entry[COPY])
            books = {column: with_copy(book, values[COPY]) for column, book in books.items()}
        for name, column in part.columns.items():
            with _at(name):
                if name not in entry or name == COPY:
                    if not is_optional(column):
                        raise Invalid("It is missing.")
                elif column.is_relation and not (entry[name] is None and column.null):
                    values[column.name] = self._linked(column.related_model, entry[name])
                else:
                    values[column.name] = checked(column, entry[name], books.get(column.name))
        return part.model(**values)

    def _linked(self, model: object, place: object) -> Record:
        if row := self.by_id.get((model, whole(place, 1, 10**9))):
            return row
        raise Invalid(f"No entry has the id {place}.")


def _derive(part: Part, rows: list[Any]) -> None:
    part.check(rows)
    for row in rows:
        for column, derive in part.derived.items():
            setattr(row, column, derive(row))


def _object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid("It must be an object.")
    return value


def _refuse_unknown(entry: dict[str, Any], known: Collection[str]) -> None:
    for name in entry:
        if name not in known:
            raise names.unknown("field", name[: limits.NAME_LENGTH], known)


def _picture(text: object) -> bytes:
    """One that we made ourselves is kept byte for byte, since encoding it again would blur it."""
    from PIL import Image as Picture  # few requests need it, and it would add to every worker's memory

    try:
        content = base64.b64decode(str(text), validate=True)
    except ValueError:
        raise Invalid("It must be a picture in Base64.") from None
    fitted = thumbnail(io.BytesIO(content), PORTRAIT_SIZE, FIELD)
    with Picture.open(io.BytesIO(content)) as picture:
        ours = (picture.format, picture.size) == ("WEBP", PORTRAIT_SIZE) and len(content) <= limits.MEGABYTE
    return content if ours else fitted
