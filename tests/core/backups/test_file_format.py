import io
import json
import zipfile
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from uuid import uuid4

import pytest
from django.db import models

from core.backups import rows, schema
from core.backups.manifest import Format, release
from core.backups.reader import reading
from core.backups.thinning import surplus
from core.backups.writer import writing
from core.errors import Invalid, TooLarge
from core.models import Campaign, Image

KIND = Format("pictures", 1, "Musterbook album")
PART = "rows/core.image.jsonl"
PICTURES = [{"id": uuid4(), "version": uuid4(), "content": bytes(range(256)) * size} for size in (0, 1, 40)]


def album():
    with writing(file := io.BytesIO(), KIND, about={"of": "Mara"}) as writer:
        writer.add_rows(Image, PICTURES)
    return file.getvalue()


def repacked(parts=None, **said):
    """The album, with other parts or another manifest, and checksums that hold."""
    with zipfile.ZipFile(io.BytesIO(album())) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        manifest = json.dumps(json.loads(old.read("manifest.json")) | said)
        for name, content in ({PART: old.read(PART), "manifest.json": manifest} | (parts or {})).items():
            if content is not None:
                new.writestr(name, content)
    return file.getvalue()


def read(content, model=Image, **limit):
    with reading(io.BytesIO(content), KIND, **limit) as source:
        return list(source.rows(model))


def test_rows_come_back_with_what_the_file_says_of_itself():
    with reading(io.BytesIO(album()), KIND) as source:
        assert list(source.rows(Image)) == PICTURES
        assert list(source.rows(Campaign)) == []
    assert (source.manifest.release, source.manifest.about) == (release(), {"of": "Mara"})
    assert "core.0001_initial" in source.manifest.migrations


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.DateField(), date(3067, 2, 28)),
        (models.DateTimeField(), datetime(2026, 1, 2, 3, 4, 5, 678901, UTC)),
        (models.DecimalField(), Decimal("0.10")),
        (models.BigIntegerField(), 2**63 - 1),
        (models.TextField(), 'Line\nbreak \u2028 "黒" \\'),
        (models.TextField(null=True), None),
        (models.JSONField(), {"a": [1, 0.5, None, "2026-01-02"]}),
    ],
)
def test_values_survive_exactly(field, value):
    (written,) = json.loads(rows.encode([value]))
    assert repr(rows.decoder(field)(written)) == repr(value)


@pytest.mark.parametrize(
    ("field", "written"),
    [
        (models.IntegerField(), True),
        (models.IntegerField(), "1"),
        (models.TextField(), None),
        (models.DecimalField(), "NaN"),
        (models.DateTimeField(), "2026-01-02T03:04:05"),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused(field, written):
    with pytest.raises(ValueError, match=str(written)):
        rows.decoder(field)(written)


def test_every_column_can_be_read():
    assert all(rows.decoder(field) for model in schema.models() for field in rows.columns(model).values())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "not a Musterbook album"),
        (lambda: b"SQLite format 3", "not a Musterbook album"),
        (lambda: repacked({"manifest.json": None}), "not a Musterbook album"),
        (lambda: repacked({"manifest.json": "[1]"}), "not a Musterbook album"),
        (lambda: repacked(format="recipes"), "not a Musterbook album"),
        (lambda: album()[:-30], "cut short"),
        (lambda: repacked(version=2, release="9.1", tables="moved"), r"newer Musterbook \(9.1\)"),
        (lambda: repacked(migrations=[*schema.shipped(), "core.0099_later"], release="9.2"), r"newer .* \(9.2\)"),
        (lambda: repacked(tables=[]), "list of contents"),
        (lambda: repacked(tables={"core.image": {"columns": ["id"], "rows": 3}}), "not as its release wrote it"),
        (lambda: repacked({PART: None}), "is missing"),
        (lambda: repacked({PART: ""}), "has 0 rows, and should have 3"),
        (lambda: repacked({PART: '["",1,2]'}), "row 1 of core.image"),
        (lambda: repacked().replace(b"AAEC", b"AAED", 1), "cannot be unpacked"),
    ],
)
def test_a_foreign_damaged_or_newer_file_is_refused(django_db_blocker, content, cause):
    with django_db_blocker.unblock(), pytest.raises(Invalid, match=cause):  # for the scratch database
        read(content())


def test_no_flipped_byte_changes_a_row_unnoticed():
    whole = album()
    for place in range(0, len(whole), 7):
        try:
            assert read(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :]) == PICTURES
        except Invalid:
            continue


def test_an_upload_is_bounded_by_its_unpacked_size():
    with pytest.raises(TooLarge):
        read(album(), most_bytes=10_000)


def played(evenings):
    """What is left after thinning as it goes: a backup every quarter of an hour, for four hours a week."""
    start, kept = datetime(2026, 1, 2, 18, tzinfo=UTC), set()
    for now in (start + timedelta(weeks=week, minutes=15 * step) for week in range(evenings) for step in range(16)):
        kept.add(now)
        kept -= surplus(kept, now)
    return sorted(kept)


def test_thinning_keeps_the_last_hour_each_recent_evening_and_a_year_of_months():
    kept = played(evenings=100)
    assert len(kept) < 30
    assert {kept[-1] - timedelta(minutes=15 * step) for step in range(4)} <= set(kept)
    assert {kept[-1] - timedelta(weeks=weeks) for weeks in range(10)} <= set(kept)
    assert len({(each.year, each.month) for each in kept}) == 12


def test_neither_a_long_break_nor_a_wrong_clock_costs_a_backup():
    kept = played(evenings=20)
    assert not surplus(kept, kept[-1] + timedelta(days=2000))
    assert not surplus([*kept, *(kept[-1] + timedelta(days=40 * step) for step in range(1, 20))], kept[-1])
