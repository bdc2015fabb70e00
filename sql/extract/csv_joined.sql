-- One row for each span of lines, with their text joined.
-- Inputs: file_lines, spans
select spans.line_number, last_line, string_agg(coalesce(line, ''), chr(10) order by own_number) as line
from (select *, unnest(range(line_number, last_line + 1)) as own_number from spans) as spans
join (
    select rowid + $first_line as own_number, line from file_lines where rowid between $first_row and $last_row
) using (own_number)
group by all
