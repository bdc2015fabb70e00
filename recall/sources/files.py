"""A log in files, local or at a URL."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from recall.core import storage
from recall.core.errors import StorageError
from recall.settings.log import path_on
from recall.sources.base import UNDATED, Content, Listing, Part, Source
from recall.sources.globbing import find_files


class FileSource(Source):
    """A part's name is its path as the settings spell it, so that a project can be moved."""

    has_versions = True

    def listing(self, dates: Sequence[date], attempt: str = "") -> dict[date, Listing]:
        config, spec = self.config, self.config.spec
        days = dates if spec.dated else [UNDATED]
        try:
            listed = find_files(config.folder, spec.path, days, spec.success_marker)
        except OSError as error:
            raise StorageError(f"Cannot list the log {config.log}: {error.filename}: {error.strerror}.") from None
        except StorageError as error:
            raise StorageError(f"Cannot list the log {config.log}. {error}") from None
        return {day: files for day, files in zip(days, listed, strict=True) if files.versions}

    def version_of(self, part: Part) -> str | None:
        return storage.signature(self._address(part))

    def size_of(self, part: Part) -> int:
        return int(part.version.partition("-")[0])

    @contextmanager
    def fetch(self, parts: Sequence[Part]) -> Iterator[list[Content]]:
        with storage.on_this_machine(list(map(self._address, parts))) as files:
            yield [Content(file, part.name) for file, part in zip(files, parts, strict=True)]

    def nothing_for(self, day: date) -> str:
        return f"The log {self.config.log} has no file at {path_on(self.config.spec.path, day)}."

    def _address(self, part: Part) -> str:
        return storage.locate(self.config.folder, part.name)
