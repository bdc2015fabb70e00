"""Where recall is lost: in later stages, for which reasons, in which kinds of match and in which segments."""

import pandas as pd

from recall.analysis.caveats import Trouble
from recall.analysis.drops import StageDrops
from recall.analysis.funnel import LEAST_FALL, StageSummary, ratio
from recall.analysis.patterns import MIN_MATCHES, age_bands, title_words
from recall.analysis.selection import past_retention
from recall.core.days import describe
from recall.core.names import AGE_BANDS, ALL, MISS_REASONS, UNKNOWN
from recall.core.wording import counted
from recall.report.data import WHOLE, Segment
from recall.report.diagnosis import Diagnosis
from recall.report.first_screen import caveats_in
from recall.report.layout import BAD, BLUE, GREY, Bar, Bars, Cell, Section, Table, change_cell, count_cell, share_cell
from recall.report.views.providers import change_cells, compared_days, own_days

_WORDS_SHOWN = 8
_BOTTLENECK = f"lowers precision by over {LEAST_FALL:.0%} of itself, and beyond noise"


def funnel(diagnosis: Diagnosis) -> Section:
    stages, days, precision_days = diagnosis.funnel
    section = Section(
        "The funnel",
        "Recall can only fall from stage to stage, and precision should rise to pay for it. A stage is a "
        f"bottleneck if it {_BOTTLENECK}: it discards matches faster than chance would.",
        own_days(diagnosis) if days == diagnosis.days.dates else describe(days),
        findings=diagnosis.findings_in("funnel"),
    )
    if not diagnosis.data.settings.stages:
        section.notes.append("Only retrieval is measured. To follow matches through the later stages, set stages.")
    elif len(stages) <= len(diagnosis.data.settings.stages):
        section.notes.append("Not every stage is published on these days. The view Health says why.")
    if days and days != diagnosis.days.dates:
        section.notes.append(f"It sums only the {counted(len(days), 'day')} of this range with all of these stages.")
    if stages and not precision_days:
        section.notes.append("No day of this range has precision yet, so no stage was tested as a bottleneck.")
    elif precision_days != days:
        section.notes.append(f"Precision is for {describe(precision_days)}, since it needs the days after each.")
    if len(stages) > 1 and stages[0].passed:
        passing = [_bar(stage, stage.passed, stages[0].passed) for stage in stages]
        section.charts.append(Bars("Retrieved matches that pass each stage", "stage", passing))
    if len(stages) > 1 and stages[0].hits:
        precise = [_bar(stage, stage.hits, stage.candidates) for stage in stages]
        section.charts.append(Bars("Precision: candidates that became matches", "stage", precise))
        if not section.findings:
            section.notes.append(f"No stage is a bottleneck: none {_BOTTLENECK}.")
    if stages:
        columns = ["stage", "passed", "of all matches", "of retrieved", "of previous stage", "injected", "precision"]
        section.tables.append(Table("Matches at each stage", columns, list(map(_stage_row, stages))))
    return section


def drops(diagnosis: Diagnosis) -> Section:
    return Section(
        "The rules that dropped matches",
        "A rule that dropped at random would lose no larger a share of the matches that reach its stage than of the "
        "candidates, but for noise. A match can have several rules.",
        notes=[] if diagnosis.drops else ["No drops are published for these days. The view Health says if any wait."],
        tables=[_rules_table(stage, own) for stage, own in diagnosis.drops.items()],
    )


def _rules_table(stage: str, drops: StageDrops) -> Table:
    rows: list[list[Cell | str]] = [
        [
            rule.reason,
            *map(count_cell, (rule.lost, rule.sole)),
            share_cell(ratio(rule.lost, drops.reached)),
            count_cell(None if rule.reason == UNKNOWN else rule.dropped),
            share_cell(None if rule.reason == UNKNOWN else ratio(rule.dropped, drops.candidates)),
        ]
        for rule in drops.rules
    ]
    columns = ["rule", "lost", "with no other rule", "of matches", "candidates dropped", "of candidates"]
    return Table(f"What {stage} dropped, on {describe(drops.days)}", columns, rows, is_sortable=True)


def _bar(stage: StageSummary, part: int, whole: int) -> Bar:
    bar = Bar(stage.stage, "", part, whole)
    return bar._replace(colour=BAD, remark="bottleneck") if stage.bottleneck else bar


def _stage_row(stage: StageSummary) -> list[Cell | str]:
    shares = map(share_cell, (stage.cumulative_recall, stage.share_of_retrieved, stage.survival))
    return [stage.stage, count_cell(stage.passed), *shares, count_cell(stage.injected), share_cell(stage.precision)]


