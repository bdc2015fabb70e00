"""A change in recall and its causes, for `recall compare`, the report and alerts."""

from collections.abc import Iterator, Mapping, Sequence

from recall.analysis.answer import Answer, Listing
from recall.analysis.caveats import Trouble, caveats_of, notes_on
from recall.analysis.compare import Comparison, Verdict, is_beyond_chance, verdict_of
from recall.analysis.releases import label, providers_of
from recall.analysis.supply import PLAIN_CHANGE, Shift, shift_of, supply_change
from recall.analysis.wording import charts
from recall.core.mix import Split
from recall.core.rows import Row
from recall.core.statistics import direction
from recall.core.wording import interval_of, listed, percent, points, sentence

NAMED_PART = 0.2
"""Of the change, from which a provider or a segment is named."""
_LEAST_OFFSET = 0.0005
"""Less would be lost in rounding to a tenth of a point."""
_MEASURES = {"depth": "candidates a user and day", "deepest_rank": "deepest rank", "users": "users a day"}
_MEASURES |= {"items": "distinct items a day", "volume": "rows a day"}


def compare_answer(found: Comparison, rows: list[Row], by: str | None) -> Answer:
    before, after = found.before, found.after
    parts = [{"dimension": own.dimension, "mix": points(own.mix), "rate": points(own.rate)} for own in found.splits]
    tables = [Listing(f"{after.span} against {before.span}; changes are in points", list(map(_shown, found.rows)))]
    tables += [Listing(f"By {by}", list(map(_shown, rows)))] if by else []
    tables.append(Listing("The change, split into the segments' mix and their own rates", parts))
    notes = [*notes_on(after), *notes_on(before, [own for own in caveats_of(before) if own.trouble != Trouble.STOPPED])]
    matches = shift_of([each.matches for each in before.days], [each.matches for each in after.days])
    notes += [f"Matches a day went {_went(matches)}."] if matches.has_moved else []
    for name in sorted({*before.providers, *after.providers} - {*main_providers(found)}):
        notes += [f"As for {name}, {moved}."] if (moved := supply_words(found, name)) else []
    notes += ["Each row is judged by itself, so up to one in twenty rises or falls by chance."] if by else []
    if by and not found.splits:
        notes.append(f"Too few matches are of segments that both ranges have to split the change by {by}.")
    if others := [label(each) for each in found.releases if each not in found.asked_about]:
        notes.append(f"{'Also released' if found.asked_about else 'Released'} within these days: {listed(others)}.")
    asked, (_, *providers) = providers_of(found.asked_about), found.rows
    told = [row for row in providers if row["provider"] in asked or has_own_change(row, len(providers), 0.05)]
    own = own_sentences(sorted(told, key=lambda row: row["provider"] not in asked), after.recall)
    is_beside_the_point = asked and not direction(found.rows[0]) and not step_words(found.rows[0])
    overall = [] if is_beside_the_point else [*change_sentences(found), *causes(found)]
    opening = [f"This is around the release {listed([*map(label, found.asked_about)])}."] if found.asked_about else []
    said = " ".join([*opening, *([*own, *overall] if asked else [*overall, *own])])
    return Answer(rows, said, notes, tables, charts.by_row(rows, "change", "change in recall"))


def has_own_change(row: Row, providers: int, rate: float) -> bool:
    return bool(row["own_control"]) and is_beyond_chance(row, providers, rate, "own_")


def own_sentences(rows: Sequence[Row], recall: str = "recall") -> Iterator[str]:
    """A provider that has no control is told of by its plain change."""
    openings = iter(["with what it shares with the other providers taken out"])
    for row in rows:
        prefix = "own_" if row["own_control"] else ""
        change, ends = row[f"{prefix}change"], {name: row[prefix + name] for name in ("ci_low", "ci_high")}
        verdict = verdict_of(row["before"], ends)
        verb = {Verdict.UNSURE: "moved", Verdict.STEADY: "held steady, moving"}.get(verdict, verdict)
        size = f"{points(abs(change), '') if direction(ends) else points(change)} points"
        said = f"the {recall} of {row['provider']} {verb} by {size} (95% interval {interval_of(ends, points)})"
        said += ", which is too noisy to be sure of a change." if verdict == Verdict.UNSURE else "."
        yield sentence(f"{next(openings, 'in the same way')}, {said}" if prefix else said)
    if any(row["own_control"] for row in rows):
        yield "That assumes that the others did not change."


def step_words(row: Row) -> str:
    """Empty if the row has no step."""
    return "" if row["step_day"] is None else "fell" if row["step_after"] < row["step_before"] else "rose"


def verdict_words(row: Row) -> str:
    """A step shows only in part in a range's mean, and widens its interval, so it is the better account."""
    if way := step_words(row):
        return f"{way} on {row['step_day']}"
    return "no matches to compare" if row["change"] is None else str(row["verdict"])


