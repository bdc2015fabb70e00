"""The one reader of logs, on either engine. It profiles files, and copies the events of all but clean Parquet.

Reading a file in full cleans and judges every value, and defines the result. Two quick ways give the same where they
apply: small files that are alike are read together, and a big log's file that needs no cleaning is read in one scan.
Where one does not apply, it raises Irregular, and the file is read in full.
"""

import logging
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from dataclasses import replace

import duckdb

from recall.core.days import between, shift
from recall.core.errors import Unreachable, UnreadableFile, UsageError, first_line
from recall.core.fingerprint import fingerprint
from recall.core.limits import MAX_SLATE
from recall.core.queries import literal, query
from recall.engines.duckdb.alike import alike_sets, open_together
from recall.engines.duckdb.clean_scan import CleanScan
from recall.engines.duckdb.copies import Copies
from recall.engines.duckdb.expressions import names_used
from recall.engines.duckdb.faults import FaultOfOurs, faults_of_the_file
from recall.engines.duckdb.formats import format_of, open_table
from recall.engines.duckdb.lookahead import Lookahead
from recall.engines.duckdb.parquet import open_parquet
from recall.engines.duckdb.profiles import summarise
from recall.engines.duckdb.projection import Projection
from recall.engines.duckdb.proposals import for_rejected
from recall.engines.duckdb.rejections import explain_rejection
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.streaming import open_streamed
from recall.engines.duckdb.table import Irregular, Table, UnknownColumns, WrongSetting
from recall.engines.duckdb.text import setting_for
from recall.settings import SourceConfig
from recall.settings.log import USUAL_TIME
from recall.sources import UNDATED, Content, Part, open_source
from recall.sources.base import ANSWER
from recall.sources.profile import CHANGED_WHILE_READ, READING_RULES, SLATE_TOO_LONG, Profile
from recall.workspace import Workspace

logger = logging.getLogger(__name__)

