-- One row for each reported day, match, and stage or provider that covers it.
-- Inputs: numbered, retrievals
with covering as (
    select if({{direction}} = 'forward', retrieved_on, day) as day, match_no, stage, provider
    from retrievals
    join numbered using (day, user_id, item_id)
    where found = 'pair' and covers
)

select day, match_no, stage, provider from covering where stage = 'retrieved'
union
select day, match_no, stage, '(all)' from covering
