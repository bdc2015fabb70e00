"""What a release stores for a tiny simulated project, which every later release must open.

Before releasing a new format, keep one with `PYTHONPATH=tests .venv/bin/python -m support.formats`. Never change an old one.
"""

import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from recall import workspace
from recall.metrics.tables import METADATA
from recall.warehouse import database, schema, tables
from support.postgres import Postgres, find_programs
from support.project import CHECKOUT, Project, at, march

FORMATS = CHECKOUT / "tests/formats"
CURRENT = FORMATS / f"warehouse-{schema.FORMAT_VERSION}-workspace-{workspace.FORMAT_VERSION}"
SETTINGS = {
    "relevant": {"click": {"path": "c/{day}.csv"}},
    "retrieved": {"path": "r/{day}.csv"},
    "signals": {"reply": {"maturity_days": 2, "log": {"path": "s/{day}.csv", "empty_days": "any"}}},
    "attributes": {"users": {"path": "users.csv", "keep": ["locale"]}},
    "segments": ["locale"],
}


def assert_has_todays_tables(project):
    with database.reading(project.settings) as warehouse:
        context = MigrationContext.configure(warehouse.connection, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, METADATA) == []
        assert context.get_current_revision() == schema.FORMAT_VERSION
        inspector = sa.inspect(warehouse.connection)
        assert sorted(inspector.get_view_names()) == sorted(tables.VIEWS)
        for name in [*METADATA.tables, *tables.VIEWS] if warehouse.connection.dialect.supports_comments else ():
            assert all(column["comment"] for column in inspector.get_columns(name)), name


def keep_current_format():
    server = Postgres()
    with tempfile.TemporaryDirectory() as folder:
        project, url = Project(Path(folder)).set(**SETTINGS), server.new_database()
        project.write("users.csv", "user_id,locale", "u,en")
        for day in (1, 2, 3):
            project.clicks(f"u,a{day},{at(day)}", f"v,b{day},{at(day)}", file=f"c/{march(day)}.csv")
            project.retrieved(f"u,a{day},p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")
        project.run(4)
        project.set(warehouse=url).run(4)

        with closing(sqlite3.connect(project.path(".recall/warehouse.sqlite"))) as connection:
            sqlite = "\n".join(connection.iterdump())
        dump = subprocess.check_output([find_programs() / "pg_dump", "--inserts", "--no-owner", url], text=True)
        postgres = "\n".join(line for line in dump.splitlines() if line and not line.startswith(("--", "\\", "SET ")))
        ignored = shutil.ignore_patterns("*.lock", "scratch", "staged")
        shutil.copytree(project.path(".recall/recommenders/test"), CURRENT / "workspace", ignore=ignored)
        owner = (CURRENT / "workspace/owner.json").read_text()
        for name, text in {"sqlite.sql": sqlite, "postgres.sql": postgres, "workspace/owner.json": owner}.items():
            (CURRENT / name).write_text(text.replace(folder, "/elsewhere") + "\n")
    server.remove()


if __name__ == "__main__":
    keep_current_format()
