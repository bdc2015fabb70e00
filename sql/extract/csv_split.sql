-- One row for each record that is not blank, with its fields by the first reading that gives the header's number:
-- with quotes, with a backslash before a separator, or with quotes as plain text. Only the first may span lines.
with split as (
    select
        *,
        if(
            contains(line, '"'),
            [
                if(regexp_full_match(field, $quoted), regexp_replace(trim(field)[2:-2], $escape, '\1', 'g'), field)
                for field in regexp_extract_all(line || $separator, $field, 1)
            ],
            string_split(line, $separator)
        ) as with_quotes
    from ({{records}})
    where not regexp_full_match(line, $blank)
),

split_again as (
    select
        *,
        if(
            has_fields(with_quotes, $width) or last_line > line_number,
            null,
            [replace(field, '\' || $separator, $separator) for field in regexp_extract_all(line || $separator, $bare, 1)]
        ) as without_quotes
    from split
)

select
    line_number,
    last_line,
    case
        when without_quotes is null then if(has_fields(with_quotes, $width), with_quotes, null)
        when has_fields(without_quotes, $width) then without_quotes
        when has_fields(string_split(line, $separator), $width) then string_split(line, $separator)
    end as fields,
    if(fields is null, line, null) as malformed
from split_again
