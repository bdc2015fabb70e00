"""The one reader of logs, on either engine. It profiles files, and copies all events but the plain ones of Parquet.

Every file is flattened to a row for each item. A small log's rows are then all cleaned, and a big log's only if they
are irregular. To save time, small files are opened together and big text is streamed. Where that is Unsuitable, each
file is loaded by itself, which gives the same.
"""

import logging
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial

import duckdb

from recall.core.days import between, shift
from recall.core.errors import Unreachable, UnreadableFile, UsageError, first_line
from recall.core.fingerprint import fingerprint
from recall.core.queries import literal, query
from recall.engines.duckdb.copies import Copies
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.faults import FaultOfOurs, faults_of_the_file
from recall.engines.duckdb.formats import fetch_used, format_of, open_streamed, open_table
from recall.engines.duckdb.lookahead import Lookahead
from recall.engines.duckdb.profiles import cleaned_quarters, optional_names, summarise
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.proposals import for_rejected
from recall.engines.duckdb.rejections import explain_rejection
from recall.engines.duckdb.scanning import MAX_DAYS_A_FILE, LogScan
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import LogTable, UnknownColumns, WrongSetting
from recall.engines.duckdb.text import setting_for
from recall.engines.duckdb.together import open_together, sets_by_layout
from recall.settings import SourceConfig
from recall.settings.log import USUAL_TIME
from recall.sources import UNDATED, Content, Part, open_source
from recall.sources.base import ANSWER
from recall.sources.profile import CHANGED_WHILE_READ, READING_RULES, Profile
from recall.workspace import Workspace

logger = logging.getLogger(__name__)

_Read = Callable[[SourceConfig, Part, Content], Profile]
_FIRST_LINE = "select $row::bigint as row_number, 'header' as problem, null::text as column_name, $line[:1000] as value"
_MISSING = "is in the table's snapshot, but it or a file of its deletes is missing. Restore it, or repair the table."


def check_settings(db: DuckDB, source: SourceConfig) -> None:
    """Raises UsageError for what no file could make right."""
    names_used(source)
    try:
        db.rows(f"select try_strptime('', {literal(source.spec.time_format or '%Y')})")
    except duckdb.Error as error:
        raise UsageError(f"The time_format of the log {source.log} is wrong. {first_line(error)}") from None


