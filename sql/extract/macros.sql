-- How the values of a log become ids and instants. Each gives null for what it cannot read.
-- A macro's argument is computed wherever it is named, so `[... for name in [argument]][1]` stands for a variable.

-- Clean text is ASCII with no space around it, so the costly cleaning can be skipped. These tests are the quickest found.
create or replace macro is_clean(value) as
    value >= '!' and strlen(value) = length(value) and not contains(value, chr(0)) and value[-1] >= '!'
    and not starts_with(value, '\x');

-- Postgres cannot store NUL, so one inside a value becomes the replacement character.
create or replace macro trimmed(value) as
    replace(regexp_replace(value, '^[\s\pZ\x00]+|[\s\pZ\x00]+$', '', 'g'), chr(0), chr(65533));

create or replace macro bytes_text(bytes) as case
    when regexp_full_match(decode(bytes, 'replace'), '\P{Cc}*') and encode(decode(bytes, 'replace')) = bytes
        then decode(bytes, 'replace')
    when octet_length(bytes) = 16 then try_cast(hex(bytes) as uuid)::varchar
    else lower(hex(bytes))
end;

-- Postgres, and a query's answer, spell bytes as \x and their hex digits.
create or replace macro with_bytes_read(value) as
    if(regexp_full_match(value, '\\x([[:xdigit:]]{2})*'), trimmed(bytes_text(unhex(value[3:]))), value);

create or replace macro text_value(value, null_values) as case
    when is_clean(value) then if(list_contains(null_values, value), null, value)
    when value is not null then [
        if(cleaned = '' or list_contains(null_values, cleaned), null, cleaned)
        for cleaned in [with_bytes_read(bare) for bare in [trimmed(value)]]
    ][1]
end;

create or replace macro clean_text(value) as text_value(value, []::varchar[]);

-- NaN is missing. Compared as it is, its result would depend on a Parquet file's statistics.
create or replace macro without_nan(value) as if(isnan(value), null, value);

create or replace macro float_id(value, largest) as case
    when not isfinite(value) or abs(value) > largest then null
    when value = floor(value) then value::bigint::varchar
    else value::varchar
end;

-- A spreadsheet shows a long number as 1.23457E+11, and saves it so.
create or replace macro is_rounded(value) as regexp_full_match(value, '-?\d\.\d{1,5}[eE]\+?(0?9|[1-9]\d+)');

-- Takes clean text. Ids are keys in the warehouse, whose indexes have a size limit.
-- `7.0`, `1.2E7` and `1e+05` went through a float, which keeps integers only up to 2^53. `3e3` may be hexadecimal.
-- Java, which writes no plus sign, never rounds.
create or replace macro canonical_id(value) as case
    when strlen(value) > {{max_id_bytes}} then null
    when if(strlen(value) = 36, regexp_full_match(value, '[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}'), false)
        then lower(value)
    when not contains(value, '.') and not contains(value, '+') then value
    when regexp_full_match(value, '-?\d+\.0+') then
        if(abs(try_cast(split_part(value, '.', 1) as hugeint)) <= 9007199254740992, split_part(value, '.', 1), null)
    when not regexp_full_match(value, '-?\d(\.\d+[eE]\+?|[eE]\+)\d+') then value
    when is_rounded(value) and contains(value, '+') then null
    else float_id(try_cast(value as double), 9007199254740992)
end;

-- The same for text that may still spell bytes, such as an id that an earlier release stored.
create or replace macro text_id(value) as [canonical_id(spelt) for spelt in [with_bytes_read(value)]][1];

-- Such as {"$oid": "5f3a"}, [7], {id=7}, (7, 0.9) or Row(id=7). None of {5F3A}, [deleted] and Heat (1995) is.
create or replace macro is_wrapped(value) as case
    when ascii(value) in (91, 123) then json_valid(value) or regexp_matches(value, '^.\s*[''"{]|[,=].*[\]}]$|\.\.\.|…')
    when contains(value, '(') then regexp_full_match(value, '\w*\((\[.*|.*[,=].*)\)')
    else false
end;

-- A name may have parameters, as als(k=50) has.
create or replace macro is_wrapped_name(value) as ascii(value) in (91, 123) and is_wrapped(value);

