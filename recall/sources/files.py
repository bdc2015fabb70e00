"""A log in files, local or at a URL: those that a path matches, or those of a table's snapshot."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import partial
from pathlib import Path

from recall.core import storage
from recall.core.errors import StorageError, UnreadableFile
from recall.core.temporary import temporary_folder
from recall.settings import SourceConfig
from recall.settings.log import path_on, s3_options
from recall.sources.base import UNDATED, Content, Listing, Part, Source, UnusedChunks
from recall.sources.globbing import find_files
from recall.sources.tables.listing import Snapshots, list_table


class FileSource(Source):
    """A part's name is its path as the settings spell it, so that a project can be moved."""

    has_versions = True

    def __init__(self, config: SourceConfig, snapshots: Snapshots | None = None) -> None:
        super().__init__(config)
        self._snapshots = {} if snapshots is None else snapshots
        self._options = s3_options(config.spec.catalog_properties)

    def listing(self, dates: Sequence[date], attempt: str = "") -> dict[date, Listing]:
        config, spec = self.config, self.config.spec
        days = dates if spec.dated else [UNDATED]
        try:
            if table := list_table(config, self._snapshots):
                return {UNDATED: table}
            listed = find_files(config.folder, spec.path, days, spec.success_marker)
        except OSError as error:
            raise StorageError(f"Cannot list the log {config.log}: {error.filename}: {error.strerror}.") from None
        except StorageError as error:
            raise StorageError(f"Cannot list the log {config.log}. {error}") from None
        return {day: files for day, files in zip(days, listed, strict=True) if files.versions}

    def version_of(self, part: Part) -> str | None:
        if not part.data_file:
            return storage.signature(self._address(part.name), self._options)
        # A table's files never change, and outlast their snapshot until they are vacuumed.
        is_there = all(storage.signature(self._address(name), self._options) for name in _files_of(part))
        return part.version if is_there else None

    def size_of(self, part: Part) -> int:
        return int(part.version.partition("-")[0])

    @contextmanager
    def fetch(self, parts: Sequence[Part], unused: UnusedChunks | None = None) -> Iterator[list[Content]]:
        if refusals := [part.data_file.refusal for part in parts if part.data_file and part.data_file.refusal]:
            raise UnreadableFile(refusals[0])
        names = list(dict.fromkeys(name for part in parts for name in _files_of(part)))
        download = partial(self._download, {self._address(part.name): part for part in parts}, unused)
        with storage.on_this_machine(list(map(self._address, names)), download) as found, ExitStack() as stack:
            files = dict(zip(names, found, strict=True))
            yield [_content(part, files, stack) for part in parts]

    def nothing_for(self, day: date) -> str:
        return f"The log {self.config.log} has no file at {path_on(self.config.spec.path, day)}."

    def _download(self, parts: dict[str, Part], unused: UnusedChunks | None, url: str, file: Path) -> None:
        from recall.sources.parquet_ranges import download_without  # An idle run never imports Arrow.

        if unused and (part := parts.get(url)) and self.size_of(part):
            download_without(url, file, self._options, self.size_of(part), partial(unused, part))
        else:
            storage.download(url, file, self._options)

    def _address(self, name: str) -> str:
        return storage.locate(self.config.folder, name)


def _files_of(part: Part) -> list[str]:
    deletes = part.data_file.deletes if part.data_file else ()
    return [part.name, *(each.file for each in deletes if each.file)]


def _content(part: Part, files: dict[str, Path], stack: ExitStack) -> Content:
    if not part.data_file:
        return Content(files[part.name], part.name)
    deleted = None
    if part.data_file.deletes:
        from recall.sources.tables.deletes import write_positions  # An idle run never imports Arrow.

        deleted = Path(stack.enter_context(temporary_folder()), "deleted.parquet")
        write_positions(part.data_file.deletes, files, deleted)
    # It has no name, since the table and not its folders says what its columns are.
    return Content(files[part.name], "", "parquet", data_file=part.data_file, deleted=deleted)