class Reader:
    def __init__(self, db: DuckDB, workspace: Workspace | None, lookahead: Lookahead | None = None) -> None:
        """Without a workspace, files are profiled and nothing is written."""
        self.db, self.workspace, self.lookahead = db, workspace, lookahead
        self._unreachable: dict[SourceConfig, str] = {}
        self._found_in_others: dict[tuple[SourceConfig, str, int], bool] = {}

    def profiles(self, source: SourceConfig, parts: Sequence[Part]) -> list[Profile]:
        """Files with the same layout are read together. Each has the profile that it would have had alone."""
        check_settings(self.db, source)
        found: dict[Part, Profile] = {}
        with _if_suitable(source, parts), fetch_used(source, parts if parts[1:] else []) as contents:
            for places in sets_by_layout(source, contents):
                own = {parts[place]: contents[place] for place in places}
                found |= self._together(source, own) if len(own) > 1 else {}
                found |= {part: self.profile(source, part, own[part]) for part in own if part not in found}
        return [found.get(part) or self.profile(source, part) for part in parts]

    def profile(self, source: SourceConfig, part: Part, fetched: Content | None = None) -> Profile:
        profile = self._guarded(source, part, fetched, self._alone)
        self.db.run("drop table if exists parsed")
        return profile

    def parse(self, source: SourceConfig, part: Part) -> Profile:
        """Clean every row of a part, even of a big log. If it has events, they are left in the table `parsed`."""
        check_settings(self.db, source)
        return self._guarded(source, part, None, partial(self._loaded, cleans_all=True))

    def _together(self, source: SourceConfig, files: dict[Part, Content]) -> dict[Part, Profile]:
        """Without the files that must be read alone."""
        parts, contents, found = list(files), list(files.values()), dict[Part, Profile]()
        with _if_suitable(source, parts), open_together(self.db, source, contents) as table:
            read = zip(parts, self._read(source, parts, table), strict=True)
            found = {part: each for part, each in read if each.rows and open_source(source).is_current(part)}
        self.db.run("drop table if exists parsed")
        return found

    def _guarded(self, source: SourceConfig, part: Part, fetched: Content | None, read: _Read) -> Profile:
        """A fault of the file becomes its profile's error."""
        unread, origin = _unread(source, part), open_source(source)
        if error := self._unreachable.get(source):
            return replace(unread, error=error)
        try:
            with (
                faults_of_the_file(source),
                nullcontext([fetched]) if fetched else fetch_used(source, [part]) as [content],
            ):
                profile = read(source, part, content)
        except UnknownColumns as fault:
            shown = _rejected_partition(unread, "first line")
            self._write(shown, _FIRST_LINE, row=fault.line.number, line=fault.line.text)
            return replace(unread, error=str(fault), rejected_partition=shown)
        except WrongSetting as fault:
            needed = fault.setting
            differs = self._in_another_file(source, part, needed, lambda own: setting_for(own.file) != needed)
            fix = "The log's other files differ from it, so export it again." if differs else f"Set the log's {needed}."
            return replace(unread, error=f"{fault} {fix}")
        except UnreadableFile as fault:
            if part.data_file and not origin.version_of(part):
                return replace(unread, error=_MISSING)
            # A database that is down would otherwise be waited for once for every date.
            self._unreachable |= {source: str(fault)} if isinstance(fault, Unreachable) else {}
            return replace(unread, error=str(fault))
        return profile if origin.is_current(part) else replace(unread, error=CHANGED_WHILE_READ)

    def _in_another_file(self, source: SourceConfig, part: Part, what: str, test: Callable[[Content], bool]) -> bool:
        """Whether the test holds for the first or the last of the log's other files, within a week of it."""
        if (key := (source, what, part.date.toordinal() // 7)) not in self._found_in_others:
            origin, found = open_source(source), False
            days = [UNDATED] if part.date == UNDATED else between(shift(part.date, -7), shift(part.date, 7))
            others = [own for day, listed in origin.listing(days).items() for own in listed.parts(day) if own != part]
            for other in {*others[:1], *others[-1:]}:
                with suppress(UnreadableFile), faults_of_the_file(source), fetch_used(source, [other]) as [content]:
                    found |= test(content)
            self._found_in_others[key] = found
        return self._found_in_others[key]

    def _alone(self, source: SourceConfig, part: Part, content: Content) -> Profile:
        if source.role.is_big and format_of(source, content) not in ("parquet", ANSWER):
            with _if_suitable(source, [part]), open_streamed(self.db, source, content) as table:
                return self._read(source, [part], replace(table, file_date=part.date))[0]
        return self._loaded(source, part, content)

    def _loaded(self, source: SourceConfig, part: Part, content: Content, *, cleans_all: bool = False) -> Profile:
        with open_table(self.db, source, content) as table:
            if not table:
                is_blank = format_of(source, content) not in ("jsonl", ANSWER) and not source.spec.header
                return replace(_unread(source, part), blank=is_blank, absent=source.keep)
            return self._read(source, [part], replace(table, file_date=part.date), cleans_all=cleans_all)[0]

    def _read(
        self, source: SourceConfig, parts: Sequence[Part], table: LogTable, *, cleans_all: bool = False
    ) -> list[Profile]:
        """Of several files, one that must be read alone has no rows."""
        projection = Projection(self.db, source, table)
        unread = [_described(source, _unread(source, part), table, projection) for part in parts]
        if source.role.is_big and not cleans_all:
            lists = projection.text_lists(by_all_rows=False)
            in_place = source.role.is_wide and projection.is_quick_in_place and not lists
            profiles = self._scanned(source, unread, table, projection, lists, in_place=in_place)
        else:
            profiles = self._parsed(source, unread, projection)
        if any(each.rejected for each in profiles):
            profiles = self._with_rejections(source, profiles, table, projection)

        def has_times(other: Content) -> bool:
            with open_table(self.db, source, other, 1) as own:
                return bool(own and own.find(USUAL_TIME))

        if projection.assumes_its_date and self._in_another_file(source, parts[0], "time", has_times):
            raise UnreadableFile(f"has no column {USUAL_TIME!r}, which the log's other files have. Export it again.")
        return profiles

    def _scanned(
        self,
        source: SourceConfig,
        unread: Sequence[Profile],
        table: LogTable,
        projection: Projection,
        lists: set[str],
        *,
        in_place: bool,
    ) -> list[Profile]:
        """It starts over if the files turn out to hold slates as text, or too many days to stay in place."""
        with self.db.folder() as folder, closing(Copies(folder, source.event_columns)) as copies:
            written = copies if self.workspace else None
            scan = LogScan(self.db, source, projection, unread, written, self.lookahead, in_place=in_place)
            profiles = scan.profiles(lists, table.row_count)
            copies.close()
            may_be_slates = any(2 * count > profiles[number].rows for number, count in scan.irregular_rows.items())
            found = projection.text_lists(by_all_rows=True) if may_be_slates and not lists else lists
            days = max(len({piece.day for piece in each.slices}) for each in profiles)
            if found != lists or (in_place and days > MAX_DAYS_A_FILE and not source.spec.dated):
                return self._scanned(source, unread, table, projection, found, in_place=False)
            for number, piece in ((number, piece) for number, each in enumerate(profiles) for piece in each.slices):
                if piece.partition and self.workspace and not self.workspace.has(piece.partition):
                    with self.workspace.writing(piece.partition) as draft:
                        shutil.move(copies.path(number, piece.day), draft)
        return profiles

    def _parsed(self, source: SourceConfig, unread: Sequence[Profile], projection: Projection) -> list[Profile]:
        self.db.table("parsed", projection.parsing())
        profiles = summarise(self.db, source, unread, [cleaned_quarters(source)])
        events = query("extract/events", optional_columns=optional_names(source))
        for number, piece in ((number, piece) for number, each in enumerate(profiles) for piece in each.slices):
            self._write(str(piece.partition), events, log=source.log, day=piece.day, file_no=number)
        return profiles

    def _with_rejections(
        self, source: SourceConfig, profiles: list[Profile], table: LogTable, projection: Projection
    ) -> list[Profile]:
        names, found = projection.column_names, list(profiles)
        self.db.table("rejected", query("extract/rejected"), roles=list(names), columns=list(names.values()))
        for number, count, last, is_malformed, first in self.db.rows(query("extract/first_rejected")):
            profile, (row, problem, column, value) = profiles[number], first
            if profiles[1:] and (is_malformed or not profile.slices):
                found[number] = replace(profile, rows=0)
                continue
            said = explain_rejection(row, source.setting_of(problem), column, value, source.spec.time_format)
            # An expression would also apply to the rows that are events as they stand.
            said += for_rejected(self.db, source, table, problem, value) if value and not profile.slices else ""
            kept, is_cut = _rejected_partition(profile, "rows"), last == table.unended_line
            self._write(kept, "select * exclude (file_no) from rejected where file_no = $number", number=number)
            found[number] = replace(
                profile, rejected=count, first_rejected=said, cut_short=is_cut, rejected_partition=kept
            )
        return found

    def _write(self, partition: str, sql: str, **parameters: object) -> None:
        if self.workspace and not self.workspace.has(partition):
            with self.workspace.writing(partition) as draft:
                self.db.write(draft, sql, **parameters)


@contextmanager
def _if_suitable(source: SourceConfig, parts: Sequence[Part]) -> Iterator[None]:
    """If it fails, each file is loaded by itself, which says what is wrong. A fault of the machine ends the run."""
    try:
        with faults_of_the_file(source):
            yield
    except UnreadableFile as why:
        level = logging.WARNING if isinstance(why, FaultOfOurs) else logging.DEBUG
        logger.log(level, "Gave up the quick way to open %s%s: %s", parts[0].name, " and others" * bool(parts[1:]), why)


def _unread(source: SourceConfig, part: Part) -> Profile:
    hashed_by = f"duckdb {duckdb.__version__}" if source.role.is_big else ""
    return Profile(
        part.name, part.version, source.reader_hash, READING_RULES, hashed_by=hashed_by, data_file=part.data_file
    )


def _described(source: SourceConfig, unread: Profile, table: LogTable, projection: Projection) -> Profile:
    own_timezone = bool(source.spec.timezone) if table.has_int96 else None
    return replace(unread, absent=projection.absent, unmatched=projection.unmatched, own_timezone=own_timezone)


def _rejected_partition(file: Profile, holding: str) -> str:
    return f"rejected/{fingerprint(file.reader_hash, file.rules, file.name, file.version, holding)}"