-- Whether cleaning would leave an id as it is.
create or replace macro is_clean_id(value, null_values) as
    is_clean(value) and not list_contains(null_values, value) and canonical_id(value) = value and not is_wrapped(value);

create or replace macro canonical_name(value) as nfc_normalize(coalesce(canonical_id(value), value));

create or replace macro is_clean_name(value, null_values) as
    value = [unmarked(canonical_name(own)) for own in [text_value(value, null_values)]][1]
    and strlen(value) <= {{max_id_bytes}} and not is_wrapped_name(value);

create or replace macro is_bracketed(value) as regexp_matches(value, '(?s)^\s*\[.*\]\s*$');

-- Whether each element of a list is a bare or a quoted id. `...` stands for elements that were left out for print.
create or replace macro has_only_ids(inside) as regexp_full_match(
    regexp_replace(inside, '\.\.\.|…| ->|: ', '(', 'g'),
    '(\s*(''([^''\\]|\\.)*''|"([^"\\]|\\.)*"|[^,''"()\[\]{}]*)\s*(,|$))*'
);

-- Takes a list's text without its brackets. NumPy writes no commas, but between words a space may belong to an id.
create or replace macro listed_values(inside, separator) as case
    when regexp_full_match(inside, '[\w-]*(, ?[\w-]+)*') and not contains(inside, coalesce(nullif(separator, ','), '['))
        then try_cast('[' || inside || ']' as varchar[])
    when regexp_full_match(inside, '\s*((-?\d+\.?\d*(e\+\d+)?|''[^''\\]*'')(\s+|$))+')
        then [trim(rtrim(one, '.'), '''') for one in regexp_extract_all(inside, '''[^'']*''|\S+')]
    when contains(inside, separator) and not contains(inside, ',')
        then if(has_only_ids(replace(inside, separator, ',')), [trim(one, ' ''"') for one in string_split(inside, separator)], null)
    when not has_only_ids(inside) or (separator is null and regexp_full_match(inside, '[^,''"]*[^\s,''"]\s+[^\s,''"][^,''"]*'))
        then null
    when contains(inside, '\u') and json_valid('[' || inside || ']') then from_json('[' || inside || ']', '["varchar"]')
    else try_cast('[' || inside || ']' as varchar[])
end;

-- NumPy 2 prints 10 as np.int64(10). Quoted text is matched too, so that it stays as it is.
create or replace macro without_numpy_types(value) as if(contains(value, 'np.'), regexp_replace(
    value, '(''(?:[^''\\]|\\.)*''|"(?:[^"\\]|\\.)*")|\bnp\.\w+\((''[^'']*''|"[^"]*"|[^()]*)\)', '\1\2', 'g'
), value);

-- Postgres's {10,20} and Python's (10, 20). Without a separator, they may be ids.
create or replace macro is_enclosed(value, separator) as is_bracketed(value)
    or (separator is not null and regexp_full_match(value, '\s*\{[^:]*\}\s*'))
    or (separator is not distinct from ',' and regexp_full_match(value, '\s*\([^)]*,.*\)\s*'));

create or replace macro is_listed(value, separator) as is_enclosed(value, separator) or contains(value, separator);

-- The values of a slate that is saved as text, or null if it is cut, is shortened, or holds more than ids.
create or replace macro slate_values(value, separator) as case
    when is_enclosed(value, separator)
        then [
            listed_values(inside, separator)
            for inside in [without_numpy_types(bare[2:-2]) for bare in [if(is_clean(value), value, trimmed(value))]]
        ][1]
    when regexp_full_match(value, '\s*\[[^\]]*') then null
    when separator is null then [value]
    when contains(value, '...') and regexp_matches(value, '\PL\.\.\.') then null
    else string_split(coalesce(value, ''), separator)
end;

-- Whether a line's fields are the header's, perhaps with empty ones after them.
create or replace macro has_fields(fields, width) as
    len(fields) = width or (len(fields) > width and trim(array_to_string(fields[width + 1:], '')) = '');

create or replace macro local_instant(wall_clock, zone) as
    if(zone = 'UTC', epoch_us(wall_clock), epoch_us(timezone(zone, wall_clock)));

create or replace macro local_day(instant, zone) as
    if(zone = 'UTC', make_timestamp(instant), timezone(zone, make_timestamptz(instant)))::date;

create or replace macro local_hour(instant, zone) as
    hour(if(zone = 'UTC', make_timestamp(instant), timezone(zone, make_timestamptz(instant))));

create or replace macro date_instant(day, zone, last) as
    if(last, local_instant((day + 1)::timestamp, zone) - 1, local_instant(day::timestamp, zone));

-- Each unit has its own range of numbers for 1990 to 2200. Beyond them lie spellings such as 20260101120000.
create or replace macro unix_instant(number) as case
    when number between 631152000 and 7258118400 then (number * 1000000)::bigint
    when number between 631152000000 and 7258118400000 then (number * 1000)::bigint
    when number between 631152000000000 and 7258118400000000 then number::bigint
    when number between 631152000000000000 and 7258118400000000000 then number::bigint // 1000
end;

-- Only spellings in which day and month cannot be swapped: the year comes first, or the month is a word.
create or replace macro text_instant(value, zone, last) as case
    -- What programs write comes first, to spare it the other tests.
    when regexp_full_match(value, '\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d(:\d\d)?)')
        then epoch_us(try_cast(value as timestamptz))
    when regexp_full_match(value, '\d{4}[-/]\d\d?[-/]\d\d?[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?')
        then local_instant(try_cast(value as timestamp), zone)
    when regexp_full_match(value, '\d{4}[-/]\d\d?[-/]\d\d?[ T]\d\d?:\d\d(:\d\d(\.\d+)?)? ?(Z|UTC|GMT)')
        then epoch_us(try_cast(rtrim(value, ' ZUTCGM') as timestamp))
    when regexp_full_match(
        value, '\d{4}[-/]\d\d?[-/]\d\d?[ T]\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[+-]\d\d(:?\d\d)?( UTC)?| \w+/[\w/+-]+)'
    ) then epoch_us(try_cast(regexp_replace(value, ' ?([+-][\d:]+)( UTC)?$', '\1') as timestamptz))
    when regexp_full_match(value, '\d+(\.\d+)?([eE]\+?\d+)?')
        then if(is_rounded(value), null, unix_instant(try_cast(value as decimal(38, 6))))
    when not regexp_matches(value, '^\d{4}\D|[A-Za-z]{3}.*\d{4}') then null
    when not contains(value, ':') then date_instant(try_strptime(
        regexp_replace(value, '[-/.,\s]+', ' ', 'g'), ['%Y %m %d', '%d %b %Y', '%d %B %Y', '%b %d %Y', '%B %d %Y']
    )::date, zone, last)
    else local_instant(try_strptime(
        regexp_replace(value, '[-/.,\s]+', ' ', 'g'),
        [
            '%Y %m %d %H:%M:%S', '%Y %m %d %H:%M', '%Y %m %d %I:%M:%S %p', '%Y %m %d %I:%M %p',
            '%d %b %Y %H:%M:%S', '%d %b %Y %H:%M', '%d %b %Y %I:%M:%S %p', '%d %b %Y %I:%M %p',
            '%d %B %Y %H:%M:%S', '%d %B %Y %H:%M', '%d %B %Y %I:%M:%S %p', '%d %B %Y %I:%M %p',
            '%b %d %Y %H:%M:%S', '%b %d %Y %H:%M', '%b %d %Y %I:%M:%S %p', '%b %d %Y %I:%M %p',
            '%B %d %Y %H:%M:%S', '%B %d %Y %H:%M', '%B %d %Y %I:%M:%S %p', '%B %d %Y %I:%M %p'
        ]
    ), zone)
end;

-- The years 1000 to 9000: enough for any real event, and safe for date arithmetic.
create or replace macro plausible(instant) as
    if(instant between -30610224000000000 and 221845392000000000, instant, null);

-- Where a creation time is unknown, programs write their zero, or the first or the last date that they can hold.
create or replace macro stands_for_no_time(value, instant) as coalesce(
    abs(instant) < 86400000000 or instant not between -2208902400000000 and 221845392000000000,
    regexp_full_match(value::varchar, '(0+|-1)(\.0+)?|000[01]-.*|9999-.*|-?infinity|NaT'),
    false
);