def change_sentences(found: Comparison) -> Iterator[str]:
    row, is_backwards = found.rows[0], found.before.first > found.after.first
    was, now = f"{percent(row['before'])} on {found.before.span}", f"{percent(row['after'])} on {found.after.span}"
    size = f"{points(row['change'])} points"
    size += "" if row["ci_low"] is None else f" (95% interval {interval_of(row, points)})"
    unsure = ", but that is too noisy to be sure of a change" if row["verdict"] == Verdict.UNSURE else ""
    verb = {Verdict.ROSE: "rose", Verdict.FELL: "fell", Verdict.STEADY: "held steady,"}.get(row["verdict"], "went")
    recall = sentence(found.after.recall)
    if way := step_words(row):
        levels = f"to {percent(row['step_after'])} since {row['step_day']}, from {percent(row['step_before'])}"
        yield f"{recall} {way} beyond chance {levels} on the days before."
        yield f"Over whole ranges, it was {now} against {was}: {size}."
    elif is_backwards:
        yield f"{recall} was {now}, against {was}, which is later{unsure}: {size}."
    else:
        yield f"{recall} {verb} from {was} to {now}{unsure}: {size}."


def main_providers(found: Comparison) -> dict[str, float]:
    """The change in credit of those that moved with the whole, beyond noise, and are a good part of its change."""
    overall, *providers = found.rows
    if not direction(overall) or any(each.is_mostly_mix for each in found.splits[:1]):
        return {}
    return {
        row["provider"]: row["credit_change"]
        for row in providers
        if direction(row) == direction(overall) and row["credit_change"] / overall["change"] >= NAMED_PART
    }


def causes(found: Comparison, *, is_brief: bool = False, with_supply: bool = True) -> Iterator[str]:
    """Only a change that is beyond noise is explained. Supply is that of all users, so it explains no segment's."""
    if direction(found.rows[0]):
        main = main_providers(found)
        supply = {name: supply_words(found, name) for name in main if with_supply}
        yield from credit_sentences(main, found.rows[0]["change"], supply)
        yield from (
            said for each in found.splits[:1] for said in mix_sentences(each, found.after.whole, is_brief=is_brief)
        )


def credit_sentences(main: Mapping[str, float], change: float, supply: Mapping[str, str]) -> Iterator[str]:
    for name, part in main.items():
        why = f": {supply[name]}" if supply.get(name) else ""
        yield f"The credit of {name} accounts for {points(part)} points{why}."
    if (rest := change - sum(main.values())) * change < 0 and abs(rest) >= _LEAST_OFFSET:
        yield f"The other providers' credit moved by {points(rest)} points."


def mix_sentences(split: Split, whole: str = "the matches", *, is_brief: bool = False) -> Iterator[str]:
    """A brief answer tells of the mix only if that, or one segment, is a good part of the change."""
    change, names, shares = split.mix + split.rate, split.names, split.shares
    mix, rate = points(split.mix), points(split.rate)
    said = f"By {split.dimension}, {mix} points are a change of mix and {rate} a change of rate"
    grown, odd = int((shares - split.earlier_shares).argmax()), int((split.excess * change).argmax())
    if split.is_mostly_mix:
        growth = f"from {percent(split.earlier_shares[grown])} to {percent(shares[grown])}"
        yield f"{said}: {names[grown]} grew {growth} of {whole}."
    elif split.excess[odd] / change >= NAMED_PART:
        yield f"{said}, with {points(split.rates[odd])} in {names[odd]} ({percent(shares[odd])} of {whole})."
    elif not is_brief or split.mix / change >= NAMED_PART:
        yield f"{said}."


def supply_words(found: Comparison, provider: str) -> str:
    """What has moved, if anything. Its rows are named only if neither its depth nor its users explain them."""
    own = supply_change(found.before, found.after, provider)
    if own["volume"].before != own["volume"].after and 0 in own["volume"][:2]:
        return f"it retrieved nothing on {(found.before if own['volume'].after else found.after).span}"
    moved = [name for name in own if own[name].has_moved]
    told = [name for name in moved if name != "volume" or not {"depth", "users"} & {*moved}]
    return listed([f"its {_MEASURES[name]} went {_went(own[name])}" for name in told])


def _went(shift: Shift) -> str:
    """A change in the middle of the later range shows only in part in its mean."""
    before, after, latest = values = [each or 0.0 for each in shift[:3]]
    was, now, last = (f"{each:,.0f}" if each >= 100 else f"{each:.1f}".removesuffix(".0") for each in values)
    is_further = abs(latest - before) > (1 + PLAIN_CHANGE) * abs(after - before)
    return f"from {was} to {now}" + (f" on average ({last} on the last day)" if is_further else "")


def _shown(row: Row) -> Row:
    return {name: row[name] for name in ("segment", "provider") if name in row} | {
        "before": percent(row["before"]),
        "after": percent(row["after"]),
        "change": points(row["change"]),
        "95% interval": interval_of(row, points),
        "credit": points(row["credit_change"]),
        "verdict": verdict_words(row),
        "own change": f"{points(row['own_change'])} ({interval_of(row, points, 'own_')})" if row["own_control"] else "",
    }
