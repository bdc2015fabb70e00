"""The same counts in pandas, a file at a time so that it fits in memory."""

from datetime import date
from pathlib import Path

import pandas as pd

from benchmarks.baselines import WINDOW, Counts, files

_PAIR = ["user_id", "item_id"]


def _matches(clicks: pd.DataFrame, today: pd.Timestamp) -> pd.DataFrame:
    firsts = clicks.assign(day=clicks["timestamp"].dt.floor("D")).groupby([*_PAIR, "day"], as_index=False)
    days = firsts.agg(matched_at=("timestamp", "min"))
    repeated = days.groupby(_PAIR)["day"].diff() <= pd.Timedelta(days=WINDOW)
    return days[~repeated & (days["day"] >= today)]


def _by_provider(measure: str, rows: pd.DataFrame, key: list[str]) -> Counts:
    distinct = rows.drop_duplicates([*key, "provider"])
    counts = {(measure, str(name)): size for name, size in distinct["provider"].value_counts().items()}
    return counts | {(measure, "(all)"): len(distinct.drop_duplicates(key))}


def count_day(folder: Path, day: date, forward: bool) -> Counts:
    today = pd.Timestamp(day, tz="UTC")
    clicks = pd.concat(map(pd.read_parquet, files(folder, "clicks", day, WINDOW, WINDOW * forward)))
    ahead = _matches(clicks, today)
    matches = ahead[ahead["day"] == today]

    joined, users, items = [], [], []
    for file in files(folder, "retrieved", day, WINDOW):
        rows = pd.read_parquet(file, columns=[*_PAIR, "provider", "timestamp"])
        of_users = rows[rows["user_id"].isin(matches["user_id"])]
        joined.append(of_users.merge(matches, on=_PAIR))
        users.append(of_users.groupby("user_id")["timestamp"].min())
        items.append(rows[rows["item_id"].isin(matches["item_id"])].groupby("item_id")["timestamp"].min())
    touches = pd.concat(joined)
    covering = touches[touches["timestamp"] < touches["matched_at"]]
    counts = {("matches", "(all)"): len(matches)} | _by_provider("covered", covering, _PAIR)

    missed = matches.set_index(_PAIR, drop=False)
    missed = missed[~missed.index.isin(covering.set_index(_PAIR).index)]
    reasons = pd.Series("not_matched", missed.index)
    reasons[missed.index.isin(touches[touches["timestamp"] >= today].set_index(_PAIR).index)] = "retrieved_too_late"
    for reason, column, seen in (("item_not_in_pool", "item_id", items), ("user_not_served", "user_id", users)):
        reasons[~(missed[column].map(pd.concat(seen).groupby(level=0).min()) < missed["matched_at"])] = reason
    counts |= {("missed", str(reason)): size for reason, size in reasons.value_counts().items()}

    counts |= _by_provider("candidates", rows, _PAIR)
    if forward:
        hits = rows[rows["user_id"].isin(ahead["user_id"])].merge(ahead, on=_PAIR)
        counts |= _by_provider("forward_covered", hits[hits["timestamp"] < hits["matched_at"]], [*_PAIR, "day"])
        counts["forward_matches", "(all)"] = len(ahead)
    return counts
