"""The settings of one recommender. A field's docstring is its entry in the reference and the schema."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    BeforeValidator,
    ByteSize,
    Field,
    PlainValidator,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from recall.core.days import shift
from recall.core.names import ACTIVITY_DIMENSIONS, ALL, BUILT_IN_DIMENSIONS, RETRIEVED
from recall.core.storage import is_url
from recall.settings.experiment import Experiment
from recall.settings.fields import (
    Day,
    DayCount,
    LoggedName,
    LoggedNames,
    Name,
    Names,
    Section,
    Zone,
    beside_settings,
    location,
    suggestion,
)
from recall.settings.log import Columns, Logs
from recall.settings.sections import (
    AirflowConnection,
    Alerts,
    Aliases,
    Attributes,
    Expectation,
    OnSpark,
    Population,
    Release,
    Requests,
    Schedule,
    Signal,
    Spark,
)
from recall.settings.sources import Log, Role, SourceConfig, source_id


def _folder_or_url(value: object, info: ValidationInfo) -> Path | str:
    if not isinstance(value, str | Path) or not str(value).strip():
        raise ValueError("expected a folder, or a URL such as s3://bucket/recall")
    place = location(str(value))
    return place.rstrip("/") if is_url(place) else beside_settings(Path(place), info)


def _spark_by_name(value: object) -> object:
    if isinstance(value, str) and value not in ("duckdb", "spark"):
        raise ValueError(f"{value!r} is not an engine. {suggestion(value, ['duckdb', 'spark'])}")
    return {} if value == "spark" else value


Engine = Annotated[Literal["duckdb"] | OnSpark, BeforeValidator(_spark_by_name, Literal["duckdb", "spark"] | OnSpark)]


class Settings(Section):
    name: Name
    """the `recommender` column of every table, and the end of its DAGs' ids"""
    start: Day
    """the first day that the logs cover"""
    end: Day | None = None
    """for finished history, the last day that they cover in full"""
    timezone: Zone = "UTC"
    """the zone of days"""
    lookback_days: DayCount = 7
    """a retrieval can cover a match on its own day, or up to this many days later"""
    repeat_days: DayCount = 7
    """a relevant event this soon after another is no new match"""
    min_lead_seconds: Annotated[float, Field(ge=0, le=366 * 86_400)] | None = None
    """how long before a match a retrieval must be. Default: strictly earlier"""
    workspace: Annotated[Path | str, PlainValidator(_folder_or_url, str)] = Field(".recall", validate_default=True)
    """a folder or URL for the pipeline's own data. [Back it up](operations.md#the-workspace)"""
    warehouse: SecretStr | AirflowConnection | None = None
    """`postgresql://...`, `sqlite:///file` or an Airflow `{connection: ID}`. Default: SQLite in a local workspace"""
    engine: Engine = "duckdb"
    """what reads the big logs: `duckdb`, `spark` or [`{spark: {master: ..., conf: ...}}`](scale.md#spark)"""
    memory_limit: Annotated[ByteSize, Field(ge=200_000_000)] = ByteSize(1_000_000_000)
    """DuckDB's memory, beyond which it spills to disk; also that of a local Spark"""
    settle_hours: Annotated[float, Field(ge=0, le=720)] = 3
    """how long after midnight a day is over"""
    restate_days: Annotated[int, Field(ge=0, le=36_600)] | None = None
    """how far back `run` reads files that have changed. Default: without limit"""
    dataset_retention_days: Annotated[int, Field(ge=1, le=36_600)] | None = None
    """how many days keep their [rows with user ids](operations.md#retention). Default: all"""
    max_rejected: Annotated[float, Field(ge=0, le=1)] = 0.01
    """the share of rejected rows above which files are refused"""
    columns: Columns = Columns()
    """[column names](#columns) for every log"""
    relevant: Annotated[dict[Name, Logs], Field(min_length=1)]
    """by name, the logs of events that make a match"""
    retrieved: Logs
    """the log of what providers retrieved"""
    providers: LoggedNames = ()
    """providers that get rows even when they log nothing"""
    rank_cutoffs: tuple[Annotated[int, Field(ge=1, le=10**9)], ...] = (1, 5, 10, 20, 50, 100)
    """the points of the rank curve"""
    stages: dict[Name, Logs] = Field(default_factory=dict)
    """by name and in order, the logs of the stages after `retrieved`"""
    drops: dict[Name, Logs] = Field(default_factory=dict)
    """by stage, the logs of [what it dropped, and why](diagnosis.md#the-rule-that-dropped-a-match)"""
    signals: dict[Name, Signal] = Field(default_factory=dict)
    """by name, each delayed signal's `maturity_days` and `log`"""
    attributes: Attributes = Attributes()
    """the logs `users` and `items`, with one row for each id and no time"""
    aliases: Aliases = Aliases()
    """the logs `users` and `items`, of [links between ids](large-sites.md#several-ids-for-one-user-or-item)"""
    population: Population | None = None
    """`served` or `{where: ...}`, if retrievals are logged for [a sample of users](large-sites.md#a-sample-of-users)"""
    requests: Requests | None = None
    """`{horizon_minutes: 60}` also measures [recall for each request](large-sites.md#recall-for-each-request)"""
    segments: Names = ()
    """the dimensions to split recall by: kept columns, and [those that are built in](definitions.md#attributes)"""
    expectations: tuple[Expectation, ...] = ()
    """[your own suites](#your-own-expectations)"""
    assignments: Logs | None = None
    """the log of users' variants"""
    experiments: dict[LoggedName, Experiment] = Field(default_factory=dict)
    """by name, the [A/B tests](#experiments)"""
    releases: tuple[Release, ...] = ()
    """[what went live](decisions.md#what-did-a-release-do), each with `day`, `name` and an optional `provider`"""
    alerts: Alerts = Alerts()
    """[channels and thresholds](#alerts)"""
    airflow: Schedule = Schedule()
    """[retries and waiting](#airflow)"""

    _file: Path

    def model_post_init(self, context: dict[str, Path] | None) -> None:
        self._file = (context or {}).get("file", Path("recall.yaml").absolute())

    @property
    def file(self) -> Path:
        return self._file

    @property
    def folder(self) -> Path:
        """Where relative paths start."""
        return self._file.parent

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def spark(self) -> Spark | None:
        return None if self.engine == "duckdb" else self.engine.spark

    @property
    def first_reported_day(self) -> date:
        return shift(self.start, self.lookback_days)

    @property
    def lead_microseconds(self) -> int:
        """How much earlier than the match a row must be. Times are whole microseconds, so 1 is "strictly earlier"."""
        return 1 if self.min_lead_seconds is None else round(self.min_lead_seconds * 1_000_000)

    @cached_property
    def maturity_days(self) -> dict[str, int]:
        """By signal, `(all)` first."""
        return {ALL: 0} | {name: signal.maturity_days for name, signal in self.signals.items()}

    def maturity_of_log(self, log: str) -> int:
        """0 for a log that is no signal's."""
        return next((self.maturity_days[name] for name, each in self.signal_logs.items() if each.name == log), 0)

    @cached_property
    def relevant_logs(self) -> tuple[Log, ...]:
        taken = {RETRIEVED, *self.stages}
        return tuple(
            self._log(f"relevant.{name}" if name in taken else name, Role.RELEVANT, members)
            for name, members in self.relevant.items()
        )

    @cached_property
    def stage_logs(self) -> dict[str, Log]:
        """Every stage in order, `retrieved` first."""
        later = {name: self._log(name, Role.STAGE, members) for name, members in self.stages.items()}
        return {RETRIEVED: self._log(RETRIEVED, Role.RETRIEVED, self.retrieved), **later}

    @cached_property
    def drop_logs(self) -> dict[str, Log]:
        return {stage: self._log(f"drops.{stage}", Role.DROPS, members) for stage, members in self.drops.items()}

    @cached_property
    def wide_logs(self) -> dict[str, Log]:
        """By their names."""
        return {log.name: log for log in (*self.stage_logs.values(), *self.drop_logs.values())}

    @cached_property
    def valued_signals(self) -> list[str]:
        """Those whose logs have a value. For `(all)`, those are the relevant logs."""
        logs = [*((ALL, log) for log in self.relevant_logs), *self.signal_logs.items()]
        return list(dict.fromkeys(name for name, log in logs if log.has_values))

    @cached_property
    def signal_logs(self) -> dict[str, Log]:
        taken = {RETRIEVED, *self.stages, *self.relevant}
        return {
            name: self._log(f"signals.{name}" if name in taken else name, Role.SIGNAL, signal.log)
            for name, signal in self.signals.items()
        }

    @cached_property
    def attribute_logs(self) -> tuple[Log, ...]:
        sides = {Role.USERS: self.attributes.users, Role.ITEMS: self.attributes.items}
        return tuple(self._log(f"attributes.{role}", role, members) for role, members in sides.items() if members)

    @cached_property
    def link_logs(self) -> tuple[Log, ...]:
        sides = {"users": (Role.USER_LINKS, self.aliases.users), "items": (Role.ITEM_LINKS, self.aliases.items)}
        return tuple(self._log(f"aliases.{name}", role, members) for name, (role, members) in sides.items() if members)

    @cached_property
    def assignment_log(self) -> Log | None:
        return self._log("experiments.assignments", Role.ASSIGNMENTS, self.assignments) if self.assignments else None

    @property
    def logs(self) -> tuple[Log, ...]:
        events = (*self.relevant_logs, *self.wide_logs.values(), *self.signal_logs.values())
        return (*events, *self.attribute_logs, *self.link_logs, *filter(None, [self.assignment_log]))

    @property
    def sources(self) -> list[SourceConfig]:
        return [source for log in self.logs for source in log.sources]

    @cached_property
    def attribute_names(self) -> list[str]:
        return sorted({name for source in self.sources for name in source.keep})

    @cached_property
    def user_attribute_names(self) -> list[str]:
        return sorted({name for member in self.attributes.users or () for name in member.keep})

    @cached_property
    def activity_dimensions(self) -> list[str]:
        """Those of `segments` whose bands the pipeline works out, since no log keeps an attribute of that name."""
        return [name for name in ACTIVITY_DIMENSIONS if name in self.segments and name not in self.attribute_names]

    @property
    def dimensions(self) -> set[str]:
        """All that a question may split matches by."""
        of_items = ["item_age"] if self.attributes.items else []
        return {*self.segments, *self.attribute_names, "origin", *ACTIVITY_DIMENSIONS, *of_items}

    @property
    def activity_days(self) -> int:
        """How many days before a match its bands need of the relevant logs."""
        return self.lookback_days if self.activity_dimensions else 0

    def _log(self, name: str, role: Role, members: Logs) -> Log:
        sources = []
        for position, member in enumerate(members):
            named = member.columns.model_fields_set
            columns = self.columns.model_copy(update={key: own for key, own in member.columns if key in named})
            columns = columns.model_copy(update={"provider": columns.reason}) if role is Role.DROPS else columns
            # The id survives reordering of the list, so that what is remembered of expired files does too.
            twins_before = sum(other.path == member.path for other in members[:position])
            needs_created_at = role is Role.ITEMS and (
                "item_age" in self.segments or "created_at" in member.columns.model_fields_set
            )
            own_id = source_id(name, role, member.path, twins_before)
            needs = needs_created_at, self.folder, bool(self.requests)
            sources.append(SourceConfig(own_id, name, role, member, columns, self.zone, *needs))
        return Log(name, role, tuple(sources))

    @field_validator("name")
    @classmethod
    def _usable_in_ids(cls, name: str) -> str:
        if not re.fullmatch(r"\w[\w.-]*", name) or ".." in name:
            raise ValueError("use letters, digits, _, - and . only: the name becomes part of DAG ids and folder names")
        return name

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.end and self.end < self.first_reported_day:
            raise ValueError(
                f"end {self.end} leaves no day to report: the first is {self.first_reported_day}, "
                "which is start plus lookback_days"
            )
        if ALL in {*self.relevant, *self.stages, *self.signals, *self.segments} or RETRIEVED in self.stages:
            raise ValueError(f"nothing can be named {ALL}, and no stage {RETRIEVED}: the tables use those names")
        if taken := {*self.relevant, *self.stages, *self.signals} & {log.name for log in self.drop_logs.values()}:
            raise ValueError(f"nothing can be named {min(taken)}: that is the name of a log of drops")
        if isinstance(self.workspace, str) and self.warehouse is None:
            raise ValueError("a workspace at a URL needs a warehouse: the default SQLite file must be local")
        needed = self.lookback_days + max(self.maturity_days.values()) + 1
        if (self.dataset_retention_days or needed) < needed:
            raise ValueError(
                f"dataset_retention_days must be at least {needed}: a day's matches are needed until its forward "
                "recall and its signals are published, which is lookback_days plus the longest maturity_days later"
            )
        self._check_attributes()
        if any(source.spec.query for source in self.sources if source.role.is_snapshot):
            raise ValueError("attributes and aliases must be files: a query selects events by their time")
        if self.experiments and not self.assignments:
            raise ValueError("experiments needs assignments: a log of user, time, experiment and variant")
        for key, name, known in self._references():
            if name not in known:
                raise ValueError(f"{key}: {name!r} is not defined. {suggestion(name, known)}")
        return self

    def _references(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each place that names something defined elsewhere, with the name and what it may be."""
        signals = [ALL, *self.signals]
        yield from (("drops, which are of stages", name, [*self.stages]) for name in self.drops)
        yield from (("alerts.signals", name, signals) for name in self.alerts.signals)
        yield from (
            ("alerts.dimensions, which are among segments", name, [*self.segments, ALL])
            for name in self.alerts.dimensions
        )
        for name, experiment in self.experiments.items():
            yield f"experiments.{name}.primary.signal", experiment.primary.signal, signals
            yield f"experiments.{name}.primary.stage", experiment.primary.stage, [RETRIEVED, *self.stages]

    def _check_attributes(self) -> None:
        owners = dict.fromkeys(BUILT_IN_DIMENSIONS, "the built-in dimensions")
        for log in (*self.relevant_logs, *self.attribute_logs):
            owner = "relevant" if log.role is Role.RELEVANT else log.name
            for name in (name for source in log.sources for name in source.keep):
                if owners.setdefault(name, owner) != owner:
                    raise ValueError(f"{name!r} is an attribute of both {owners[name]} and {owner}. Keep it once.")
        for name in self.segments:
            if name not in (known := [*owners, *self.activity_dimensions]):
                hint = suggestion(name, dict.fromkeys([*known, *ACTIVITY_DIMENSIONS]))
                raise ValueError(f"segments: {name!r} is not in any log's keep. {hint}")
        if "item_age" in self.segments and not self.attributes.items:
            raise ValueError("segments: item_age needs attributes.items, with a created_at column")
