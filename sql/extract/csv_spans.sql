-- The first and last line of each run of lines that a quoted value may span. They may overlap.
-- Where over two thirds of the lines have the header's fields on their own, the quotes are stray and they are rows.
-- Inputs: file_lines, file_rows
with quoted as (
    select
        rowid + $first_line as line_number,
        regexp_full_match(line, $opens) as opens,
        regexp_full_match(line, $continues) as continues,
        regexp_full_match(line, $closes) as closes
    from file_lines
    where contains(line, '"')
),

counted as (
    select
        line_number,
        count(*) over so_far as lines,
        count(malformed) over so_far as misfits,
        (malformed is not null)::integer as is_misfit
    from file_rows
    window so_far as (order by line_number rows unbounded preceding)
),

marked as (from quoted join counted using (line_number))

select opening.line_number, ending.line_number
from (from marked where opens) as opening
asof join (from marked where not continues) as ending on opening.line_number < ending.line_number
where ending.closes and 3 * (ending.misfits - opening.misfits + opening.is_misfit) >= ending.lines - opening.lines + 1
order by 1
