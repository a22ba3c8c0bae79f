"""The one test that runs every migration."""

import json
import subprocess

import pytest
from django.db import connection

from tests.running.conftest import empty_database
from tests.running.test_serve import MUSTERBOOK

SHORT_CUT = "from core.management.tables import fill_empty_database; fill_empty_database()"
MIGRATE = "from django.core.management import call_command; call_command('migrate', verbosity=0)"
DESCRIBE = "from tests.running.test_tables import describe; describe()"


def describe():
    """Prints each table's columns, constraints, indexes and number of rows, in no telling order."""
    found, look = {}, connection.introspection
    with connection.cursor() as cursor:
        for table in look.table_names():
            columns = [(c.name, c.type_code, c.null_ok, c.default) for c in look.get_table_description(cursor, table)]
            constraints = look.get_constraints(cursor, table).values()
            (rows,) = cursor.execute(f'SELECT COUNT(*) FROM "{table}"').fetchone()
            found[table] = [rows, *sorted(map(str, [*columns, *constraints]))]
    print(json.dumps(found))


def made_by(environment, *steps):
    command = [*MUSTERBOOK, "shell", "--no-imports", "--command", "\n".join([*steps, DESCRIBE])]
    return json.loads(subprocess.check_output(command, env=environment))


@pytest.mark.slow
def test_a_first_start_makes_the_same_database_as_the_migrations_do(environment, tmp_path):
    migrated = made_by(environment, MIGRATE)
    assert "core_campaign" in migrated
    with empty_database(tmp_path / "other") as other:
        assert made_by(other, SHORT_CUT, MIGRATE) == migrated
