"""Plays the simulated job board day by day, and writes its logs and settings."""

import shutil
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from recall.core.errors import UsageError
from recall.core.progress import Track, track_in_log
from recall.simulate import behaviour
from recall.simulate.behaviour import DAY, HOUR
from recall.simulate.recommender import (
    OFFLINE_PROVIDER,
    PROVIDERS,
    RULES,
    STAGES,
    UNRANKED,
    recommend,
    retrieve_offline,
)
from recall.simulate.world import (
    LOCALES,
    TITLES,
    VARIANTS,
    Flags,
    Ints,
    Jobs,
    Logging,
    Scenario,
    Seekers,
    make_jobs,
    make_seekers,
    market_on,
)

_MARKER = ".simulated"
_OWN_FOLDERS = ("logs", ".recall")
_RETRIEVAL_HOUR, _EMAIL_HOUR = 5, 7


def simulate(scenario: Scenario, settings_file: Path, track: Track = track_in_log) -> None:
    """Write the logs beside `settings_file`, replacing an earlier simulation but nothing else."""
    folder = settings_file.parent
    _clear(settings_file)
    random = np.random.default_rng(scenario.seed)
    seekers, jobs = make_seekers(scenario.seekers, random), make_jobs(scenario, random)
    logs = _Logs(folder / "logs", scenario, seekers, jobs)
    logs.write_attributes()
    logs.write_assignments()
    logs.write_links()
    clicks = pd.concat(
        [_play(number, scenario, seekers, jobs, logs) for number in track(range(scenario.days), "Simulating")]
    )
    logs.write_clicks(clicks)
    for name, events in behaviour.outcomes(clicks, random).items():
        logs.write_signal(name, events)
    template = resources.files("recall.simulate").joinpath("recall.yaml").read_text(encoding="utf-8")
    template += "".join(_declarations(scenario.logging))
    for name, number in (("FIRST", 0), ("EXPERIMENT", scenario.experiment_from), ("OUTAGE", scenario.outage_from)):
        template = template.replace(f"{name}_DAY", str(scenario.day(number)))
    settings_file.write_text(template, encoding="utf-8")


def _declarations(logging: Logging) -> Iterator[str]:
    if logging.users_percent < 100:
        yield f'population: {{where: "user_id[2:]::integer % 100 < {logging.users_percent}"}}\n'
    if logging.requests_percent < 100:
        yield "requests: {horizon_minutes: 1440}\n"
    if logging.has_aliases:
        yield "aliases: {users: {path: logs/devices.csv}, items: {path: logs/reposts.csv}}\n"


def _clear(settings_file: Path) -> None:
    folder = settings_file.parent
    own = [settings_file, *(folder / name for name in _OWN_FOLDERS)]
    marker = folder / _MARKER
    simulated = marker.exists() and marker.read_text(encoding="utf-8") == settings_file.name
    if not simulated and (taken := next((path for path in own if path.exists()), None)):
        raise UsageError(f"{taken} exists and was not simulated. Name another folder.")
    for name in _OWN_FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    marker.write_text(settings_file.name, encoding="utf-8")


def _play(number: int, scenario: Scenario, seekers: Seekers, jobs: Jobs, logs: "_Logs") -> pd.DataFrame:
    random = np.random.default_rng([scenario.seed, number])
    # What is not deployed must change nothing else, so it draws numbers of its own.
    offline_random = np.random.default_rng([scenario.seed, number, 1])
    retrieved, offline, staged, dropped, clicks = [], [], [], [], []
    for category in range(len(TITLES)):
        market = market_on(number, category, seekers, jobs, scenario.stories)
        shown = recommend(scenario, number, market, jobs, random)
        who, what = market.seekers[shown.seeker], market.jobs[shown.job]
        provider, candidate = np.nonzero(shown.ranks < UNRANKED)
        retrieved.append([who[candidate], what[candidate], provider, shown.ranks[provider, candidate]])
        offline.append(retrieve_offline(market, jobs, shown, offline_random))
        stage, candidate = np.nonzero(shown.passed)
        staged.append([who[candidate], what[candidate], stage])
        rule, candidate = np.nonzero(shown.dropped)
        dropped.append([who[candidate], what[candidate], rule])
        clicks.append(behaviour.clicks(number, scenario.day(number).weekday(), market, seekers, shown, random))
    logs.write_retrievals(number, *np.concatenate(retrieved, axis=1))
    logs.write_offline(number, *np.concatenate(offline, axis=1))
    logs.write_stages(number, *np.concatenate(staged, axis=1))
    logs.write_drops(number, *np.concatenate(dropped, axis=1))
    return pd.concat(clicks)


def _aliases(ids: pa.Array) -> pa.Array:
    return pc.binary_join_element_wise("other-", ids, "")


