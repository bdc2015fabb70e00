"""The checks of a batch's inputs. Those of each table are in its spec."""

from recall.metrics.spec import Check, Checks, between, equal


def _ids_correspond(role: str) -> Check:
    advice = (
        f"Not one match has its {role} in the retrieved log, so the ids don't correspond. "
        f"Check columns: {{{{{role}: ...}}}} in both logs, and how each spells its ids."
    )
    return Check(f"{role} ids correspond between the logs", between(f"{role}s_found", 1, None), advice)


_STRANGERS = (
    "No match has a user, or none an item, that occurs in the retrieved log. Check how both logs spell their ids."
)
_TIES = (
    "Many matches only tie with a retrieval at the same instant, so they are not covered. "
    "If the logs' clocks are too coarse to order them, set min_lead_seconds: 0."
)
_LATE = (
    "The provider {provider} retrieved many matches only after they happened, so it does not cover them. "
    "Unless it reacts to what users do, its clock runs late: check each log's timezone."
)
_HEAVY_USER = (
    "One user has over a fifth of the day's matches, so recall says much about that user alone. "
    "If it is a bot or a stand-in for unknown users, leave it out with the log's where or null_values."
)

INPUT_CHECKS: Checks = {
    "logs": [Check("every profiled event is counted", equal("profiled", "event_count"))],
    "spellings": [
        Check("ids are spelt alike in every log", between("misspelt", 0, 0), "{advice}"),
        Check("every provider and log shares ids with the matches", between("unshared", 0, 0), "{advice}", "warn"),
    ],
    "ids": [
        _ids_correspond("user"),
        _ids_correspond("item"),
        Check("ids correspond on a small day", between("few_found", 1, None), _STRANGERS, "warn"),
        Check("few matches only tie with a retrieval", between("tied_share", None, 0.02), _TIES, "warn"),
        Check("no user has a fifth of the matches", between("heaviest_share", None, 0.2), _HEAVY_USER, "warn"),
    ],
    "clocks": [Check("most retrievals of a match come before it", between("late_share", None, 0.4), _LATE, "warn")],
}
