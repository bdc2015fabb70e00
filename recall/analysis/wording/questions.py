"""The answers of `recall summary`, `recall evaluate` and `recall misses`."""

from collections.abc import Iterator
from dataclasses import fields

from recall.analysis.answer import Answer, Listing
from recall.analysis.caveats import caveats_of, notes_on, of_segment
from recall.analysis.evaluate import Evaluation
from recall.analysis.funnel import ratio
from recall.analysis.misses import DescribedMatches, sample_misses
from recall.analysis.patterns import Pattern, find_patterns, why_no_pattern
from recall.analysis.summary import Summary
from recall.analysis.wording import charts
from recall.core.days import shift
from recall.core.names import ALL, MISS_REASONS
from recall.core.rows import Row, share_of
from recall.core.statistics import direction
from recall.core.wording import counted, interval_of, listed, percent, points, sentence

_FEW_USERS = 30
"""A segment with fewer is not singled out in a sentence."""


def summary_answer(found: Summary, recommender: str) -> Answer:
    days, (overall, *providers), rows = found.days, found.rows, found.by_segment or found.rows
    said = (
        f"{sentence(days.recall)} on {days.span} was {percent(overall['recall'])} "
        f"(95% interval {interval_of(overall)}), over {days.counted(overall['matches'])} "
        f"of {counted(overall['users'], 'user')}."
    )
    caveats = caveats_of(days)
    if segments := [row for row in found.by_segment if row["provider"] == ALL]:
        said += _on_segments(segments)
        counts = ((row["dimension"], row["segment"], row["covered"], row["matches"]) for row in segments)
        caveats += [each for own in counts for each in of_segment(days.span, *own)][:1]
    elif providers[1:] and (most := max(providers, key=lambda row: row["sole_share"]))["sole_share"]:
        lost = f"{percent(most['sole_share'])} of {days.whole} ({interval_of(most, prefix='sole_')})"
        said += f" Switching off {most['provider']} would have lost the most: {lost}."
    title = "Backward recall" if days.recall == "recall" else sentence(days.recall)
    shown = [
        {name: row[name] for name in ("segment", "provider", "covered", "matches") if name in row}
        | {name.replace("_", " "): f"{row[name]:,.2f}" for name in ("covered_value", "value") if name in row}
        | {"recall": percent(row["recall"]), "95% interval": interval_of(row), "sole": percent(row["sole_share"])}
        | {"its interval": interval_of(row, prefix="sole_")}
        for row in rows
    ]
    return Answer(
        [row | {"first_day": days.first, "last_day": days.last} for row in rows],
        said,
        notes_on(days, caveats),
        [Listing(f"{title} of {recommender}, {days.span}", shown)],
        charts.by_row(rows, "recall", "recall"),
    )


def _on_segments(rows: list[Row]) -> str:
    sizeable = [row for row in rows if row["users"] >= _FEW_USERS and row["recall"] is not None]
    if len(sizeable := sorted(sizeable, key=lambda row: row["recall"])) < 2:
        return ""
    ends = sizeable[0], sizeable[-1]
    lowest, highest = (f"{percent(row['recall'])} for {row['segment']} ({interval_of(row)})" for row in ends)
    among = f", among segments of at least {_FEW_USERS} users" if len(sizeable) < len(rows) else ""
    overlap = " Those intervals overlap, so the gap may be chance." if ends[0]["ci_high"] >= ends[1]["ci_low"] else ""
    return f" By {rows[0]['dimension']}{among}, it ran from {lowest} to {highest}.{overlap}"


def evaluate_answer(found: Evaluation) -> Answer:
    change, days, row, rows = found.change, found.days, found.overall, found.by_segment or [found.overall]
    parts = [] if change.candidates is None else ["adding the candidates"]
    parts += [f"switching off {listed(change.without)}"] if change.without else []
    parts += [] if change.depth is None else [f"keeping only the rows with a rank of at most {change.depth:,}"]
    subject, lookback = listed(parts), f"a lookback of {counted(found.lookback, 'day')}"
    if change.lookback is not None:
        subject = f"with {lookback} on both sides, {subject}" if parts else lookback
    subject = sentence(subject)
    is_mostly_unserved = 2 * row["gained_unserved"] > row["gained"]
    first = found.served if is_mostly_unserved and found.served["matches"] else row
    said = subject if first is row else f"Among served users, {subject[0].lower()}{subject[1:]}"
    said += f" would have {_gain_words(first, 'taken', 'left')}, over {days.counted(first['matches'])} on {days.span}."
    is_unsure = (first["gained"] or first["lost"]) and not direction(first)
    said += " That is too noisy to be sure of a gain or a loss." if is_unsure else ""
    if is_mostly_unserved:
        said += "" if first is row else f" Over all {row['matches']:,}, it {_gain_words(row, 'takes', 'leaves')}."
        said += (
            f" Of the {row['gained']:,} gained, {row['gained_unserved']:,} are of users whom no provider had served. "
            "If the retrieved log is a sample, those are no gain: set population."
        )
    if row["alone"] is not None:
        said += (
            f" By themselves, the candidates cover {percent(share_of(row, 'alone'))}{' of the value' * days.by_value}."
        )
    counts = ("segment", "matches", "alone", "covered_before", "covered_after")
    shown = [
        {name.replace("_", " "): each[name] for name in counts if each.get(name) is not None}
        | {"gain": points(each["gain"]), "95% interval": interval_of(each, points)}
        for each in rows
    ]
    return Answer(
        [each | {"first_day": days.first, "last_day": days.last} for each in rows],
        said,
        [*notes_on(days), *_on_evaluation(found)],
        [Listing(f"{subject}, on {days.span}; gains are in points", shown)],
        charts.by_row(rows, "gain", "gain in recall"),
    )


