"""The smaller sections of the settings. A field's docstring is its entry in the reference and the schema."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, SecretStr

from recall.settings.fields import Day, DayCount, LocalPath, LoggedName, Name, Names, Section, Text, as_list
from recall.settings.log import Logs


class Signal(Section):
    maturity_days: DayCount
    """how many days after a match's own the signal can still arrive"""
    log: Logs
    """its events"""


class Attributes(Section):
    users: Logs | None = None
    """one row for each user, with no time"""
    items: Logs | None = None
    """one row for each item, with no time"""


class Aliases(Section):
    users: Logs | None = None
    """one row for each link from an `alias` to a user, with no time"""
    items: Logs | None = None
    """one row for each link from an `alias` to an item, with no time"""


class Sample(Section):
    where: Text
    """an SQL condition on `user_id` and the users' kept attributes"""


def _served_or_sample(value: object) -> object:
    if isinstance(value, str) and value != "served":
        raise ValueError("""expected served, or a rule such as {where: "try_cast(user_id as bigint) % 10 = 3"}""")
    return value if isinstance(value, str) else Sample.model_validate(value)


Population = Annotated[Literal["served"] | Sample, PlainValidator(_served_or_sample, Literal["served"] | Sample)]


class Requests(Section):
    horizon_minutes: Annotated[float, Field(gt=0, le=366 * 1440)] = 60
    """how long before a match a request can be an opportunity to cover it"""

    @property
    def reach_days(self) -> int:
        """How many days before a match's own a request can be on. A day may have only 23 hours."""
        return int(self.horizon_minutes // (23 * 60)) + 1


class Expectation(Section):
    table: Text
    """`recall_daily`, or any of the [tables of results](tables.md#results)"""
    suite: LocalPath
    """a Great Expectations 1.x suite saved as JSON"""
    severity: Literal["block", "warn"] = "block"
    """`block` or `warn`"""


class Release(Section):
    day: Day
    """the first day on which it was live"""
    name: Name
    """what changed"""
    provider: LoggedName | None = None
    """the provider that it changed"""


class AirflowConnection(Section):
    connection: Text
    """the id of an Airflow connection"""


class Spark(Section):
    master: Text = "local[*]"
    """any Spark master"""
    conf: dict[Text, SecretStr] = Field(default_factory=dict)
    """Spark's own properties"""


class OnSpark(Section):
    spark: Spark = Spark()
    """where and how Spark runs"""


def _url_like(url: SecretStr) -> SecretStr:
    if not re.match(r"[A-Za-z][\w+.-]*://\S", url.get_secret_value()):
        raise ValueError("a channel is an Apprise URL, such as slack://TokenA/TokenB/TokenC")
    return url


def _known_place(place: str) -> str:
    from holidays import list_supported_countries  # It is slow to import, and seldom needed.

    country, _, part = place.upper().partition("-")
    parts = list_supported_countries().get(country)
    if parts is None or (part and part not in parts):
        raise ValueError(f"{place!r} is not a country that the package holidays knows. Use a code such as GB or DE-BY.")
    return place.upper()


MessageKind = Literal[
    "recall_drop",
    "volume_drop",
    "data_late",
    "data_blocked",
    "run_failed",
    "alerts_failed",
    "settings_broken",
    "digest",
]


class Channel(Section):
    url: Annotated[SecretStr, AfterValidator(_url_like)]
    """an Apprise URL"""
    kinds: Annotated[tuple[MessageKind, ...], BeforeValidator(as_list), Field(min_length=1)] = get_args(MessageKind)
    """the kinds of incident that it hears of, and `digest`. Default: all, but no digest for a pager"""


def _as_channels(value: object) -> list[object]:
    return [each if isinstance(each, dict) else {"url": each} for each in as_list(value)]


class Alerts(Section):
    notify: Annotated[tuple[Channel, ...], BeforeValidator(_as_channels, list[str | Channel])] = ()
    """Apprise URLs, each alone or as [`{url: ..., kinds: [...]}`](alerts.md#channels)"""
    digest: Literal["weekly"] | None = None
    """`weekly` sends [the report's first screen](alerts.md#the-weekly-digest) to the channels"""
    holidays: Annotated[tuple[Annotated[Text, AfterValidator(_known_place)], ...], BeforeValidator(as_list)] = ()
    """countries, such as `GB` or `DE-BY`, whose public holidays are [quiet days](alerts.md#holidays)"""
    quiet_days: Annotated[tuple[Day, ...], BeforeValidator(as_list)] = ()
    """other dates on which a low volume is expected"""
    signals: Names = ()
    """watched beside all matches"""
    dimensions: Names = ()
    """segments watched beside the whole, the 200 largest of each"""
    min_history_days: Annotated[int, Field(ge=3, le=366)] = 28
    """a series is armed once it has this many days"""
    min_matches: Annotated[float, Field(ge=0)] = 100
    """and this many matches, or events, on a typical day"""
    min_drop: Annotated[float, Field(ge=0, lt=1)] = 0.05
    """the least fall in recall, as a share of the expected value"""
    min_volume_drop: Annotated[float, Field(ge=0, lt=1)] = 0.3
    """the same for a log's or a provider's volume"""
    notify_within_days: DayCount = 3
    """drops in rows that became due longer ago are recorded silently"""
    late_after_hours: Annotated[float, Field(ge=0, le=8784)] = 12
    """how long after its day ends a log is late"""


class Schedule(Section):
    retries: Annotated[int, Field(ge=0, le=1000)] = 2
    """of a task that failed for a reason that may pass"""
    retry_minutes: Annotated[float, Field(ge=0, le=1440)] = 5
    """between them"""
    poke_minutes: Annotated[float, Field(gt=0, le=1440)] = 10
    """how often the sensor looks for the day's logs"""
    wait_hours: Annotated[float, Field(ge=0, le=8784)] = 9
    """how long it does so after `settle_hours`"""
