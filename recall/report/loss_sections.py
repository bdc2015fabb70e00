"""The sections about where recall comes from and where it is lost."""

import pandas as pd

from recall.analysis.funnel import StageSummary, ratio
from recall.analysis.patterns import MIN_MATCHES, age_bands, title_words
from recall.core.names import AGE_BANDS, MISS_REASONS
from recall.core.wording import percent
from recall.report import charts
from recall.report.charts import Key
from recall.report.diagnosis import Diagnosis
from recall.report.layout import Chart, Row, Section, Table
from recall.report.recall_sections import provider_keys

_WORDS_SHOWN = 8


def bar(label: str, series: str, part: float, whole: float, **more: str) -> Row:
    value = ratio(part, whole)
    return {
        "label": label,
        "series": series,
        "value": value,
        "text": percent(value),
        "counts": f"{part:,.0f} of {whole:,.0f}",
        **more,
    }


def funnel(diagnosis: Diagnosis) -> Section:
    section = Section(
        "funnel",
        "The funnel",
        "Recall can only fall from stage to stage, and precision should rise to pay for it. A stage where precision "
        "falls is a bottleneck: it discards matches faster than chance would.",
        switches=("signal",),
    )
    if not diagnosis.data.settings.stages:
        section.notes.append("Only retrieval is measured. To follow matches through the later stages, set stages.")
    keys = [Key("stage", charts.BLUE), Key("bottleneck", charts.VERMILION)]

    def rows(measure: str) -> list[Row]:
        return [
            {"signal": signal, "label": stage.stage, "series": keys[stage.bottleneck].name, "value": value}
            | {"text": percent(value) + (" ⚠ bottleneck" if stage.bottleneck else "")}
            for signal, stages in diagnosis.funnels.items()
            for stage in stages
            if (value := getattr(stage, measure)) is not None
        ]

    if diagnosis.data.settings.stages:
        section.charts = [
            Chart(
                "Retrieved matches that pass each stage",
                charts.bars(keys, "share of retrieved matches"),
                rows("share_of_retrieved"),
            ),
            Chart("Precision of each stage", charts.bars(keys, "candidates that became matches"), rows("precision")),
        ]
    columns = ["stage", "passed", "of all matches", "of retrieved", "of previous stage", "injected", "precision"]
    section.tables = [
        Table("", columns, list(map(_stage_row, stages)), range(1, 7), signal)
        for signal, stages in diagnosis.funnels.items()
    ]
    return section


def _stage_row(stage: StageSummary) -> list[str]:
    shares = map(percent, (stage.cumulative_recall, stage.share_of_retrieved, stage.survival))
    return [stage.stage, f"{stage.passed:,}", *shares, f"{stage.injected:,}", percent(stage.precision)]


