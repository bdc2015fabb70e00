-- One row for each opportunity and provider that covers it, and one for (all), whether any does or not.
-- Inputs: numbered, opportunities
select
    day,
    match_no,
    user_no,
    if(grouping(opportunities.provider) = 1, '(all)', opportunities.provider) as provider,
    count(opportunities.provider) > 0 as covers,
    min(best_rank) as best_rank
from opportunities
join numbered using (day, user_id, item_id)
group by day, match_no, user_no, retrieved_on, request_no, rollup (opportunities.provider)
having grouping(opportunities.provider) = 1 or covers
