"""The one reader of logs, on either engine. It profiles a file, and copies its events unless it is clean Parquet."""

from dataclasses import replace

import duckdb

from recall.core.errors import Unreachable, UnreadableFile, UsageError, first_line
from recall.core.fingerprint import fingerprint
from recall.core.limits import MAX_PROVIDERS, MAX_SLATE
from recall.core.queries import literal, query
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.formats import format_of, open_table
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.rejections import explain_rejection
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import Table, UnknownColumns
from recall.settings import SourceConfig
from recall.sources import Part, open_source
from recall.sources.profile import (
    CHANGED_WHILE_READ,
    READING_RULES,
    SLATE_TOO_LONG,
    TOO_MANY_PROVIDERS,
    Profile,
    Slice,
)
from recall.workspace import Workspace

# Each day's join scans a file that is read in place, so an undated file of many days is split up instead.
_MAX_DAYS_IN_PLACE = 3


def check_settings(db: DuckDB, source: SourceConfig) -> None:
    """Raises UsageError for what no file could make right."""
    names_used(source)
    try:
        db.run(f"select try_strptime('', {literal(source.spec.time_format or '%Y')})")
    except duckdb.Error as error:
        raise UsageError(f"The time_format of the log {source.log} is wrong. {first_line(error)}") from None


class Reader:
    def __init__(self, db: DuckDB, workspace: Workspace | None) -> None:
        """Without a workspace, files are profiled and nothing is written."""
        self.db, self.workspace = db, workspace
        self._unreachable: dict[SourceConfig, str] = {}

    def profile(self, source: SourceConfig, part: Part) -> Profile:
        profile = self._examine(source, part, may_stay=True)
        return profile if profile.in_place or profile.error else self._with_copies(source, profile)

    def parse(self, source: SourceConfig, part: Part) -> Profile:
        """Read a part once. If it has events, they are left in the table `parsed`."""
        return self._examine(source, part, may_stay=False)

    def _examine(self, source: SourceConfig, part: Part, *, may_stay: bool) -> Profile:
        check_settings(self.db, source)
        hashed_by = f"duckdb {duckdb.__version__}" if source.role.is_wide else ""
        unread = Profile(part.name, part.version, source.reader_hash, READING_RULES, hashed_by=hashed_by)
        if error := self._unreachable.get(source):
            return replace(unread, error=error)
        origin = open_source(source)
        try:
            with (
                faults_of_the_file(source),
                origin.fetch([part]) as [content],
                open_table(self.db, source, content) as table,
            ):
                profile = self._read(source, unread, table, format_of(source, content), may_stay)
        except UnknownColumns as fault:
            shown = _rejected_partition(unread, "first line")
            self._write(shown, query("extract/first_line"), row_number=fault.line.number, line=fault.line.text)
            return replace(unread, error=str(fault), rejected_partition=shown)
        except UnreadableFile as fault:
            # A database that is down would otherwise be waited for once for every date.
            self._unreachable |= {source: str(fault)} if isinstance(fault, Unreachable) else {}
            return replace(unread, error=str(fault))
        return profile if origin.is_current(part) else replace(unread, error=CHANGED_WHILE_READ)

    def _read(self, source: SourceConfig, unread: Profile, table: Table | None, kind: str, may_stay: bool) -> Profile:
        if table is None:
            return replace(unread, blank=kind != "jsonl" and not source.spec.header, absent=source.keep)
        roles, zone = Projection(self.db, source, table), literal(source.day_zone.key)
        own_timezone = bool(source.spec.timezone) if table.has_int96 else None
        unread = replace(unread, absent=roles.absent, unmatched=roles.unmatched, own_timezone=own_timezone)
        if may_stay and source.role.is_wide and kind == "parquet" and (rows := roles.in_place(table.sql)):
            profile = self._summarise(
                unread, query("extract/profile_in_place", rows=rows, day_zone=zone, **roles.cleanliness)
            )
            if profile and (source.spec.dated or len(profile.slices) <= _MAX_DAYS_IN_PLACE):
                return replace(profile, in_place=True)
        sql, parameters, longest_slate = roles.parsing()
        if longest_slate and (self.db.rows(longest_slate)[0][0] or 0) > MAX_SLATE:
            raise UnreadableFile(SLATE_TOO_LONG)
        self.db.table("parsed", sql, **parameters)
        profile = self._summarise(unread, query("extract/profile", day_zone=zone, **_hashes(source)))
        assert profile
        names = roles.column_names
        self.db.table("rejected", query("extract/rejected"), roles=list(names), columns=list(names.values()))
        if first := self.db.rows(query("extract/first_rejected")):
            [(count, last, row, problem, column, value)] = first
            said = explain_rejection(row, problem, column, value, source.spec.time_format)
            profile = replace(profile, rejected=count, first_rejected=said, cut_short=last == table.unended_line)
        return profile

    def _summarise(self, unread: Profile, sql: str) -> Profile | None:
        """None if the rows were taken as they lie and some turn out to need cleaning."""
        groups = self.db.rows(sql, max_providers=MAX_PROVIDERS)
        counts: dict[str, int] = {}
        slices, low_ranks = [], 0
        for outcome, day, row_count, low, events, pairs_digest, digest, providers, ranked, *rest in groups:
            counts[outcome] = counts.get(outcome, 0) + row_count
            if outcome == "event":
                low_ranks += low
                names = tuple(sorted(providers or ()))
                first_at, last_at, by_hour = rest
                hours: dict[str, dict[int, int]] = {}
                for provider, hour, count in sorted(by_hour):
                    own = hours.setdefault(provider, {})
                    own[hour] = own.get(hour, 0) + count
                slices.append(Slice(day, events, pairs_digest, digest, names, ranked, first_at, last_at, hours=hours))
        if "unclean" in counts:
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
            replace(piece, partition=f"events/{fingerprint(source.reader_hash, piece.day, piece.events, piece.digest)}")
            for piece in profile.slices
        )
        for piece in slices:
            self._write(str(piece.partition), query("extract/events"), log=source.log, day=piece.day)
        rejected = _rejected_partition(profile, "rows") if profile.rejected else None
        if rejected:
            self._write(rejected, "from rejected")
        self.db.run("drop table if exists parsed")
        return replace(profile, slices=slices, rejected_partition=rejected)

    def _write(self, partition: str, sql: str, **parameters: object) -> None:
        if self.workspace and not self.workspace.has(partition):
            with self.workspace.writing(partition) as draft:
                self.db.write(draft, sql, **parameters)


def _rejected_partition(file: Profile, holding: str) -> str:
    return f"rejected/{fingerprint(file.reader_hash, file.rules, file.name, file.version, holding)}"


def _hashes(source: SourceConfig) -> dict[str, str]:
    if source.role.is_wide:
        # The quick hash may change with DuckDB, which only costs reading a file that is still there.
        return {"pairs_hash": "0", "row_hash": "hash(user_id, item_id, happened_at, provider, rank)"}
    return {
        "pairs_hash": "stable_hash((user_id, item_id, happened_at))",
        "row_hash": "stable_hash((user_id, item_id, happened_at, attributed_to, created_on, title, attributes))",
    }