class _Logs:
    """Each log has a format of its own, as on a real site."""

    def __init__(self, folder: Path, scenario: Scenario, seekers: Seekers, jobs: Jobs) -> None:
        self._folder, self._scenario, self._seekers, self._jobs = folder, scenario, seekers, jobs
        self._seeker_ids = pa.array([f"s{number:05d}" for number in range(scenario.seekers)])
        self._job_ids = pa.array([f"j{number:05d}" for number in range(len(jobs.posted))])

    def write_attributes(self) -> None:
        jobs = self._jobs
        locales = np.array(list(LOCALES))[self._seekers.locale]
        pd.DataFrame({"jobseeker_id": self._seeker_ids, "locale": locales}).to_csv(
            self._file("seekers.csv"), index=False
        )
        columns = {
            "job_id": self._job_ids,
            "job_title": [jobs.title(job) for job in range(len(jobs.posted))],
            "category": np.array(list(TITLES))[jobs.category],
            "posted_at": [self._scenario.day(number) for number in jobs.posted],
        }
        pd.DataFrame(columns).to_csv(self._file("jobs.csv"), index=False)

    def write_assignments(self) -> None:
        columns = {
            "jobseeker_id": self._seeker_ids,
            "experiment": "embedding_v2",
            "variant": np.array(list(VARIANTS))[self._seekers.variant],
            "timestamp": f"{self._scenario.day(self._scenario.experiment_from)} 00:00:00",
        }
        pd.DataFrame(columns).to_csv(self._file("assignments.csv"), index=False)

    def write_links(self) -> None:
        links = {"devices": ("jobseeker_id", self._seeker_ids), "reposts": ("job_id", self._job_ids)}
        for name, (column, ids) in links.items() if self._scenario.logging.has_aliases else ():
            pd.DataFrame({"alias": _aliases(ids), column: ids}).to_csv(self._file(f"{name}.csv"), index=False)

    def write_retrievals(self, number: int, who: Ints, what: Ints, provider: Ints, rank: Ints) -> None:
        rows = self._candidates(number, who, what, pa.array(PROVIDERS).take(provider), rank)
        rows = self._respelt(rows, "job_id", (what + number) % 4 == 0).filter(self._is_logged(number, who))
        pq.write_table(rows, self._file(f"retrievals/dt={self._scenario.day(number)}/part-0.parquet"))

    def write_offline(self, number: int, who: Ints, what: Ints, rank: Ints) -> None:
        rows = self._candidates(number, who, what, pa.repeat(OFFLINE_PROVIDER, len(who)), rank)
        pq.write_table(rows, self._file(f"offline/{self._scenario.day(number)}.parquet"))

    def write_stages(self, number: int, who: Ints, what: Ints, stage: Ints) -> None:
        hour = np.where(stage == len(STAGES) - 1, _EMAIL_HOUR, _RETRIEVAL_HOUR)
        rows = self._events(who, what, number * DAY + hour * HOUR + who % HOUR + stage + 1)
        rows = rows.append_column("stage", pa.array(STAGES).take(stage)).filter(self._is_logged(number, who))
        pq.write_table(rows, self._file(f"funnel/{self._scenario.day(number)}.parquet"))

    def write_drops(self, number: int, who: Ints, what: Ints, rule: Ints) -> None:
        rows = self._events(who, what, number * DAY + _RETRIEVAL_HOUR * HOUR + who % HOUR + 1)
        rows = rows.append_column("rule", pa.array(RULES).take(rule))
        pq.write_table(rows, self._file(f"dropped/{self._scenario.day(number)}.parquet"))

    def write_clicks(self, clicks: pd.DataFrame) -> None:
        bids = np.random.default_rng(self._scenario.seed).lognormal(0, 0.6, len(self._job_ids)).round(2)
        is_qualified = self._seekers.occupation[clicks["seeker"]] == self._jobs.occupation[clicks["job"]]
        clicks = clicks.assign(
            price=np.where(is_qualified & self._scenario.stories.paid_clicks, bids[clicks["job"]], 0.05)
        )
        for number in range(self._scenario.days):
            own = clicks[clicks["second"] // DAY == number].sort_values("second", kind="stable")
            rows = self._frame(own).assign(source_provider=own["source"].to_numpy(), device=own["device"].to_numpy())
            rows["price"] = own["price"].to_numpy()
            file = self._file(f"apply_clicks/{self._scenario.day(number)}.jsonl.gz")
            rows.to_json(
                file, orient="records", lines=True, date_format="iso", compression={"method": "gzip", "mtime": 0}
            )

    def write_signal(self, name: str, events: pd.DataFrame) -> None:
        so_far = events[events["second"] < self._scenario.days * DAY].sort_values("second", kind="stable")
        self._frame(so_far).to_csv(self._file(f"{name}s.csv"), index=False)

    def _is_logged(self, number: int, who: Ints) -> Flags:
        """A seeker has one request a day."""
        scenario = self._scenario
        luck = np.random.default_rng([scenario.seed, number, 2]).integers(100, size=scenario.seekers)
        return np.asarray(
            (who % 100 < scenario.logging.users_percent) & (luck[who] < scenario.logging.requests_percent)
        )

    def _respelt(self, rows: pa.Table, name: str, chosen: Flags) -> pa.Table:
        if not self._scenario.logging.has_aliases:
            return rows
        return rows.set_column(
            rows.column_names.index(name), name, pc.if_else(chosen, _aliases(rows[name]), rows[name])
        )

    def _candidates(self, number: int, who: Ints, what: Ints, providers: pa.Array, rank: Ints) -> pa.Table:
        rows = self._events(who, what, number * DAY + _RETRIEVAL_HOUR * HOUR + who % HOUR)
        return rows.append_column("provider", providers).append_column("rank", pa.array(rank))

    def _frame(self, events: pd.DataFrame) -> pd.DataFrame:
        who, what, seconds = (events[name].to_numpy() for name in ("seeker", "job", "second"))
        frame: pd.DataFrame = self._respelt(
            self._events(who, what, seconds), "jobseeker_id", seconds % 4 == 0
        ).to_pandas()
        return frame

    def _events(self, who: Ints, what: Ints, seconds: Ints) -> pa.Table:
        times = np.datetime64(self._scenario.day(0), "ms") + seconds.astype("timedelta64[s]")
        return pa.table(
            {
                "jobseeker_id": self._seeker_ids.take(who),
                "job_id": self._job_ids.take(what),
                "timestamp": pa.array(times, pa.timestamp("ms", "UTC")),
            }
        )

    def _file(self, name: str) -> Path:
        file = self._folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        return file
