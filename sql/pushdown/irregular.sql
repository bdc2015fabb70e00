-- One row for each row of a date that the reader must judge, with the columns that the log uses.
select {{columns}}
from ({{judged}}) as judged
where outcome = 'irregular'
