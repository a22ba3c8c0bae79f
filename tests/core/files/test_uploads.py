import gzip
import io

import pytest

from core import limits
from core.errors import Refusal
from core.files.json_files import read_json
from core.files.uploads import opened
from core.files.xml_files import read_elements, root_of


def text_of(upload):
    return upload.text


def items_of(upload):
    return [(each.text, each.line) for each in read_elements(upload, lambda path: path[-1] == "item")]


def read(content, reader=text_of):
    with opened(io.BytesIO(content)) as upload:
        return reader(upload)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name:Zoë Müller-Sørensen", "cp1252"),
        ("name:Наталья Керенская\nnotes:Служила в гарнизоне и вернулась домой", "cp1251"),
        ("name:山田 太郎\nnotes:彼はルシエンで生まれて、そこで育ちました。", "cp932"),
        ('<?xml version="1.0" encoding="windows-1250"?><a>Łódź</a>', "cp1250"),
        ("x" * 70_000 + "é", "cp1252"),
        ("x" * 65_535 + "é", "utf-8"),
    ],
    ids=lambda value: ascii(value[-8:]),
)
def test_the_encoding_is_found(text, encoding):
    assert read(text.encode(encoding)) == text


def test_xml_is_streamed_with_its_lines_whatever_it_declares():
    text = (
        '\n<?xml version="1.0" encoding="UTF-16"?>\n<!-- <b> -->\n<a>\n' + "<skip/>" * 20_000 + "\n<item>é</item></a>"
    )

    assert read(text.encode(), root_of) == "a"
    assert read(gzip.compress(text.encode()), items_of) == [("é", 6)]


@pytest.mark.parametrize(
    ("content", "reader", "message"),
    [
        (b"one\ntwo\0", text_of, "The file, line 2: It holds bytes that are not text"),
        ("ab".encode("utf-16")[:-1], text_of, "damaged or cut short"),
        (b"PK\x03\x04", text_of, "a ZIP archive"),
        (gzip.compress(b"text" * 99)[:-9], text_of, "cannot be unpacked"),
        (gzip.compress(gzip.compress(b"text")), text_of, "packed twice"),
        (b'{"a":\n[1, }', read_json, "line 2: The JSON is damaged at column 5"),
        (b'{"a": [1,', read_json, "cut short"),
        (b'{"a": NaN}', read_json, "NaN"),
        (b'{"a": "\\u0000"}', read_json, "NUL"),
        (b"1" * 5000, read_json, "thousands of digits"),
        (b"[" * 51 + b"]" * 51, read_json, "at most 50 levels"),
        (b"[" * 100_000, read_json, "at most 50 levels"),
        (b"<a>" * 51, items_of, "at most 50 levels"),
        (b"<a>\n<item>", items_of, "line 2: The XML is cut short."),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', items_of, "document type definition"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_is_damaged_or_beyond_a_limit_is_refused_with_its_cause(content, reader, message):
    with pytest.raises(Refusal) as refusal:
        read(content, reader)

    assert message in refusal.value.message


@pytest.mark.parametrize("limit", ["UNPACKED_BYTES", "WHOLE_FILE_BYTES"])
def test_a_small_file_that_unpacks_to_too_much_is_refused(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, limits.MEGABYTE)

    with pytest.raises(Refusal, match="at most 1 MB"):
        read(gzip.compress(b" " * (limits.MEGABYTE + 1)))
