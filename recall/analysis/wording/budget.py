"""The answer of `recall budget`, which the report gives too."""

from collections.abc import Iterator, Mapping

from recall.analysis.answer import Answer, Listing
from recall.analysis.budget import KEPT_SHARE, Budget, deepest_ranks
from recall.analysis.caveats import notes_on
from recall.analysis.selection import Selection
from recall.analysis.supply import PLAIN_CHANGE
from recall.analysis.wording import charts
from recall.core.rows import Row, share_of
from recall.core.statistics import direction
from recall.core.wording import counted, interval_of, listed, percent, points


def budget_answer(found: Budget) -> Answer:
    days, rows, best = found.days, found.rows, found.rows[0]
    quotas = [
        {"provider": own["provider"]}
        | {row["plan"]: row["quotas"][own["provider"]] for row in rows}
        | {"deepest rank": own["logged"] or None, "sole matches": own["sole"]}
        | ({"on the same day": own["same_day_sole"]} if best["lookback_days"] else {})
        for own in found.providers
        if own["deepest"]
    ]
    title = f"{counted(best['budget'], 'candidate')} a request, on {days.span}"
    tables = [
        Listing("Recall against the size of the budget", [_shown(row, "candidates") for row in best["curve"]]),
        Listing("The providers' quotas", quotas),
        Listing(title, [_shown(row, "plan") for row in rows]),
    ]
    chart = charts.curve(best["curve"], "candidates", "held_out_recall")
    return Answer(rows, budget_sentence(found), [*notes_on(days), *budget_notes(found)], tables, chart)


def quota_words(quotas: Mapping[str, int], most: int = 5) -> str:
    given = sorted((-quota, name) for name, quota in quotas.items() if quota)
    return listed([f"{name} {-quota:,}" for quota, name in given], most) or "nothing to any provider"


def budget_sentence(found: Budget) -> str:
    best, lead, size = found.rows[0], found.lead, counted(found.rows[0]["budget"], "candidate")
    if not best["covered"]:
        return f"No split of {size} covers any {found.days.unit[0]} on {found.days.span}."
    text = f"The best split of {size} is {quota_words(best['quotas'])}"
    text += f", with {unused:,} to spare." if (unused := best["budget"] - sum(best["quotas"].values())) else "."
    if lead is None:
        return f"{text} All the matches are of one user, which is too few to forecast its recall."
    single = found.rows[-1]["quotas"]
    rival = "equal quotas" if lead["plan"] == "equal" else f"{max(single, key=single.get)} alone"
    text += f" On users that it was not fitted to, it covers {percent(best['held_out_recall'])}"
    text += f" of {found.days.whole}" * (found.days.per_request or found.days.by_value)
    text += f" (95% interval {interval_of(best)})"
    if direction(lead) > 0:
        return f"{text}, and leads {rival} by {points(lead['gain'], '')} points ({interval_of(lead, points)})."
    how = "both cover the same" if lead["is_same"] else f"{points(lead['gain'])} points ({interval_of(lead, points)})"
    beyond = " beyond chance" if lead["gain"] > 0 else ""
    return f"{text}. There it does no better{beyond} than {rival}, the simple plan `{lead['plan']}`: {how}."


def budget_notes(found: Budget) -> Iterator[str]:
    best, quotas = found.rows[0], found.rows[0]["quotas"]
    if changes := list(_changes_within(found.days)):
        yield f"Within the range, {listed(changes)}. The plans pool all its days, so try a later --start."
    at_limit = [own for own in found.providers if quotas.get(own["provider"]) == own["deepest"]]
    for is_known, what in ((True, "logged"), (False, "that covers a match")):
        if names := [f"{own['provider']} ({own['deepest']:,})" for own in at_limit if bool(own["logged"]) == is_known]:
            yield f"A quota sits at the deepest rank {what} for {listed(names)}. Deeper ranks are untested."
    if unused := best["budget"] - sum(quotas.values()):
        yield f"It leaves {counted(unused, 'slot')} unused: no provider is known to cover more with them."
    if names := [own["provider"] for own in found.providers if not own["deepest"]]:
        yield f"There are no ranks for {listed(names)}, and no plan counts a provider without them."
    if names := [f"{own['provider']} ({n:,})" for own in found.providers if own["deepest"] and (n := own["unranked"])]:
        yield f"No quota counts what a provider covers only by rows with no rank: {listed(names)}."
    if best["same_day_quotas"] != quotas:
        more, fewer = (f"{each:,.0f}" for each in found.same_day_covered)
        yield (
            f"The same-day answer differs. With --lookback 0 the best split is {quota_words(best['same_day_quotas'])}, "
            f"which covers {f'a value of {more}' if found.days.by_value else f'{more} matches'} where these quotas "
            f"cover {fewer}. A longer lookback favours providers that reshuffle."
        )
    today = share_of(best, "covered_today") or 0
    kept = f"{KEPT_SHARE:.0%} of today's {found.days.recall}, which is {percent(today)} on these days"
    for row in (each for each in best["curve"] if each["candidates"] == best["fewest_candidates"]):
        said = f"the fewest candidates found to keep {kept}, are {row['candidates']:,}: {quota_words(row['quotas'])}"
        if (recall := row["held_out_recall"]) is not None:
            said += f". On users that it was not fitted to, that budget covers {percent(recall)}, which is "
            said += f"{percent(recall / today)} of today's"
        yield f"Fitted to these matches, {said}."
    if today and not best["fewest_candidates"]:
        yield f"No budget of ranked candidates keeps {kept}."


def _changes_within(days: Selection) -> Iterator[str]:
    for name in days.providers:
        ranks = deepest_ranks(days, name)
        if name not in days.days[0].evidence.providers:
            yield f"{name} began on {next(each.day for each in days.days if name in each.evidence.providers)}"
        elif ranks and abs(ranks[-1] - ranks[0]) > PLAIN_CHANGE * max(ranks):
            yield f"the deepest rank of {name} went from {ranks[0]:,} to {ranks[-1]:,}"


def _shown(row: Row, key: str) -> Row:
    return {name: row[name] for name in (key, "covered", "matches")} | {
        "fitted recall": percent(share_of(row, "covered")),
        "held-out recall": percent(row["held_out_recall"]),
        "95% interval": interval_of(row),
    }
