"""Files and databases of other releases. A small made-up history stands in for the real, slow migrations."""

import io
import sys
from importlib import invalidate_caches
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from core.backups import folder, schema, upgrades
from core.backups.backup import BACKUP, manifest_of
from core.backups.reader import reading
from core.models import Image

FIRST = """
from django.db import migrations, models
class Migration(migrations.Migration):
    operations = [
        migrations.CreateModel("User", [("id", models.UUIDField(primary_key=True))]),
        migrations.CreateModel("Image", [("id", models.UUIDField(primary_key=True)), ("text", models.TextField())]),
    ]
"""
LATER = """
from django.db import migrations, models
def fill(apps, editor):
    for image in apps.get_model("core", "Image").objects.all():
        image.content, image.version = image.text.encode(), image.id
        image.save()
class Migration(migrations.Migration):
    dependencies = [("core", "0001_first")]
    operations = [
        migrations.AddField("Image", "content", models.BinaryField(default=b"")),
        migrations.AddField("Image", "version", models.UUIDField(null=True)),
        migrations.RunPython(fill),
        migrations.RemoveField("Image", "text"),
    ]
"""
SQUASHED = """
from importlib import import_module
from django.db import migrations
class Migration(migrations.Migration):
    replaces = [("core", "0001_first"), ("core", "0002_later")]
    operations = [step for _, name in replaces for step in import_module(f"history.{name}").Migration.operations]
"""
ID = uuid4()


@pytest.fixture
def history(tmp_path, settings, monkeypatch, django_db_blocker):
    """The folder of migrations of a laptop that holds one picture, as the first release stored it."""
    (package := tmp_path / "history").mkdir()
    (package / "__init__.py").touch()
    (package / "0001_first.py").write_text(FIRST)
    monkeypatch.syspath_prepend(tmp_path)
    settings.HOME = tmp_path
    monkeypatch.setattr("django.core.management.commands.migrate.emit_post_migrate_signal", lambda *args, **kw: None)
    others = (*schema.APPS, "auth", "axes", "contenttypes")
    settings.MIGRATION_MODULES = dict.fromkeys(others) | {"core": "history"}
    monkeypatch.setattr(schema, "APPS", ("core",))
    laptop = upgrades._Scratch(tmp_path / "laptop.sqlite3")
    with django_db_blocker.unblock(), upgrades._as_default(laptop):
        migrate()
        with connection.cursor() as cursor:
            cursor.execute("INSERT INTO core_user VALUES (%s)", [uuid4().hex])
            cursor.execute("INSERT INTO core_image VALUES (%s, 'Mara')", [ID.hex])
        (package / "0002_later.py").write_text(LATER)
        invalidate_caches()
        yield package
        laptop.close()
    for name in [name for name in sys.modules if name.partition(".")[0] == "history"]:
        del sys.modules[name]


def migrate():
    call_command("migrate", verbosity=0, stdout=io.StringIO())


def columns():
    with connection.cursor() as cursor:
        return {each.name for each in connection.introspection.get_table_description(cursor, "core_image")}


@pytest.mark.parametrize("squashed", [False, True])
def test_a_migration_is_preceded_by_a_backup_that_later_releases_open(history, squashed):
    if squashed:
        (history / "0001_squashed.py").write_text(SQUASHED)
    migrate()
    migrate()
    (backup,) = folder.listed(folder.BEFORE_MIGRATION).values()
    assert manifest_of(backup).migrations == ["core.0001_first"]
    Image.objects.update(content=b"the real database")
    with backup.open("rb") as file, reading(file, BACKUP) as source:
        assert list(source.rows(Image)) == [{"id": ID, "version": ID, "content": b"Mara"}]
        assert Image.objects.get().content == b"the real database"


def test_without_a_backup_there_is_no_migration(history):
    folder.location().write_text("in the way")
    with pytest.raises(CommandError, match=r"backups cannot be used .* could not be backed up first"):
        migrate()
    assert columns() == {"id", "text"}


def test_an_older_program_leaves_a_newer_database_alone(history, tmp_path):
    migrate()
    (history / "0002_later.py").unlink()
    (backup,) = folder.listed(folder.BEFORE_MIGRATION).values()
    for command in (["migrate"], ["backup", tmp_path / "new.zip"], ["restore", backup, "--replace"]):
        with pytest.raises(CommandError, match="last used by a newer Musterbook"):
            call_command(*command)
    assert columns() == {"id", "version", "content"}
