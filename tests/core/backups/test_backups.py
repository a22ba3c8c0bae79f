import errno
import io
import stat
import sys
import zipfile
from unittest import mock

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection

from benchmarks.story.everything import one_of_everything
from core.backups import folder, rolling, rows, schema
from core.backups.backup import BACKUP
from core.backups.reader import reading
from core.models import Campaign, Entry, Image, Mention
from tests.support import Person, in_threads

# Django makes these again by itself, or never uses them, or forgets them within the hour.
LEFT_OUT = ("auth", "axes", "contenttypes")


@pytest.fixture(autouse=True)
def home(settings, tmp_path):
    settings.HOME = tmp_path


@pytest.fixture
def gm(db):
    """Without the guard of the journal, which a restore goes round."""
    return Person("gm")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "everything.zip"


def run(*command):
    call_command(*command, stdout=(said := io.StringIO()))
    return said.getvalue()


def everything():
    """Asks Django for the models, and not the code under test."""
    return {
        model._meta.label: [row | {"revision": None} for row in model._base_manager.order_by("pk").values()]
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label not in LEFT_OUT
    }


def names_in(path):
    with path.open("rb") as content, reading(content, BACKUP) as source:
        return [row["name"] for row in source.rows(Campaign)]


def test_no_model_is_left_out():
    every = {model for model in apps.get_models(include_auto_created=True) if model._meta.app_label not in LEFT_OUT}
    assert set(schema.models()) == every


def test_a_round_trip_is_equal_table_by_table_and_undo_still_works(gm, file):
    campaign = one_of_everything(gm)
    Image.objects.create(content=bytes(range(256)))
    assert gm.browser.get("/account/").status_code == 200
    address = f"campaigns/{campaign['id']}/"
    renaming = gm.patch(address, name="Backed up")
    before, revision = everything(), Campaign.objects.get().revision
    run("backup", file)
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600

    gm.patch(address, name="Replaced")
    latecomer = Person("latecomer")
    said = run("restore", file, "--replace")

    after = everything()
    for label, table in before.items():
        assert after[label] == table, label
    assert Campaign.objects.get().revision != revision
    latecomer.get("campaigns/", 401)
    (replaced,) = folder.listed(folder.BEFORE_RESTORE).values()
    assert str(replaced) in said
    assert names_in(replaced) == ["Replaced"]
    gm.undo(renaming)
    assert gm.get(address)["name"] == campaign["name"]


def test_entries_are_numbered_on_from_the_restored_ones(gm, campaign, file):
    Mention.objects.all().delete()
    Entry.objects.update(number=10**6)
    run("backup", file)
    run("restore", file, "--replace")
    receipt = gm.patch(f"campaigns/{campaign['id']}/", name="Later")
    assert Entry.objects.get(id=receipt["entry"]).number > 10**6


def test_a_restore_that_is_refused_or_fails_late_changes_nothing(gm, campaign, file, tmp_path):
    Person("twin")
    run("backup", file)
    gm.patch(f"campaigns/{campaign['id']}/", name="Later")
    before = everything()

    def altered(change):
        with zipfile.ZipFile(file) as old, zipfile.ZipFile(path := tmp_path / "altered.zip", "w") as new:
            for name in old.namelist():
                new.writestr(name, change(old.read(name)) if name == "rows/core.user.jsonl" else old.read(name))
        return path

    user_id, other_id = str(gm.user.pk).encode(), campaign["id"].encode()
    for change, cause in (
        (lambda lines: b"", "core.user has 0 rows"),
        (lambda lines: lines.replace(b'"twin"', b'"gm"'), "cannot hold a row of core.user"),
        (lambda lines: lines.replace(user_id, other_id), "points to one that is missing"),
    ):
        with pytest.raises(CommandError, match=f"{cause}.*Nothing was restored"):
            run("restore", altered(change), "--replace")
    with pytest.raises(CommandError, match=r"absent\.zip cannot be used"):
        run("restore", tmp_path / "absent.zip")
    with pytest.raises(CommandError, match="Add --replace"):
        run("restore", file)
    with mock.patch("sys.stdin"), mock.patch("builtins.input", side_effect=["no", "Yes"]):
        with pytest.raises(CommandError, match="Nothing was restored"):
            run("restore", file)
        assert everything() == before
        run("restore", file)
    assert Campaign.objects.get().name == campaign["name"]


@pytest.mark.one_database
def test_a_backup_spoils_no_file(gm, file, tmp_path):
    run("backup", file)
    (notes := tmp_path / "notes.txt").write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for arguments, cause in (
        ([file], "already there"),
        ([notes, "--replace"], "not a sound Musterbook backup"),
        ([tmp_path], "is a folder"),
        ([tmp_path / "absent" / "file.zip"], "no folder"),
    ):
        with pytest.raises(CommandError, match=cause):
            run("backup", *arguments)
    no_room = OSError(errno.ENOSPC, "No space left on device")
    with mock.patch("os.fsync", side_effect=no_room), pytest.raises(CommandError, match="disk is full"):
        run("backup", file, "--replace")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(transactional_db, gm, campaign, file):
    fetch = rows.fetch

    def write_meanwhile(queryset):
        if queryset.model is Entry:
            in_threads(1, lambda: gm.patch(f"campaigns/{campaign['id']}/", name="Meanwhile"))
        return fetch(queryset)

    with mock.patch.object(rows, "fetch", write_meanwhile):
        run("backup", file)
    with file.open("rb") as content, reading(content, BACKUP) as source:
        assert source.manifest.tables["core.entry"].rows == Entry.objects.count() - 1
    assert getattr(connection, "transaction_mode", "IMMEDIATE") == "IMMEDIATE"


@pytest.mark.one_database
def test_a_rolling_backup_is_taken_when_something_changed_and_old_ones_go(gm, campaign, caplog):
    def rolled():
        """Its backups, which are then made older, as if they were all from one evening."""
        rolling.roll()
        for moment, path in folder.listed(folder.ROLLING).items():
            if moment.year > 2020:
                path.rename(path.with_name(f"2020-01-01-20{next(minutes)}00Z-rolling.zip"))
        return [path for _, path in sorted(folder.listed(folder.ROLLING).items())]

    minutes = iter(range(10, 60))
    (first,) = rolled()
    assert rolled() == [first]
    first.write_bytes(first.read_bytes()[:-9])
    assert len(rolled()) == 2
    gm.post("tokens/", name="Bot")
    assert len(rolled()) == 3
    gm.post("characters/", name="In no campaign")
    assert len(rolled()) == 4
    gm.patch(f"campaigns/{campaign['id']}/", name="Renamed")
    assert names_in(rolled()[-1]) == ["Renamed"]
    gm.patch(f"campaigns/{campaign['id']}/", name="Again")
    with mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        rolling.roll()
    assert "No rolling backup was taken. The disk is full" in caplog.text
    rolling.roll()
    assert not first.exists()