def credit(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    keys = [Key("covered", charts.GREY), Key("Shapley", charts.BLUE), Key("sole", charts.ORANGE)]
    rows = [
        bar(str(name), key.name, own[key.name.lower()], diagnosis.overall(signal)[1], signal=signal)
        for signal in data.signals
        for name, own in diagnosis.credit(signal).iterrows()
        for key in keys
    ]
    section = Section(
        "credit",
        "Credit",
        "Sole credit is the recall lost by switching a provider off. Shapley credit splits each match evenly among "
        "the providers that cover it, and adds up to overall recall.",
        switches=("signal",),
        charts=[
            Chart("Credit, as a share of matches", charts.bars(keys, "share of matches", grouped=True), rows, keys)
        ],
    )
    covered = diagnosis.credit()["covered"].to_dict()
    cells = [
        {"provider": one, "also_covered_by": other, "shared": shared, "value": shared / covered[one]}
        for one, other, shared in data.overlap.itertuples(index=False)
        if covered.get(one) and other in covered
    ]
    if cells:
        title = "Overlap: how much of each row's coverage the column also has (all matches)"
        section.charts.append(Chart(title, charts.heat_map(data.providers_shown), cells))
    else:
        section.notes.append("Overlap needs two providers in the retrieved log, named by columns: {provider: ...}.")
    return section


def curves(diagnosis: Diagnosis) -> Section:
    data, keys = diagnosis.data, provider_keys(diagnosis.data)
    section = Section(
        "curves",
        "Depth and delay",
        "What recall would be with shorter slates or a shorter lookback, and whether each signal's window is long "
        "enough: its curve should be flat before it ends.",
    )
    shown = data.curves[data.curves["provider"].isin([key.name for key in keys]) & (data.curves["matches"] > 0)]
    for curve, x_title in (("rank", "worst rank that counts"), ("lookback", "days before the match's own")):
        points = shown[shown["curve"] == curve]
        rows = [
            {"series": name, "cutoff": cutoff, "value": top / bottom}
            for _, name, cutoff, top, bottom in points.itertuples(index=False)
        ]
        if rows:
            spec = charts.curves(keys, x_title, sorted({row["cutoff"] for row in rows}), logarithmic=curve == "rank")
            section.charts.append(Chart(f"Recall by {curve}", spec, rows, keys, width="third"))
        elif curve == "rank":
            section.notes.append(
                "Recall by rank needs ranks. Set the retrieved log's columns: {rank: ...}, and rank_cutoffs."
            )

    rows = []
    for name, signal in data.settings.signals.items():
        counts = data.delays[data.delays["signal"] == name].set_index("days_after")["signalled"]
        arrived = counts.reindex(range(signal.maturity_days + 1), fill_value=0).cumsum()
        rows += [
            {"series": name, "cutoff": days, "value": n / counts.sum()} for days, n in arrived.items() if counts.sum()
        ]
    if rows:
        keys, longest = charts.keys_for(list(data.settings.signals)), max(row["cutoff"] for row in rows)
        spec = charts.curves(keys, "days after the match", range(0, longest + 1, max(1, longest // 7)))
        section.charts.append(Chart("Signals that have arrived", spec, rows, keys, width="third"))
    else:
        section.notes.append(
            "No signal has matured on these days."
            if data.settings.signals
            else "To follow delayed outcomes, set signals."
        )
    return section


def misses(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    recent, days = data.recent
    section = Section(
        "misses",
        "Missed recall",
        f"Matches that no provider covers. Reasons are for the whole range and the chosen signal. Ages, titles and "
        f'patterns are for the {len(recent):,} matches of {days.first} to {days.last}. The reason "not matched" '
        f"means that {MISS_REASONS['not_matched']}.",
        switches=("signal",),
    )
    keys = [Key("missed", charts.BLUE), Key("all matches", charts.GREY)]
    totals = data.reasons.groupby("signal")["missed"].sum()
    reasons = data.reasons.sort_values("missed", ascending=False).itertuples(index=False)
    rows = [
        bar(reason.replace("_", " "), "missed", missed, totals[signal], signal=signal)
        for signal, reason, missed in reasons
    ]
    section.charts.append(Chart("Misses by reason", charts.bars(keys, "share of misses"), rows, width="third"))

    missed = recent["miss_reason"].notna()
    by_age, by_word = (_miss_counts(missed, labels) for labels in (age_bands(recent), title_words(recent)))
    by_age = by_age.reindex([label for _, label in AGE_BANDS]).dropna().rename(lambda band: f"{band} days")
    by_word = by_word[by_word["size"] >= MIN_MATCHES]
    by_word = by_word.loc[(by_word["sum"] - by_word["size"] * missed.mean()).nlargest(_WORDS_SHOWN).index]
    for title, counts, role in (
        ("Miss rate by item age", by_age, "created_at"),
        ("Title words with the most excess misses", by_word, "title"),
    ):
        if counts.empty:
            section.notes.append(f"{title} needs attributes.items with columns: {{{role}: ...}}, and enough matches.")
            continue
        rows = [bar(str(label), "missed", *own) for label, own in counts.iterrows()]
        rows.append(bar("all matches", "all matches", missed.sum(), len(missed)))
        section.charts.append(Chart(title, charts.bars(keys, "share missed"), rows, width="third"))

    patterns = [
        [
            each.pattern,
            f"{each.matches:,}",
            percent(each.recall),
            percent(each.rest_recall),
            f"{each.gap * 100:+.1f} ({each.gap_low * 100:+.1f} to {each.gap_high * 100:+.1f})",
            f"{each.excess_misses:,}",
            MISS_REASONS[each.reason],
        ]
        for each in diagnosis.patterns
    ]
    if patterns:
        columns = ["pattern", "matches", "recall", "the rest", "gap in points", "excess misses", "mostly because"]
        section.tables.append(Table("Patterns that stand out beyond chance", columns, patterns, range(1, 6)))
    else:
        section.notes.append("No pattern stands out beyond chance.")
    return section


def _miss_counts(missed: "pd.Series[bool]", labels: "pd.Series[str]") -> pd.DataFrame:
    return missed.loc[labels.index].groupby(labels.to_numpy()).agg(["sum", "size"]).astype(float)
