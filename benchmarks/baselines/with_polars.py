"""The same counts in Polars, lazily and streaming."""

from datetime import date
from pathlib import Path

import polars as pl

from benchmarks.baselines import WINDOW, Counts, files

_PAIR = ["user_id", "item_id"]
_IN_TIME = pl.col("timestamp") < pl.col("matched_at")


def _by_provider(measure: str, rows: pl.LazyFrame, key: list[str]) -> Counts:
    distinct = rows.select(*key, "provider").unique()
    each, overall = pl.collect_all(
        [distinct.group_by("provider").len(), distinct.select(key).unique().select(pl.len())], engine="streaming"
    )
    return {(measure, name): size for name, size in each.rows()} | {(measure, "(all)"): overall.item()}


def count_day(folder: Path, day: date, forward: bool) -> Counts:
    ahead = (
        pl.read_parquet(files(folder, "clicks", day, WINDOW, WINDOW * forward))
        .group_by(*_PAIR, day=pl.col("timestamp").dt.date())
        .agg(matched_at=pl.col("timestamp").min())
        .sort("day")
        .filter(pl.col("day").diff().over(_PAIR).dt.total_days().fill_null(WINDOW + 1) > WINDOW, pl.col("day") >= day)
    )
    matches = ahead.filter(day=day)
    window, own = (pl.scan_parquet(files(folder, "retrieved", day, before)) for before in (WINDOW, 0))
    touches = window.join(matches.lazy(), on=_PAIR).collect(engine="streaming").lazy()
    counts = {("matches", "(all)"): len(matches)} | _by_provider("covered", touches.filter(_IN_TIME), _PAIR)

    missed = matches.lazy().join(touches.filter(_IN_TIME), on=_PAIR, how="anti").collect().lazy()
    late = touches.group_by(_PAIR).agg(late=(pl.col("timestamp").dt.date() == day).any())
    judged = missed.join(late, on=_PAIR, how="left")
    for column in _PAIR:
        first = (
            window.join(missed, on=column, how="semi").group_by(column).agg(pl.min("timestamp").alias(f"{column}_at"))
        )
        judged = judged.join(first, on=column, how="left")
    user_seen, item_seen = ((pl.col(f"{column}_at") < pl.col("matched_at")).fill_null(False) for column in _PAIR)
    reason = (
        pl.when(~user_seen)
        .then(pl.lit("user_not_served"))
        .when(~item_seen)
        .then(pl.lit("item_not_in_pool"))
        .when("late")
        .then(pl.lit("retrieved_too_late"))
        .otherwise(pl.lit("not_matched"))
    )
    counts |= {("missed", name): n for name, n in judged.group_by(reason).len().collect(engine="streaming").rows()}

    counts |= _by_provider("candidates", own, _PAIR)
    if forward:
        counts |= _by_provider("forward_covered", own.join(ahead.lazy(), on=_PAIR).filter(_IN_TIME), [*_PAIR, "day"])
        counts["forward_matches", "(all)"] = len(ahead)
    return counts
