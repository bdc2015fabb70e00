"""Recall by value, beside recall by count."""

from recall.analysis.caveats import of_few_matches
from recall.analysis.matches import few_carry
from recall.core.days import describe
from recall.core.names import ALL
from recall.report.diagnosis import Diagnosis
from recall.report.layout import BLUE, GREY, Bar, Bars, Section


def values(diagnosis: Diagnosis) -> Section:
    days, rows = diagnosis.days.with_values, diagnosis.values
    section = Section(
        "Recall by value",
        "Each match counts by the value of its events. The command recall summary --weight value gives the intervals.",
        describe(each.day for each in days),
        findings=diagnosis.findings_in("values"),
    )
    if rows is None:
        section.notes.append(
            "These matches have no value. A relevant or a signal's log names it in columns: {value: ...}."
        )
        return section
    whole, matches = rows.loc[ALL].to_dict(), sum(each.matches for each in days)
    share = few_carry(whole["largest"] / whole["value"], whole["effective_matches"], matches)
    section.caveats += [each.text for each in of_few_matches(section.days, share)]
    bars = [
        bar
        for name, own in rows.reindex([ALL, *diagnosis.providers], fill_value=0).iterrows()
        for bar in (
            Bar(str(name), "by count", own["covered"], matches, GREY),
            Bar(str(name), "by value", own["covered_value"], whole["value"], BLUE),
        )
    ]
    section.charts.append(Bars("Recall by count and by value", "provider", bars))
    section.notes += diagnosis.undrawn
    if (orders := diagnosis.value_orders) and not section.findings and orders.first[1:]:
        order = f"changes the providers' order, but only among near ties: {', '.join(orders.second)}"
        section.notes.append(f"Value {'leaves the order as it is' if orders.first == orders.second else order}.")
    return section
