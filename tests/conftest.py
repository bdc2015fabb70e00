import os
import shutil

import pytest
import s3fs
from hypothesis import settings
from playwright.sync_api import sync_playwright

from support.boards import simulated_board
from support.browsers import Chromium, Firefox
from support.databases import PostgresLogs, TrinoLogs
from support.postgres import TOOLS, Postgres
from support.project import Project, lacking
from support.s3 import S3, find_minio
from support.trino import TRINO_HOME, Trino

if (TOOLS / "java").exists():
    os.environ.setdefault("JAVA_HOME", str(TOOLS / "java/lib/jvm"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SERVICES = {"postgres", "s3", "s3_server", "browser", "firefox", "reader", "spark", "trino", "database"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`make test-quick` leaves out the tests that are marked as slow, and those that need a service."""
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        if SERVICES & {*item.fixturenames, *(each for each in parameters if isinstance(each, str))}:
            item.add_marker("service")
        if "trino" in {*item.fixturenames, *(each for each in parameters if isinstance(each, str))}:
            item.add_marker("trino")


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def trino(tmp_path_factory):
    if not TRINO_HOME.exists():
        lacking("Trino")
    server = Trino(tmp_path_factory.mktemp("trino"))
    yield server
    server.stop()


@pytest.fixture(params=["postgres", "trino"])
def database(request):
    """An empty schema for logs, in each database that can run the join."""
    return (PostgresLogs if request.param == "postgres" else TrinoLogs)(request.getfixturevalue(request.param))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "project")


@pytest.fixture(params=["sqlite", "postgres"])
def warehouse_url(request):
    return request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None


@pytest.fixture
def on_both(tmp_path, warehouse_url):
    """A project on each warehouse in turn."""
    return Project(tmp_path / "project", warehouse_url)


@pytest.fixture(scope="session")
def demo(tmp_path_factory, postgres):
    """The demo's world at full size, in Postgres. Tests that use it belong to the xdist group `demo`, and only read."""
    return simulated_board(tmp_path_factory.mktemp("demo"), postgres.new_database())


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    if not find_minio():
        lacking("MinIO")
    server = S3(tmp_path_factory.mktemp("s3"))
    yield server
    server.stop()


@pytest.fixture
def s3(s3_server, monkeypatch):
    """The server, with the environment pointing at it."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name, value in s3_server.environment.items():
        monkeypatch.setenv(name, value)
    s3fs.S3FileSystem.clear_instance_cache()
    return s3_server


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        lacking("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def chromium(browser):
    """Any console message, dialog or request fails the test."""
    reader = Chromium(browser, has_touch=True)
    yield reader
    reader.page.close()
    assert reader.trouble == []


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    reader = Firefox(tmp_path_factory.mktemp("downloads"))
    yield reader
    reader.driver.quit()


@pytest.fixture(params=["chromium", "firefox"])
def reader(request):
    return request.getfixturevalue(request.param)
