"""Logs as the pipeline sees them: named, with every default resolved."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from recall.core.fingerprint import fingerprint
from recall.settings.log import NULL_VALUES, Columns, LogSettings

EVENT_COLUMNS = ("user_id", "item_id", "happened_at", "provider", "rank")


class Role(StrEnum):
    RELEVANT = "relevant"
    RETRIEVED = "retrieved"
    STAGE = "stage"
    DROPS = "drops"
    SIGNAL = "signal"
    USERS = "users"
    ITEMS = "items"
    ASSIGNMENTS = "assignments"
    USER_LINKS = "user_links"
    ITEM_LINKS = "item_links"

    @property
    def is_wide(self) -> bool:
        """Wide logs are thousands of times the size of the matches, so no copy of them outlives their files."""
        return self in (Role.RETRIEVED, Role.STAGE, Role.DROPS)

    @property
    def is_big(self) -> bool:
        """Such logs are read in one scan, which cleans only their irregular rows."""
        return self.is_wide or self.is_links

    @property
    def is_optional(self) -> bool:
        """Whether recall at stage `retrieved` can be published without such a log."""
        return self in (Role.STAGE, Role.DROPS, Role.SIGNAL)

    @property
    def is_snapshot(self) -> bool:
        return self in (Role.USERS, Role.ITEMS) or self.is_links

    @property
    def is_links(self) -> bool:
        return self in (Role.USER_LINKS, Role.ITEM_LINKS)

    @property
    def columns(self) -> tuple[str, ...]:
        """The roles of `Columns` that are read from such a log."""
        event = ("user", "item", "time")
        return {
            Role.RELEVANT: (*event, "attributed_to"),
            Role.RETRIEVED: (*event, "provider", "rank"),
            Role.DROPS: (*event, "provider"),
            Role.USERS: ("user",),
            Role.USER_LINKS: ("user",),
            Role.ITEM_LINKS: ("item",),
            Role.ASSIGNMENTS: ("user", "time", "experiment", "variant"),
            Role.ITEMS: ("item", "created_at", "title"),
        }.get(self, event)

    @property
    def optional_columns(self) -> tuple[str, ...]:
        """The roles of `Columns` that are read only if they are set: as text, with one value to a row of the log."""
        if self.is_links:
            return ("alias",)
        return {Role.RETRIEVED: ("request",), Role.RELEVANT: ("value",), Role.SIGNAL: ("value",)}.get(self, ())


def source_id(log: str, role: Role, path: str, twins_before: int = 0) -> str:
    return fingerprint(log, role.value, path, twins_before)


@dataclass(frozen=True, eq=False)
class SourceConfig:
    """One member of a log's list."""

    id: str
    log: str
    role: Role
    spec: LogSettings
    columns: Columns
    day_zone: ZoneInfo
    needs_created_at: bool
    folder: Path
    """Where its relative paths start."""
    needs_requests: bool = False

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.spec.timezone) if self.spec.timezone else self.day_zone

    @property
    def keep(self) -> tuple[str, ...]:
        return self.spec.keep if self.role in (Role.RELEVANT, Role.USERS, Role.ITEMS) else ()

    @cached_property
    def optional_columns(self) -> tuple[str, ...]:
        roles = (role for role in self.role.optional_columns if role != "request" or self.needs_requests)
        return tuple(role for role in roles if getattr(self.columns, role))

    @property
    def column_roles(self) -> tuple[str, ...]:
        """All the roles of `Columns` that it reads."""
        return (*self.role.columns, *self.optional_columns)

    def setting_of(self, role: str) -> str:
        """In a log of drops, the reason stands where the provider does."""
        return "reason" if (role, self.role) == ("provider", Role.DROPS) else role

    def may_lack(self, role: str) -> bool:
        """Whether a file without this optional column is still read."""
        return role == "request" and role not in self.columns.model_fields_set

    @property
    def event_columns(self) -> list[str]:
        return [*EVENT_COLUMNS, *self.optional_columns]

    @cached_property
    def events_hash(self) -> str:
        """Changes whenever the same file would give other events."""
        spec = self.spec
        columns = [getattr(self.columns, role) for role in self.column_roles]
        # These count only when they are set, so that what was stored before they existed is still found.
        newer = [
            ("compression", spec.compression, None),
            ("header", list(spec.header), []),
            ("null_values", sorted(set(spec.null_values)), sorted(NULL_VALUES)),
        ]
        return fingerprint(
            self.log,
            self.role.value,
            [column.casefold() if isinstance(column, str) else [column.sql] for column in columns],
            sorted(self.keep),
            [spec.format, spec.provider, spec.where, spec.time_format, spec.encoding, spec.item_separator],
            [spec.database, spec.query, spec.first_rank, self.zone.key, self.day_zone.key],
            *([name, value] for name, value, default in newer if value != default),
        )

    @cached_property
    def reader_hash(self) -> str:
        """Changes whenever a file must be read again: it could give other events, or be refused."""
        return fingerprint(self.events_hash, self.needs_created_at)


@dataclass(frozen=True, eq=False)
class Log:
    name: str
    role: Role
    sources: tuple[SourceConfig, ...]

    @cached_property
    def has_values(self) -> bool:
        return any("value" in source.optional_columns for source in self.sources)