def _gain_words(row: Row, takes: str, leaves: str) -> str:
    before, after = (percent(share_of(row, f"covered_{when}")) for when in ("before", "after"))
    recall, has_changed = "recall by value" if "value" in row else "recall", row["gained"] or row["lost"]
    levels = f"{takes} {recall} from {before} to {after}" if has_changed else f"{leaves} {recall} at {before}"
    return f"{levels}: {points(row['gain'])} points (95% interval {interval_of(row, points)})"


def _on_evaluation(found: Evaluation) -> Iterator[str]:
    if 0 < found.deepest_rank < (found.change.depth or 0):
        yield f"No match is covered from below rank {found.deepest_rank:,}. Ranks that were not logged are untested."
    if found.change.depth and found.unranked:
        yield f"Rows with no ranks count at no depth, so what they cover is not counted for {listed(found.unranked)}."
    if not found.candidates:
        return
    yield from found.candidates.notes
    row, first, lookback = found.overall, found.candidates.days[0], found.lookback
    own = {name.removeprefix("spanned_"): value for name, value in row.items() if name.startswith("spanned_")}
    if not own["matches"]:
        yield "No match has a user who had candidates within its lookback, on the days that they span."
    elif own["matches"] < row["matches"]:
        yield (
            f"The candidates span only {own['matches']:,} of the {found.days.counted(row['matches'])}. Those are of "
            f"{own['users']:,} of the {counted(row['users'], 'user')}, on {own['days']} of the "
            f"{counted(row['days'], 'day')} with matches. Among them, the change {_gain_words(own, 'takes', 'leaves')}."
        )
    if lookback and first > shift(found.days.first, -lookback) and found.candidates.days[1:]:
        short = f"less than a whole lookback for matches before {shift(first, lookback)}"
        yield f"The candidates begin on {first}, so they have {short}."


def misses_answer(found: DescribedMatches, sample: int | None, seed: int) -> Answer:
    days, matches = found
    counts, notes = matches["miss_reason"].value_counts(), notes_on(days)
    stored = sum(each.stored for each in days.days)
    notes += [f"Only {len(matches):,} of the day's {stored:,} were read."] if len(matches) < stored else []
    if sample:
        rows = sample_misses(matches, sample, seed)
        how = ", each by the chance that its value gives it" * days.by_value
        return Answer(rows, f"Sampled {len(rows):,} of the {counts.sum():,} missed on {days.span}{how}.", notes)
    lost = matches.groupby("miss_reason")["value"].sum() if days.by_value else counts
    by_reason = [
        {"reason": name, "missed": n, "share": ratio(lost[str(name)], lost.sum()), "meaning": MISS_REASONS[str(name)]}
        for name, n in counts.items()
    ]
    patterns = find_patterns(matches)
    columns = [each.name for each in fields(Pattern) if days.by_value or each.name != "excess_value"]
    rows = [{name: getattr(each, name) for name in columns} for each in patterns]
    said = f"{counts.sum():,} of {days.counted(len(matches))} on {days.span} were missed."
    said += f" They have {percent(lost.sum() / matches['value'].sum())} of the value." if days.by_value else ""
    gaps = [(each.pattern, each.gap, each.gap_low, each.gap_high) for each in patterns]
    return Answer(
        rows,
        said if patterns else f"{said} {why_no_pattern(matches)}",
        notes,
        [
            Listing("By reason" + ", with shares of the missed value" * days.by_value, by_reason),
            Listing(f"Patterns, by excess {'value' if days.by_value else 'misses'}", rows),
        ],
        charts.intervals(gaps, "recall, against that of the other matches") if gaps else None,
        columns,
    )
