"""Asks an Iceberg catalog for a table. It changes nothing there, and keeps the catalog's secrets out of messages."""

import errno
import gzip
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote, unquote

import sqlalchemy as sa
from pyiceberg.catalog import AVAILABLE_CATALOGS, Catalog, CatalogType, infer_catalog_type, load_catalog
from pyiceberg.catalog.rest import RestCatalog
from pyiceberg.catalog.sql import IcebergTables, SqlCatalog
from pyiceberg.exceptions import NoSuchNamespaceError, NoSuchTableError, NotInstalledError
from pyiceberg.io import FileIO, InputFile
from pyiceberg.table.metadata import TableMetadata

from recall.core import storage
from recall.core.errors import RecallError, StorageError, UsageError, first_line
from recall.settings.log import LogSettings, s3_options
from recall.sources.database import for_reading
from recall.sources.tables.snapshot import RefusedTable, as_path

_FOLDER = "recall.folder"
_NO_SECRET = re.compile(r"type|name|warehouse|py-catalog-impl|.*region")
_ADDRESS = re.compile(r"(.*[.-])?(uri|url|endpoint)")


class StorageIO(FileIO):
    """Reads a table's metadata as its data is read. PyArrow's client would ask AWS where any bucket is."""

    def new_input(self, location: str) -> InputFile:
        address = storage.locate(Path(self.properties[_FOLDER]), as_path(location))
        if (content := storage.read(address, s3_options(self.properties))) is None:
            raise FileNotFoundError(errno.ENOENT, "No such file", address)
        return _Bytes(location, _without_variants(content) if location.endswith(".json") else content)

    def new_output(self, location: str) -> NoReturn:
        raise NotImplementedError("Tables are only read.")

    def delete(self, location: object) -> NoReturn:
        raise NotImplementedError("Tables are only read.")


def _without_variants(metadata: bytes) -> bytes:
    """pyiceberg refuses a schema that has the type variant. As `unknown`, such a column has its files' own type."""
    if metadata.startswith(b"\x1f\x8b"):
        return gzip.compress(_without_variants(gzip.decompress(metadata)), 1)
    return re.sub(rb'("(?:type|element|value)"\s*:\s*)"variant"', rb'\1"unknown"', metadata)


class _Bytes(InputFile):
    def __init__(self, location: str, content: bytes) -> None:
        super().__init__(location)
        self._content = content

    def __len__(self) -> int:
        return len(self._content)

    def exists(self) -> bool:
        return True

    def open(self, seekable: bool = True) -> Any:
        return io.BytesIO(self._content)


def properties_for(folder: Path, spec: LogSettings) -> dict[str, Any]:
    own = {"py-io-impl": f"{__name__}.{StorageIO.__name__}", _FOLDER: str(folder)}
    return spec.catalog_properties | own | {"init_catalog_tables": "false", "schema_version": "v0", "echo": "false"}


def load_metadata(folder: Path, spec: LogSettings) -> TableMetadata:
    properties, table = properties_for(folder, spec), str(spec.table)
    name = properties.pop("name", None)
    with _open(folder, name or "default", properties) as catalog:
        if isinstance(catalog, SqlCatalog) and not name:
            catalog.name = _name_with(catalog, table)
        if isinstance(catalog, RestCatalog):  # Its metadata comes in the answer, and not from a file.
            catalog._session.hooks["response"].append(
                lambda answer, **_: setattr(answer, "_content", _without_variants(answer.content))
            )
        try:
            return catalog.load_table(table).metadata
        except (NoSuchTableError, NoSuchNamespaceError):
            raise RefusedTable("is not in its catalog. Check the log's catalog and table.") from None


def _open(folder: Path, name: str, properties: dict[str, Any]) -> Catalog:
    """`load_catalog` would add whatever ~/.pyiceberg.yaml and the environment have for a catalog of this name."""
    if "py-catalog-impl" in properties:
        return load_catalog(name, **properties)
    kind = CatalogType(properties["type"].lower()) if "type" in properties else infer_catalog_type(name, properties)
    assert kind
    if kind is CatalogType.SQL and "uri" in properties:
        properties["uri"] = for_reading(sa.make_url(properties["uri"].strip()), folder).render_as_string(
            hide_password=False
        )
    return AVAILABLE_CATALOGS[kind](name, properties)


def _name_with(catalog: SqlCatalog, table: str) -> str:
    """One database can hold several catalogs, each under the name that its writers gave it."""
    namespace, _, own = table.rpartition(".")
    having = sa.select(IcebergTables.catalog_name).filter_by(table_namespace=namespace, table_name=own)
    with catalog.engine.connect() as connection:
        names = sorted(connection.scalars(having))
    if names[1:]:
        raise RefusedTable(f"is in the catalogs {' and '.join(names)}. Add the right one's name to the log's catalog.")
    return names[0] if names else catalog.name


@contextmanager
def explained_failures(spec: LogSettings) -> Iterator[None]:
    try:
        yield
    except (RefusedTable, UsageError):
        raise
    except (NotInstalledError, ImportError, sa.exc.NoSuchModuleError) as error:
        raise UsageError(f"The catalog of {spec.path} lacks a package: {_without_secrets(error, spec)}.") from None
    except Exception as error:  # Each kind of catalog has exceptions of its own.
        said = _without_secrets(getattr(error, "orig", None) or error, spec)
        where = f"the Iceberg table {spec.table or spec.path}"
        raise StorageError(f"{said}." if isinstance(error, RecallError) else f"Cannot read {where}: {said}.") from None


def _without_secrets(error: BaseException, spec: LogSettings) -> str:
    said = str(error)
    # A library may quote a part of a value, as when an @ in a password makes it look like a host.
    pieces = {
        each for secret in _secrets(spec.catalog_properties) for each in (secret, *re.split(r"[\s:@/?#&=;]", secret))
    }
    spellings = {spelt for each in pieces if each for spelt in (each, unquote(each), quote(each, safe=""))}
    for secret in sorted(spellings, key=len, reverse=True):
        said = re.sub(re.escape(secret) if len(secret) > 5 else rf"\b{re.escape(secret)}\b", "***", said, flags=re.I)
    return first_line(Exception(said or type(error).__name__)).rstrip(".")


def _secrets(properties: dict[str, Any]) -> Iterator[str]:
    """Every value is one, unless its key shows otherwise. Of an address, the host and the path are none."""
    for key, value in properties.items():
        if isinstance(value, dict):
            yield from _secrets(value)
        elif _ADDRESS.fullmatch(key) and "://" in str(value):
            # Where the host was forgotten, the password stands in the place of a port.
            for place in (r"://(.*)@", r"[?;](.*)", r"://[^@:/]*:(?!\d+(?:[/?]|$))([^@]*)$"):
                yield from re.findall(place, str(value))
        elif not _NO_SECRET.fullmatch(key):
            yield str(value)
