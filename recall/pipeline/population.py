"""Which matches count. The workspace holds them all, and every reader of published matches comes through here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from recall.core.errors import UsageError, first_line
from recall.core.queries import identifier, literal, subquery, union_of
from recall.pipeline.context import StepContext
from recall.planning.partitions import Evidence
from recall.settings.sections import Sample


def counted_matches(context: StepContext, evidence: Iterable[Evidence], *, served_or_not: bool = False) -> str:
    """The matches inside each day's population, as a query's input."""
    groups, served_in = defaultdict[tuple[str | None, Sequence[str]], list[str]](list), []
    for each in {own.matches.partition: own for own in evidence}.values():
        where, attributes, retrievals = each.population or (None, (), None)
        groups[where, tuple(attributes)].append(each.matches.partition)
        served_in += [retrievals] if retrievals and not served_or_not else []
    parts = [_meeting(context.partitions("matches", names), *rule) for rule, names in groups.items()] or ["no_matches"]
    matches = union_of(parts)
    if not served_in:
        return matches
    return subquery("population/served", matches=matches, retrievals=context.partitions("retrievals", served_in))


def check_population(context: StepContext) -> None:
    """Raises UsageError for a condition that no user could make right."""
    if not isinstance(sample := context.settings.population, Sample):
        return
    import duckdb

    names = context.settings.user_attribute_names
    try:
        duckdb.SQLExpression(sample.where)  # One expression, so that it cannot reach beyond its brackets.
        context.db.rows(f"from {_meeting('no_matches', sample.where, names)}")
    except duckdb.Error as error:
        known = ", ".join(["user_id", *names])
        raise UsageError(
            f"The population's where is wrong. {first_line(error)} It may name these, which are text: {known}."
        ) from None


def _meeting(matches: str, where: str | None, attributes: Sequence[str]) -> str:
    if where is None:
        return matches
    columns = "".join(f", attributes[{literal(name)}] as {identifier(name)}" for name in attributes)
    return subquery("population/inside", matches=matches, attributes=columns, condition=f"({where}\n)")
