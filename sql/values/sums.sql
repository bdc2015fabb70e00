-- One row for each match that has an event with a value. Decimals add up the same in any order. R writes no value as NA.
-- Inputs: own_events
with amounts as (
    select distinct
        day,
        user_id,
        item_id,
        happened_at,
        try_cast(value as decimal(30, 12)) as amount,
        if(amount is null, value, null) as not_a_number
    from own_events
    where value <> 'NA'
)

select $signal as signal, day, user_id, item_id, greatest(sum(amount), 0) as value, count(not_a_number) as not_numbers
from amounts
group by all
