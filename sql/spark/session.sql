-- "Before the match", as in sql/session.sql.
create or replace temporary function is_before(happened_at bigint, matched_at bigint, lead bigint)
returns boolean
return happened_at <= matched_at - lead
