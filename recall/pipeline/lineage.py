"""The logs that the pipeline reads and the tables that it writes, named as OpenLineage names them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from recall.core import storage
from recall.metrics.tables import TABLES
from recall.settings import Settings
from recall.settings.sources import SourceConfig
from recall.warehouse.database import reading
from recall.warehouse.tables import VIEWS


class Dataset(NamedTuple):
    """Neither part ever holds credentials."""

    namespace: str
    name: str


def inputs(settings: Settings) -> list[Dataset]:
    return sorted({each for source in settings.sources for each in _read_by(source)})


def outputs(settings: Settings) -> list[Dataset]:
    with reading(settings) as warehouse:
        url, schema = warehouse.connection.engine.url, warehouse.connection.dialect.default_schema_name
    return [_table(url, schema, name) for name in (*TABLES, *VIEWS)]


def _read_by(source: SourceConfig) -> list[Dataset]:
    return _queried(source) if source.spec.url else [_in_catalog(source) if source.spec.table else _files(source)]


def _in_catalog(source: SourceConfig) -> Dataset:
    """By the catalog's server, where that is beyond doubt: any other part of its URI may be a secret."""
    uri = str(source.spec.catalog_properties.get("uri"))
    server = re.fullmatch(r"\w[\w+]*://(?:[^/?@]*@)?([\w.-]+(?::\d+)?)(?:[/?][^@]*)?", uri)
    return Dataset(f"iceberg://{server[1]}" if server else "iceberg", str(source.spec.table))


def _files(source: SourceConfig) -> Dataset:
    """A folder of partitions is named by the folder, as the jobs that write it name it."""
    address = storage.locate(source.folder, source.spec.path)
    root = storage.ROOT.match(address)
    name = re.sub(r"/(\w+=)?(\{day|\*).*", "", f"/{address[root.end() :]}" if root else address)
    return Dataset(root[0].rstrip("/"), name.lstrip("/") or "/") if root else Dataset("file", name or "/")


def _queried(source: SourceConfig) -> list[Dataset]:
    """The tables in the query, or else the log's own name."""
    import sqlglot  # It is slow to import, and seldom needed.

    try:
        url = sa.make_url(str(source.spec.database))
    except (sa.exc.ArgumentError, ValueError):
        return []
    if (backend := url.get_backend_name()) == "sqlite":
        url = url.set(database=str(source.folder / str(url.database)))
    is_postgres, tables = backend.startswith("postgres"), []
    with suppress(sqlglot.errors.SqlglotError):
        query = sqlglot.parse_one(str(source.spec.query), dialect="postgres" if is_postgres else None)
        defined = {each.alias for each in query.find_all(sqlglot.exp.CTE)}
        tables = [each for each in query.find_all(sqlglot.exp.Table) if each.name and each.name not in defined]
    named = [(each.catalog, each.db or ("public" if is_postgres else None), each.name) for each in tables]
    return [
        _table(url.set(database=catalog or url.database), schema, name)
        for catalog, schema, name in named or [("", None, source.log)]
    ]


def _table(url: sa.URL, schema: str | None, name: str) -> Dataset:
    backend, port = url.get_backend_name(), url.port
    if backend == "sqlite":
        return Dataset(f"sqlite://{Path(str(url.database)).absolute()}", name)
    if backend.startswith("postgres"):
        backend, port = "postgres", port or 5432
    server = f"{backend}://{url.host or url.query.get('host') or 'localhost'}{f':{port}' if port else ''}"
    return Dataset(server, ".".join(filter(None, (url.database, schema, name))))
