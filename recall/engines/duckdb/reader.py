"""Reads log files in DuckDB: once to profile them, and again only if they are read where they lie."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path

import duckdb

from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.formats import open_json_lines, open_parquet, open_table
from recall.engines.duckdb.mapping import unmatched_columns
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.session import Duck, parquet_scan
from recall.engines.duckdb.table import Table
from recall.engines.duckdb.text import format_of
from recall.errors import Unreachable, UnreadableFile, UsageError, first_line
from recall.fingerprint import fingerprint
from recall.limits import MAX_PROVIDERS, MAX_SLATE
from recall.queries import literal, query
from recall.settings import SourceConfig
from recall.sources import Part, open_source
from recall.sources.profile import (
    CHANGED_WHILE_READ,
    READING_RULES,
    SLATE_TOO_LONG,
    TOO_MANY_PROVIDERS,
    Piece,
    Profile,
    Slice,
    explain_rejection,
    rejected_partition_of,
)
from recall.storage import locate, on_this_machine
from recall.workspace import Workspace

# Each day's join scans a file that is read in place, so an undated file of many days is split up instead.
_MAX_DAYS_IN_PLACE = 3
_FILES = "<files>"


class Reader:
    def __init__(self, duck: Duck, workspace: Workspace | None) -> None:
        """Without a workspace, files are profiled and nothing is written."""
        self.duck, self.workspace = duck, workspace
        self._unreachable: dict[SourceConfig, str] = {}

    def profile(self, source: SourceConfig, part: Part) -> Profile:
        path, signature, file_date = part
        self._check_time_format(source)
        hashed_by = f"duckdb {duckdb.__version__}" if source.role.is_wide else ""
        unread = Profile(path, signature, source.reading, READING_RULES, hashed_by=hashed_by)
        if error := self._unreachable.get(source):
            return replace(unread, error=error)
        try:
            with faults_of_the_file(source, duckdb.Error), self.table(source, path, file_date) as table:
                profile = self._read(source, unread, table)
        except UnreadableFile as fault:
            # A database that is down would otherwise be waited for once for every date.
            self._unreachable |= {source: str(fault)} if isinstance(fault, Unreachable) else {}
            return replace(unread, error=str(fault))
        if not open_source(source).is_current(part):
            return replace(unread, error=CHANGED_WHILE_READ)
        return profile if profile.tidy or not table else self._with_copies(source, profile)

    @contextmanager
    def table(self, source: SourceConfig, path: str, file_date: date) -> Iterator[Table | None]:
        if source.spec.query:
            with open_source(source).fetch([Part(path, "", file_date)]) as [content], content.file.open() as lines:
                yield open_json_lines(self.duck, lines)
        else:
            with open_table(self.duck, source, path) as table:
                yield table

    @contextmanager
    def events_in_place(self, pieces: Sequence[Piece]) -> Iterator[list[str]]:
        """Queries that together give the events of pieces that have no copy in the workspace."""
        tidy, others = ([piece for piece in pieces if piece.file.tidy is wanted] for wanted in (True, False))
        with on_this_machine([locate(piece.source.folder, piece.file.name) for piece in tidy]) as files:
            yield [*self._tidy_events(tidy, files), *([self._parsed_events(others)] if others else [])]

    def _tidy_events(self, pieces: Sequence[Piece], files: Sequence[Path]) -> Iterator[str]:
        """Files that are alike share one scan, since a day can have thousands."""
        alike: dict[tuple[SourceConfig, date, str, str], list[tuple[Slice, Path]]] = defaultdict(list)
        for piece, file in zip(pieces, files, strict=True):
            table = open_parquet(self.duck, file, piece.file.name)
            if not (rows := Projection(piece.source, table).in_place(_FILES)):
                raise UnreadableFile(f"{piece.file.name} has changed since it was profiled.")
            types = repr([(column.name, column.type) for column in table.columns])
            alike[piece.source, piece.slice.day, rows, types].append((piece.slice, file))
        for (*_, rows, _), members in alike.items():
            yield query(
                "extract/day_in_place",
                rows=parquet_scan(file for _, file in members).join(rows.rsplit(_FILES, 1)),
                first_at=str(min(piece.first_at for piece, _ in members)),
                last_at=str(max(piece.last_at for piece, _ in members)),
            )

    def _parsed_events(self, pieces: Sequence[Piece]) -> str:
        """Spark copies nothing, so these are files that it profiled before the engine was switched."""
        self.duck.table("lying_events", query("extract/copied", copies="no_events"))
        for source, file, piece, file_date in pieces:
            with faults_of_the_file(source, duckdb.Error), self.table(source, file.name, file_date) as table:
                if not table:
                    raise UnreadableFile(f"{file.name} has changed since it was profiled.")
                sql, parameters = Projection(source, table).parsing()
                bounds = {"first_at": str(piece.first_at), "last_at": str(piece.last_at)}
                self.duck.run(query("extract/day_parsed", parsed=sql, **bounds), **parameters)
        return "from lying_events"

    def _check_time_format(self, source: SourceConfig) -> None:
        try:
            self.duck.run(f"select try_strptime('', {literal(source.spec.time_format or '%Y')})")
        except duckdb.Error as error:
            raise UsageError(f"The time_format of the log {source.log} is wrong. {first_line(error)}") from None

    def _read(self, source: SourceConfig, unread: Profile, table: Table | None) -> Profile:
        kind = "jsonl" if source.spec.query else format_of(source, unread.name)
        if table is None:
            return replace(unread, blank=kind != "jsonl", absent=source.keep)
        roles, zone = Projection(source, table), literal(source.day_zone.key)
        unread = replace(unread, absent=roles.absent, unmatched=unmatched_columns(source, table))
        if source.role.is_wide and kind == "parquet" and (rows := roles.in_place(table.sql)):
            profile = self._summarise(
                unread, query("extract/profile_in_place", rows=rows, day_zone=zone, **roles.tidiness)
            )
            if profile and (source.spec.dated or len(profile.slices) <= _MAX_DAYS_IN_PLACE):
                return replace(profile, tidy=True)
        if (longest := roles.longest_slate()) and (self.duck.rows(longest)[0][0] or 0) > MAX_SLATE:
            raise UnreadableFile(SLATE_TOO_LONG)
        sql, parameters = roles.parsing()
        self.duck.table("parsed", sql, **parameters)
        profile = self._summarise(unread, query("extract/profile", day_zone=zone, **_hashes(source)))
        assert profile
        self.duck.table("rejected", query("extract/rejected"))
        if first := self.duck.rows(query("extract/first_rejected")):
            [(count, last, row, problem, value)] = first
            said = explain_rejection(row, problem, value, source.spec.time_format)
            profile = replace(profile, rejected=count, first_rejected=said, cut_short=last == table.unended_line)
        return profile

    def _summarise(self, unread: Profile, sql: str) -> Profile | None:
        """None if the rows were taken as they lie and some turn out to need cleaning."""
        groups = self.duck.rows(sql, max_providers=MAX_PROVIDERS)
        counts: dict[str, int] = {}
        slices, low_ranks = [], 0
        for outcome, day, row_count, low, events, pairs_digest, digest, providers, *rest in groups:
            counts[outcome] = counts.get(outcome, 0) + row_count
            if outcome == "event":
                low_ranks += low
                names = tuple(sorted(providers or ()))
                *rest, by_hour = rest
                hours: dict[str, dict[int, int]] = {}
                for provider, hour, count in sorted(by_hour):
                    own = hours.setdefault(provider, {})
                    own[hour] = own.get(hour, 0) + count
                slices.append(Slice(day, events, pairs_digest, digest, names, *rest, hours=hours))
        if "untidy" in counts:
            return None
        if any(len(piece.providers) > MAX_PROVIDERS for piece in slices):
            raise UnreadableFile(TOO_MANY_PROVIDERS)
        return replace(
            unread,
            rows=sum(counts.values()) - counts.get("left out", 0),
            anonymous=counts.get("anonymous", 0),
            low_ranks=low_ranks,
            days_seen=tuple(sorted({group[1] for group in groups if group[1]})),
            slices=tuple(slices),
        )

    def _with_copies(self, source: SourceConfig, profile: Profile) -> Profile:
        """Copies are named by their content, so a growing file only writes its new days."""
        slices = tuple(
            replace(piece, partition=f"events/{fingerprint(source.reading, piece.day, piece.events, piece.digest)}")
            for piece in profile.slices
        )
        for piece in slices:
            self._write(str(piece.partition), query("extract/events"), log=source.log, day=piece.day)
        if rejected := rejected_partition_of(profile):
            self._write(rejected, "from rejected")
        self.duck.run("drop table parsed; drop table if exists file_lines")
        return replace(profile, slices=slices, rejected_partition=rejected)

    def _write(self, partition: str, sql: str, **parameters: object) -> None:
        if self.workspace and not self.workspace.has(partition):
            with self.workspace.writing(partition) as draft:
                self.duck.write(draft, sql, **parameters)


def _hashes(source: SourceConfig) -> dict[str, str]:
    if source.role.is_wide:
        # The quick hash may change with DuckDB, which only costs reading a file that is still there.
        return {"pairs_hash": "0", "row_hash": "hash(user_id, item_id, happened_at, provider, rank)"}
    return {
        "pairs_hash": "stable_hash((user_id, item_id, happened_at))",
        "row_hash": "stable_hash((user_id, item_id, happened_at, attributed_to, created_on, title, attributes))",
    }
