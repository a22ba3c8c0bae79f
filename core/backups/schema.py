"""Musterbook's own tables and migrations. A migration goes by "app.name"."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module

from django.apps import apps
from django.apps.registry import Apps
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

# Other apps' tables hold nothing of a user's: Django's unused permissions, and counts of failed sign-ins.
APPS = ("core", "characters", "creatures", "combat", "campaigns")


def models(registry: Apps = apps) -> list[type[Model]]:
    found = registry.get_models(include_auto_created=True)
    own = [model for model in found if model._meta.app_label in APPS and not model._meta.proxy]
    return sorted(own, key=lambda model: model._meta.label_lower)


def shipped() -> set[str]:
    """From the names of their files, because importing them would cost a worker megabytes."""
    return {
        f"{app}.{module.name}"
        for app in APPS
        for module in pkgutil.iter_modules(import_module(f"{app}.migrations").__path__)
    }


def names(keys: Iterable[tuple[str, str]]) -> set[str]:
    return {f"{app}.{name}" for app, name in keys if app in APPS}


def unknown(migrations: Iterable[str], loader: MigrationLoader) -> set[str]:
    """Those that only a newer release can have made."""
    squashed = [key for migration in loader.disk_migrations.values() for key in migration.replaces]
    return set(migrations) - names([*loader.disk_migrations, *squashed])


def applied_models(loader: MigrationLoader) -> list[type[Model]]:
    """As the migrations that its database has applied left them."""
    applied = [key for key in loader.graph.nodes if key in loader.applied_migrations]
    return models(loader.project_state(applied).apps) if applied else []
