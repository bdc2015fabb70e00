-- One row for each of some providers' names that cleaning would leave as it is. DuckDB runs it.
select name
from unnest($names::varchar[]) as names (name)
where name = [unmarked(canonical_name(own)) for own in [text_value(name, $null_values::varchar[])]][1]
    and strlen(name) <= $most_bytes and not is_wrapped_name(name)
order by name
