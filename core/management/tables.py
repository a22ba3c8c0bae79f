"""A short cut for the first start. Migrating rebuilds every related model at each step, and is ten times slower."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder


def fill_empty_database() -> None:
    """Makes the tables as the last migrations leave them. A database that was ever migrated is left alone."""
    recorder = MigrationRecorder(connection)
    if recorder.applied_migrations():
        return
    recorder.ensure_schema()
    loader = MigrationLoader(connection)
    with connection.schema_editor() as editor:
        for model in loader.project_state().apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        for app, name in loader.disk_migrations:
            recorder.record_applied(app, name)