def misses(diagnosis: Diagnosis, segment: Segment) -> Section:
    missed = diagnosis.missed.get(segment, {})
    section = Section(
        f"Why matches are missed{segment.where}",
        "Each match that no provider covers has one reason.",
        own_days(diagnosis),
        caveats_in(diagnosis, segment),
        diagnosis.findings_in("misses") if segment == WHOLE else (),
    )
    bars = [
        Bar(reason.replace("_", " "), "", count, sum(missed.values()), remark=MISS_REASONS[reason])
        for reason, count in missed.items()
    ]
    if bars:
        section.charts.append(Bars("Misses by reason", "reason", bars))
    else:
        section.notes.append("This choice has no missed match.")
    return section


def patterns(diagnosis: Diagnosis) -> Section:
    recent, settings = diagnosis.recent.rows, diagnosis.data.settings
    section = Section("What is missed most", findings=diagnosis.findings_in("patterns"))
    if recent.empty:
        why = (diagnosis.matches and past_retention(settings)) or "the range's latest days have no matches"
        section.notes.append(f"No pattern could be tested: {why}.")
        return section
    section.lead = (
        f"From {'all' if len(recent) == diagnosis.matches else 'the latest'} {diagnosis.days.counted(len(recent))}."
    )
    section.days = own_days(diagnosis) if diagnosis.recent.span == diagnosis.days.span else diagnosis.recent.span
    section.caveats = [caveat.text for caveat in diagnosis.caveats if caveat.trouble is Trouble.TIMING]

    missed = recent["miss_reason"].notna()
    by_age, by_word = (_miss_counts(missed, labels) for labels in (age_bands(recent), title_words(recent)))
    by_age = by_age.reindex([label for _, label in AGE_BANDS]).dropna().rename(lambda band: f"{band} days")
    by_word = by_word[by_word["size"] >= MIN_MATCHES]
    by_word = by_word.loc[(by_word["sum"] - by_word["size"] * missed.mean()).nlargest(_WORDS_SHOWN).index]
    for title, subject, counts, role in (
        ("Miss rate by item age", "item age", by_age, "created_at"),
        ("Miss rate of the title words with the most excess misses", "title word", by_word, "title"),
    ):
        if counts.empty:
            needs = f"attributes.items with columns: {{{role}: ...}}"
            section.notes.append(f"The miss rate by {subject} needs {needs}, and enough matches.")
            continue
        bars = [Bar(str(label), "", own["sum"], own["size"], BLUE) for label, own in counts.iterrows()]
        section.charts.append(Bars(title, subject, [*bars, Bar("all matches", "", missed.sum(), len(missed), GREY)]))

    rows: list[list[Cell | str]] = [
        [
            each.pattern,
            count_cell(each.matches),
            *map(share_cell, (each.recall, each.rest_recall)),
            change_cell(each.gap, each.gap_low, each.gap_high),
            count_cell(each.excess_misses),
            MISS_REASONS[each.reason],
        ]
        for each in diagnosis.recent.patterns
    ]
    if rows:
        columns = ["pattern", "matches", "recall", "the rest", "gap in points", "excess misses", "mostly because"]
        section.tables.append(Table("Patterns that stand out beyond chance", columns, rows))
    else:
        section.notes.append(diagnosis.recent.why_no_pattern)
    return section


def _miss_counts(missed: "pd.Series[bool]", labels: "pd.Series[str]") -> pd.DataFrame:
    return missed.loc[labels.index].groupby(labels.to_numpy()).agg(["sum", "size"]).astype(float)


def segments(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    section = Section("Segments", days=own_days(diagnosis))
    rows: dict[str, list[list[Cell | str]]] = {}
    for segment in data.segments[1:]:
        figures = diagnosis.figures(segment)
        if (row := figures.rows[0])["matches"]:
            rows.setdefault(segment.dimension, []).append(
                [
                    Cell(segment.name, segment=segment.address),
                    *map(count_cell, (row["matches"], row["matches"] - row["covered"])),
                    share_cell(row["recall"], row["ci_low"], row["ci_high"]),
                    *change_cells(figures.changes.get(ALL)),
                ]
            )
    for dimension, own in rows.items():
        columns = [dimension, "matches", "missed", "recall", "change", "verdict"]
        section.tables.append(Table(f"Recall by {dimension}", columns, own, is_sortable=True))
    if rows:
        section.lead = f"Follow a segment's link to see the report for it.{compared_days(diagnosis)}"
        changes = (diagnosis.figures(segment).changes.get(ALL) for segment in data.segments[1:])
        if any(change and change["ci_low"] is not None for change in changes):
            section.lead += " Each verdict stands alone, so up to one in twenty segments rises or falls by chance."
        section.notes += diagnosis.figures().limits
    else:
        section.notes.append("To split recall by an attribute, list it under segments. It needs matches on these days.")
    if data.segments_left_out:
        section.notes.append("Only the largest segments are shown. The table recall_segments has all.")
    return section
