-- One row for each of an experiment's matches and each provider that covers it at one stage.
-- `delivered` says that a row since both the experiment and the user began covers it.
-- Inputs: entered, retrievals
select
    match_no,
    coalesce(list_position($providers::varchar[], provider), 0) as provider_no,
    bool_or(retrieved_on >= $start and first_at >= entered_at) as delivered
from retrievals
join entered using (day, user_id, item_id)
where found = 'pair' and covers
group by all
