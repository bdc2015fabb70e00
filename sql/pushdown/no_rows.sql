-- No row, but the names and types of a query's columns.
select *
from ({{rows}}) as answer
limit 0
