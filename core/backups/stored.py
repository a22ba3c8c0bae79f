"""Which release's tables the database has."""

from dataclasses import dataclass

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from core.backups import schema
from core.backups.manifest import release
from core.errors import Conflict


@dataclass(frozen=True)
class Stored:
    migrations: set[str]
    models: list[type[Model]]  # as those migrations left them
    outdated: bool

    def has_accounts(self) -> bool:
        return any(model._base_manager.exists() for model in self.models if model._meta.label_lower == "core.user")


def stored() -> Stored:
    loader = MigrationLoader(connection)
    applied = schema.names(loader.applied_migrations)
    if schema.unknown(applied, loader):
        raise Conflict(
            f"This database was last used by a newer Musterbook than this one ({release()}), and is left as it is. "
            "Update Musterbook, or restore an earlier backup into an empty data folder or database."
        )
    if applied >= schema.names(loader.graph.nodes):
        return Stored(schema.shipped(), schema.models(), outdated=False)
    return Stored(applied, schema.applied_models(loader), outdated=True)
