-- One row for each of some rows of flatten.sql, with its ids and names cleaned, and with what became of it.
-- Inputs: flattened
with texts as (
    select
        * exclude (fault),
        if(wanted, json_extract_string(flattened.fault, '$[0]'), 'left out') as fault,
        json_extract_string(flattened.fault, '$[1]') as culprit_column,
        json_extract_string(flattened.fault, '$[2]') as culprit,
        text_value(user_id, {{null_values}}) as raw_user,
        text_value(item_id, {{null_values}}) as raw_item,
        {{raw_provider}} as raw_provider
    from flattened
),

ids as (
    select
        * replace (
            {{optional_columns}}
            canonical_id(raw_user) as user_id,
            canonical_id(raw_item) as item_id,
            {{provider_name}} as provider,
            plausible(happened_at) as happened_at
        ),
        {{has_slates}} and raw_item is null and fault is distinct from 'item' as is_gap
    from texts
),

judged as (
    select
        *,
        case
            when fault in ('malformed', 'where', 'left out', 'sql') then fault
            when {{needs_user}} and raw_user is null then if({{may_be_anonymous}}, 'anonymous', 'user')
            when {{needs_user}} and (user_id is null or is_wrapped(user_id)) then 'user'
            when fault in ('user', 'time', 'slate') then fault
            when is_gap and {{provider_is_listed}} then 'gap'
            when {{needs_provider}} and coalesce(strlen(provider) > {{max_id_bytes}} or is_wrapped_name(provider), true)
                then 'provider'
            when is_gap then 'gap'
            when {{needs_item}} and (item_id is null or is_wrapped(item_id)) then 'item'
            else coalesce(fault, 'event')
        end as outcome
    from ids
)

select
    * exclude (raw_user, raw_item, raw_provider, is_gap, fault) replace (
        {{provider}} as provider,
        if(outcome = fault, culprit_column, null) as culprit_column,
        case
            when outcome = fault then culprit
            when outcome = 'user' then raw_user
            when outcome = 'item' then raw_item
            when outcome = 'provider' then provider
        end as culprit
    ),
    if({{needs_time}}, local_day(happened_at, {{day_zone}}), date '1970-01-01') as day
from judged
