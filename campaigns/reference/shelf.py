"""Every rules table. The features' declarations are imported only when somebody first asks for one."""

from functools import cache
from importlib import import_module

from core.rulebook.shown import ShownTable, Topic

FEATURES = ("campaigns.landholds",)

# What a screen holds until its GM changes it: enough to run a fight.
USUAL_SCREEN: tuple[str, ...] = ()


@cache
def all_tables() -> dict[str, ShownTable]:
    declared = [table for feature in FEATURES for table in import_module(f"{feature}.reference").TABLES]
    return {table.key: table for topic in Topic for table in declared if table.topic is topic}
