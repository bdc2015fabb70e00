-- One row for each match and provider that covers it within a lookback. A row with no rank has the rank $unranked.
-- Inputs: numbered, retrievals
select
    match_no - 1 as match,
    list_position($providers::varchar[], provider) - 1 as provider,
    min(if(best_rank is null, $unranked, least(greatest(best_rank, 1), $unranked - 1))) as rank
from retrievals
join numbered using (day, user_id, item_id{{of_request}})
where found = 'pair' and covers and day - retrieved_on <= $lookback
group by match_no, provider
