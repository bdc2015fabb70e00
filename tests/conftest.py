import pytest
from hypothesis import settings

from support.postgres import Postgres
from support.project import Project

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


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
