"""Tables in `init`, `check` and `evaluate`, and their catalogs' secrets."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from recall.pipeline import lineage
from support.lakehouse import Delta, Iceberg, on
from support.postgres import free_port
from support.project import at
from support.reference import Event

SECRET = "hunter2-s3cret"
RETRIEVALS = [Event(f"u{user}", "i", on(day, 8), "p", 1) for day in (1, 2, 3) for user in range(3)]
CLICKS = [Event(f"u{user}", "i", on(day)) for day in (1, 2, 3) for user in range(4)]


@pytest.fixture
def rest():
    """A REST catalog that serves `rest.table` to the holder of the secret, and quotes any other token back."""

    class Catalog(BaseHTTPRequestHandler):
        def do_GET(self):
            code, token = 200, self.headers["Authorization"]
            if token != f"Bearer {SECRET}":
                code, body = 401, {"error": {"message": f"{token} is not valid", "type": "NotAuthorized", "code": 401}}
            elif "/config" in self.path:
                body = {"defaults": {}, "overrides": {}}
            else:
                metadata = json.loads(server.table.metadata.model_dump_json())
                body = {"metadata-location": server.table.metadata_location, "metadata": metadata}
            self.send_response(code)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Catalog) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_init_drafts_settings_for_tables_and_check_shows_their_snapshots(project, monkeypatch):
    project.config.unlink()
    Delta(project.path("lake/retrievals"), ["dt", "provider"], **{"delta.columnMapping.mode": "name"}).append(
        RETRIEVALS
    )
    clicks = Iceberg(project, "clicks", ["dt"]).append(CLICKS)
    assert "give its catalog's properties" in project.recall("init", project.folder / "lake").err
    monkeypatch.setenv("CATALOG_URL", "sqlite:///catalog.db")
    settings = project.settings
    assert (settings.retrieved[0].path, settings.relevant["clicks"][0].table) == ("lake/retrievals", "logs.clicks")
    assert (str(settings.start), str(settings.end)) == ("2026-03-01", "2026-03-03")
    shown = [row["snapshot"] for row in project.records("check") if row["subject"] == "log"]
    assert shown[0].startswith(f"Iceberg, snapshot {clicks.table.current_snapshot().snapshot_id}, committed 20")
    assert shown[1].startswith("Delta Lake, version 0, committed 20")


def test_candidates_can_be_a_table(project):
    project.clicks(f"u0,i,{at(2)}", f"u1,i,{at(2)}")
    project.set(retrieved=Iceberg(project, "r").append([e._replace(item="x") for e in RETRIEVALS]).log).run()
    candidates = Delta(project.path("new"), ["dt"]).append(RETRIEVALS)
    candidates.delete_rows(lambda row: row["user_id"] == "u1")
    assert "50.0%" in "".join(project.recall("evaluate", candidates.path)[1:])


def test_a_rest_catalogs_secrets_reach_no_output_and_no_fingerprint(project, rest):
    rest.table, uri = Iceberg(project, "r").append(RETRIEVALS).table, f"http://127.0.0.1:{rest.server_port}"
    project.clicks(f"u0,i,{at(2)}")

    def run(code=0, **properties):
        return project.set(retrieved={"catalog": {"uri": uri, **properties}, "table": "logs.r"}).run(code=code)

    said = [run(token=SECRET), run(1, token=f"{SECRET}-old"), run(token=SECRET, **{"header.X-Key": f"{SECRET}-2"})]
    assert (project.daily(), project.revisions(), "Read " in said[2]) == ({2: (1, 1)}, {2: 1}, False)
    assert "*** is not valid" in said[1]
    assert ("iceberg" + uri.removeprefix("http"), "logs.r") in lineage.inputs(project.settings)
    said += [*project.recall("check", code=None)[1:], repr(project.settings), project.settings.model_dump_json()]
    stored = [file.read_bytes() for file in project.path(".recall").rglob("*") if file.is_file()]
    assert not any(SECRET.encode() in each for each in (*stored, *map(str.encode, said)))


@pytest.mark.parametrize(
    "uri",
    [
        "postgresql://me:{secret}@127.0.0.1:{port}/db",
        "postgresql://me:{secret}",
        "odd:{secret}",
        "postgresql://127.0.0.1:{port}/db?password={secret}",
    ],
)
@pytest.mark.parametrize("kind", [{}, {"type": "sql"}])
def test_a_catalog_that_fails_ends_the_run_without_its_password(project, uri, kind):
    project.set(retrieved={"catalog": kind | {"uri": uri.format(secret=SECRET, port=free_port())}, "table": "logs.r"})
    said = project.run(code=1) + repr(lineage.inputs(project.settings))
    assert ("Cannot read the Iceberg table logs.r" in said, SECRET in said) == (True, False)


def test_reading_a_catalog_creates_nothing(project, postgres):
    url = postgres.new_database()
    for uri in (url, "sqlite:///typo.db"):
        project.set(retrieved={"catalog": {"type": "sql", "uri": uri}, "table": "logs.r"}).run(code=1)
    engine = sa.create_engine(sa.make_url(url).set(drivername="postgresql+psycopg2"), poolclass=sa.NullPool)
    assert (sa.inspect(engine).get_table_names(), project.path("typo.db").exists()) == ([], False)
    table = Iceberg(project, "r", uri=engine.url.render_as_string(hide_password=False)).append(RETRIEVALS)
    table.catalog.close()
    project.clicks(f"u0,i,{at(2)}")
    assert "logs.other is not in its catalog" in project.set(
        retrieved={"catalog": {"uri": url}, "table": "logs.other"}
    ).run(code=4)
    project.set(retrieved={"catalog": {"uri": url}, "table": "logs.r"}).run()
    assert project.daily() == {2: (1, 1)}


def test_pyicebergs_own_settings_neither_count_nor_show(project):
    project.set(retrieved=Iceberg(project, "r").append(RETRIEVALS).log)
    project.write(".pyiceberg.yaml", "catalog:", "  default:", "    pool_pre_ping: nonsense")
    project.clicks(f"u0,i,{at(2)}")
    assert "snapshot" in project.spawn("check").communicate()[0]
    project.write(".pyiceberg.yaml", f"catalog: {{default: {{token: {SECRET}}}}}")
    said = project.spawn("check").communicate()[1]
    assert (".pyiceberg.yaml" in said, SECRET in said) == (True, False)


def test_a_rest_catalog_may_describe_a_variant_column(project, rest):
    table = Iceberg(project, "r").append(RETRIEVALS).table
    spelt = json.loads(table.metadata.model_dump_json())
    spelt["schemas"][0]["fields"].append({"id": 99, "name": "extra", "type": "variant", "required": False})
    metadata = SimpleNamespace(model_dump_json=lambda: json.dumps(spelt))
    rest.table = SimpleNamespace(metadata=metadata, metadata_location=table.metadata_location)
    project.clicks(f"u0,i,{at(2)}")
    catalog = {"uri": f"http://127.0.0.1:{rest.server_port}", "token": SECRET}
    project.set(retrieved={"catalog": catalog, "table": "logs.r"}).run()
    assert project.daily() == {2: (1, 1)}
