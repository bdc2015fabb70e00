"""The one place where log files are read: once to profile them, and again only if they are read where they lie."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

import duckdb

from recall.engines.duck import Duck
from recall.errors import RecallError, UnreadableFile, UsageError, first_line
from recall.fingerprint import fingerprint
from recall.logs.database import query_lines
from recall.logs.formats import format_of, open_json_lines, open_table
from recall.logs.listing import UNDATED, is_unchanged, locate
from recall.logs.profile import MAX_PROVIDERS, FileProfile, Slice, explain_rejection
from recall.logs.roles import Roles
from recall.queries import literal, query
from recall.settings import Source
from recall.workspace import Workspace

# Each day's join scans a file that is read in place, so an undated file of many days is split up instead.
_MAX_DAYS_IN_PLACE = 3


class Reader:
    def __init__(self, duck: Duck, folder: Path, workspace: Workspace | None) -> None:
        """Without a workspace, files are profiled and nothing is written."""
        self._duck, self._folder, self._workspace = duck, folder, workspace
        self._failed_queries: dict[Source, str] = {}
        duck.run(query("extract/macros"))

    def profile(self, source: Source, path: str, signature: str, file_date: date = UNDATED) -> FileProfile:
        self._check_time_format(source)
        unread = FileProfile(path, signature, source.reading)
        if error := self._failed_queries.get(source):
            return replace(unread, error=error)
        try:
            with _faults_of_the_file(source):
                profile, in_place = self._read(source, unread, file_date)
        except UnreadableFile as fault:
            # A database that is down would otherwise be waited for once for every date.
            self._failed_queries |= {source: str(fault)} if source.spec.query else {}
            return replace(unread, error=str(fault))
        if not source.spec.query and not is_unchanged(self._folder, path, signature):
            return replace(unread, error="changed while it was being read. The next run reads it again.")
        return profile if in_place else self._with_copies(source, profile)

    def events_in_place(self, source: Source, path: str, piece: Slice) -> str:
        """A query for one day's events in a Parquet file that has no copy in the workspace."""
        table = open_table(self._duck, source, locate(self._folder, path), path)
        rows = table and Roles(source, table).in_place()
        if not rows:
            raise UnreadableFile(f"{path} has changed since it was profiled.")
        return query("extract/day_in_place", rows=rows, first_at=str(piece.first_at), last_at=str(piece.last_at))

    def _check_time_format(self, source: Source) -> None:
        try:
            self._duck.run(f"select try_strptime('', {literal(source.spec.time_format or '%Y')})")
        except duckdb.Error as error:
            raise UsageError(f"The time_format of the log {source.log} is wrong. {first_line(error)}") from None

    def _read(self, source: Source, unread: FileProfile, file_date: date) -> tuple[FileProfile, bool]:
        file = locate(self._folder, unread.path)
        if source.spec.query:
            kind, table = "jsonl", open_json_lines(self._duck, query_lines(source, file_date))
        else:
            kind, table = format_of(source, file), open_table(self._duck, source, file, unread.path)
        if table is None:
            return replace(unread, blank=kind != "jsonl", absent=source.keep), True
        roles = Roles(source, table)
        unread = replace(unread, absent=roles.absent, unmatched=roles.unmatched)
        if source.role.is_wide and kind == "parquet" and (rows := roles.in_place()):
            profile = self._summarise(source, unread, f"({rows})")
            if profile and (source.spec.dated or len(profile.slices) <= _MAX_DAYS_IN_PLACE):
                return profile, True
        sql, parameters = roles.parsing()
        self._duck.table("parsed", sql, **parameters)
        profile = self._summarise(source, unread, "parsed")
        assert profile
        self._duck.table("rejected", query("extract/rejected"))
        if first := self._duck.rows(query("extract/first_rejected")):
            [(count, row, problem, value)] = first
            profile = replace(
                profile, rejected=count, first_rejected=explain_rejection(row, problem, value, source.spec.time_format)
            )
        return profile, False

    def _summarise(self, source: Source, unread: FileProfile, rows: str) -> FileProfile | None:
        """None if the rows were taken as they lie and some turn out to need cleaning."""
        if source.role.is_wide:
            # The quick hash may change with DuckDB, which only costs reading a file that is still there.
            pairs_hash, row_hash = "0", "hash(user_id, item_id, happened_at, provider, rank)"
        else:
            pairs_hash = "stable_hash((user_id, item_id, happened_at))"
            row_hash = "stable_hash((user_id, item_id, happened_at, attributed_to, created_on, title, attributes))"
        zone = literal(source.day_zone.key)
        groups = self._duck.rows(
            query("extract/profile", rows=rows, pairs_hash=pairs_hash, row_hash=row_hash, day_zone=zone),
            is_snapshot=source.role.is_snapshot,
            max_providers=MAX_PROVIDERS,
        )
        counts: dict[str, int] = {}
        slices, low_ranks = [], 0
        for outcome, day, row_count, low, events, pairs_digest, digest, providers, *rest in groups:
            counts[outcome] = counts.get(outcome, 0) + row_count
            if outcome == "event":
                low_ranks += low
                names = tuple(sorted(providers or ()))
                slices.append(Slice(day, events, pairs_digest, digest, names, *rest))
        if "untidy" in counts:
            return None
        if any(len(piece.providers) > MAX_PROVIDERS for piece in slices):
            raise UnreadableFile(f"has over {MAX_PROVIDERS} providers on one day. Check columns: {{provider: ...}}.")
        return replace(
            unread,
            rows=sum(counts.values()) - counts.get("left out", 0),
            anonymous=counts.get("anonymous", 0),
            low_ranks=low_ranks,
            days_seen=tuple(sorted({group[1] for group in groups if group[1]})),
            slices=tuple(slices),
        )

    def _with_copies(self, source: Source, profile: FileProfile) -> FileProfile:
        """Copies are named by their content, so a growing file only writes its new days."""
        slices = tuple(
            replace(piece, partition=f"events/{fingerprint(source.reading, piece.day, piece.events, piece.digest)}")
            for piece in profile.slices
        )
        for piece in slices:
            self._write(str(piece.partition), query("extract/events"), log=source.log, day=piece.day)
        rejected = None
        if profile.rejected:
            rejected = f"rejected/{fingerprint(source.reading, profile.path, profile.signature)}"
            self._write(rejected, "from rejected")
        self._duck.run("drop table parsed; drop table if exists file_lines")
        return replace(profile, slices=slices, rejected_partition=rejected)

    def _write(self, partition: str, sql: str, **parameters: object) -> None:
        if self._workspace and not self._workspace.has(partition):
            with self._workspace.writing(self._workspace.path(partition)) as draft:
                self._duck.write(draft, sql, **parameters)


@contextmanager
def _faults_of_the_file(source: Source) -> Iterator[None]:
    """Tell a fault of the file, which blocks its days, from a fault of the machine, which ends the run."""
    try:
        yield
    except UnicodeError:
        raise UnreadableFile(
            f"is not {source.spec.encoding} text. Set the log's encoding, such as cp1252 or utf-16."
        ) from None
    except (duckdb.OutOfMemoryException, duckdb.InterruptException):
        raise
    except (OSError, duckdb.Error, csv.Error) as error:
        if "No space left" in str(error):
            raise RecallError(f"The disk is full: {first_line(error)}") from None
        fix = "Check the log's where." if isinstance(error, duckdb.BinderException) else "Export it again."
        raise UnreadableFile(f"cannot be read ({first_line(error)}). {fix}") from None