_Read = Callable[[SourceConfig, Part, Content], Profile]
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
        """Files that are alike are read together. Each has the profile that it would have had alone."""
        check_settings(self.db, source)
        origin, found = open_source(source), dict[Part, Profile]()
        with _quick_way(source, parts), origin.fetch(parts if parts[1:] else []) as contents:
            for places in alike_sets(source, contents):
                own = {parts[place]: contents[place] for place in places}
                found |= self._together(source, own)
                found |= {part: self.profile(source, part, own[part]) for part in own if part not in found}
        return [found.get(part) or self.profile(source, part) for part in parts]

    def profile(self, source: SourceConfig, part: Part, fetched: Content | None = None) -> Profile:
        return self._guarded(source, part, fetched, self._read)

    def parse(self, source: SourceConfig, part: Part) -> Profile:
        """Read a part once. If it has events, they are left in the table `parsed`."""
        check_settings(self.db, source)
        return self._guarded(source, part, None, self._in_full)

    def _together(self, source: SourceConfig, files: dict[Part, Content]) -> dict[Part, Profile]:
        """Only the files in which nothing is wrong. The others must be read alone, which says what it is."""
        found: dict[Part, Profile] = {}
        for in_place in (True, False):
            parts = [part for part in files if part not in found]
            if len(parts) < 2 or (in_place and not _may_stay(source, files[parts[0]])):
                continue
            with _quick_way(source, parts), open_together(self.db, source, [files[part] for part in parts]) as table:
                projection = Projection(self.db, source, table)
                unread = [_described(source, _unread(source, part), table, projection) for part in parts]
                read = (self._in_place if in_place else self._parsed)(source, unread, table, projection)
                for number, profile in read.items():
                    if profile.rows and not profile.rejected and open_source(source).is_current(parts[number]):
                        found[parts[number]] = profile if in_place else self._with_copies(source, profile, number)
        self.db.run("drop table if exists parsed")
        return found

    def _guarded(self, source: SourceConfig, part: Part, fetched: Content | None, read: _Read) -> Profile:
        """A fault of the file becomes its profile's error."""
        unread, origin = _unread(source, part), open_source(source)
        if error := self._unreachable.get(source):
            return replace(unread, error=error)
        try:
            with faults_of_the_file(source), nullcontext([fetched]) if fetched else origin.fetch([part]) as [content]:
                profile = read(source, part, content)
        except UnknownColumns as fault:
            shown = _rejected_partition(unread, "first line")
            self._write(shown, query("extract/first_line"), row_number=fault.line.number, line=fault.line.text)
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
                with suppress(UnreadableFile), faults_of_the_file(source), origin.fetch([other]) as [content]:
                    found |= test(content)
            self._found_in_others[key] = found
        return self._found_in_others[key]

    def _read(self, source: SourceConfig, part: Part, content: Content) -> Profile:
        with _quick_way(source, [part]):
            if source.role.is_wide:
                return self._in_one_scan(source, _unread(source, part), content)
        profile = self._with_copies(source, self._in_full(source, part, content))
        self.db.run("drop table if exists parsed")
        return profile

    def _in_one_scan(self, source: SourceConfig, unread: Profile, content: Content) -> Profile:
        with ExitStack() as stack:
            if is_parquet := _may_stay(source, content):
                table = open_parquet(self.db, source, content)
            else:
                table = stack.enter_context(open_streamed(self.db, source, content))
            projection = Projection(self.db, source, table)
            unread = _described(source, unread, table, projection)
            if is_parquet and projection.is_quick_in_place:
                return self._in_place(source, [unread], table, projection)[0]
            copies = stack.enter_context(
                closing(Copies(stack.enter_context(self.db.folder()) if self.workspace else None))
            )
            profile = _with_names(
                source, CleanScan(self.db, source, [unread], projection, copies, self.lookahead).profiles(table)[0]
            )
            # A digest shows that a day's copy has the very events that the profile counts.
            if not all(each.volumes and each.volumes.digest == each.digest for each in profile.slices):
                raise Irregular("a copy differs from its profile")
            for piece in profile.slices:
                if self.workspace and not self.workspace.has(str(piece.partition)):
                    with self.workspace.writing(str(piece.partition)) as draft:
                        shutil.move(copies.finished(piece.day), draft)
            return profile

    def _in_full(self, source: SourceConfig, part: Part, content: Content) -> Profile:
        """Cleans and judges every value. It fills the tables `parsed` and, if any row is, `rejected`."""
        unread = _unread(source, part)
        with open_table(self.db, source, content) as table:
            if not table:
                is_blank = format_of(source, content) not in ("jsonl", ANSWER) and not source.spec.header
                return replace(unread, blank=is_blank, absent=source.keep)
            projection = Projection(self.db, source, table := replace(table, file_date=part.date))
            profile = self._parsed(source, [_described(source, unread, table, projection)], table, projection)[0]
            if profile.rejected:
                profile = self._with_rejections(source, profile, table, projection)

        def has_times(other: Content) -> bool:
            with open_table(self.db, source, other, 1) as own:
                return bool(own and own.find(USUAL_TIME))

        if projection.assumes_its_date and self._in_another_file(source, part, "time", has_times):
            raise UnreadableFile(f"has no column {USUAL_TIME!r}, which the log's other files have. Export it again.")
        return profile

    def _with_rejections(self, source: SourceConfig, profile: Profile, table: Table, projection: Projection) -> Profile:
        names = projection.column_names
        self.db.table("rejected", query("extract/rejected"), roles=list(names), columns=list(names.values()))
        [(count, last, row, problem, column, value)] = self.db.rows(query("extract/first_rejected"))
        said = explain_rejection(row, problem, column, value, source.spec.time_format)
        # An expression would also apply to the rows that are events as they stand.
        said += for_rejected(self.db, source, table, problem, value) if value and not profile.slices else ""
        return replace(profile, rejected=count, first_rejected=said, cut_short=last == table.unended_line)

    def _in_place(
        self, source: SourceConfig, unread: Sequence[Profile], table: Table, projection: Projection
    ) -> dict[int, Profile]:
        """By the number of each file that can be read as it lies."""
        if not projection.is_quick_in_place:
            raise Irregular("their times, or the columns of where, have to be converted")
        read = CleanScan(self.db, source, unread, projection, None, self.lookahead).profiles(table)
        return {number: replace(each, in_place=True) for number, each in read.items()}

    def _parsed(
        self, source: SourceConfig, unread: Sequence[Profile], table: Table, projection: Projection
    ) -> dict[int, Profile]:
        """By the number of each file. It fills the table `parsed`."""
        sql, parameters, longest_slate = projection.parsing()
        if longest_slate and (self.db.rows(longest_slate)[0][0] or 0) > MAX_SLATE:
            raise UnreadableFile(SLATE_TOO_LONG)
        self.db.table("parsed", sql, **parameters)
        zone = literal(source.day_zone.key)
        return summarise(self.db, unread, query("extract/profile", day_zone=zone, **_hashes(source)))

    def _with_copies(self, source: SourceConfig, profile: Profile, number: int = 0) -> Profile:
        profile = _with_names(source, profile)
        for piece in profile.slices:
            self._write(str(piece.partition), query("extract/events"), log=source.log, day=piece.day, file_no=number)
        rejected = _rejected_partition(profile, "rows") if profile.rejected else None
        if rejected:
            self._write(rejected, "from rejected")
        return replace(profile, rejected_partition=rejected)

    def _write(self, partition: str, sql: str, **parameters: object) -> None:
        if self.workspace and not self.workspace.has(partition):
            with self.workspace.writing(partition) as draft:
                self.db.write(draft, sql, **parameters)


@contextmanager
def _quick_way(source: SourceConfig, parts: Sequence[Part]) -> Iterator[None]:
    """If it fails, the files are read in full. A fault of the machine still ends the run."""
    try:
        with faults_of_the_file(source):
            yield
    except UnreadableFile as why:
        level = logging.WARNING if isinstance(why, FaultOfOurs) else logging.DEBUG
        logger.log(level, "Gave up the quick way to read %s%s: %s", parts[0].name, " and others" * bool(parts[1:]), why)


def _with_names(source: SourceConfig, profile: Profile) -> Profile:
    """Copies are named by their content, so a growing file only writes its new days."""
    slices = (
        replace(piece, partition=f"events/{fingerprint(source.reader_hash, piece.day, piece.events, piece.digest)}")
        for piece in profile.slices
    )
    return replace(profile, slices=tuple(slices))


def _may_stay(source: SourceConfig, content: Content) -> bool:
    return source.role.is_wide and format_of(source, content) == "parquet"


def _unread(source: SourceConfig, part: Part) -> Profile:
    hashed_by = f"duckdb {duckdb.__version__}" if source.role.is_wide else ""
    return Profile(
        part.name, part.version, source.reader_hash, READING_RULES, hashed_by=hashed_by, data_file=part.data_file
    )


def _described(source: SourceConfig, unread: Profile, table: Table, projection: Projection) -> Profile:
    own_timezone = bool(source.spec.timezone) if table.has_int96 else None
    return replace(unread, absent=projection.absent, unmatched=projection.unmatched, own_timezone=own_timezone)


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
