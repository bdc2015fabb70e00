-- How the values of a log become ids and instants. Each gives null for what it cannot read.

-- Tidy text is ASCII with no space around it, so the costly cleaning can be skipped. These tests are the quickest found.
create or replace macro is_tidy(value) as
    value >= '!' and strlen(value) = length(value) and not contains(value, chr(0))
    and not (ends_with(value, ' ') or ends_with(value, chr(9)) or ends_with(value, chr(10)))
    and not (ends_with(value, chr(12)) or ends_with(value, chr(13)));

-- Postgres cannot store NUL, so one inside a value becomes the replacement character.
create or replace macro clean_text(value) as case
    when is_tidy(value) then value
    else nullif(replace(regexp_replace(value, '^[\s\pZ\x00]+|[\s\pZ\x00]+$', '', 'g'), chr(0), chr(65533)), '')
end;

create or replace macro went_through_float(value) as
    if(contains(value, '.'), regexp_full_match(value, '-?\d+\.(0+|\d+[eE]\+\d+)'), false);

-- Ids are keys in the warehouse, whose indexes have a size limit.
create or replace macro is_tidy_id(value) as
    value >= '!' and strlen(value) <= {{max_id_bytes}} and strlen(value) = length(value) and not contains(value, chr(0))
    and value[-1] >= '!' and not went_through_float(value);

-- NaN is missing. Compared as it is, its result would depend on a Parquet file's statistics.
create or replace macro without_nan(value) as if(isnan(value), null, value);

create or replace macro float_id(value, largest) as case
    when not isfinite(value) or abs(value) > largest then null
    when value = floor(value) then value::bigint::varchar
    else value::varchar
end;

-- A spreadsheet shows a long number as 1.23457E+11, and saves it so.
create or replace macro is_rounded(value) as regexp_full_match(value, '-?\d\.\d{1,5}[eE]\+?(0?9|[1-9]\d+)');

-- Takes clean text. `7.0` and `1.2E+19` went through a float, which keeps integers only up to 2^53.
create or replace macro text_id(value) as case
    when strlen(value) > {{max_id_bytes}} then null
    when not contains(value, '.') then value
    when regexp_full_match(value, '-?\d+\.0+') then
        if(abs(try_cast(split_part(value, '.', 1) as hugeint)) <= 9007199254740992, split_part(value, '.', 1), null)
    when regexp_full_match(value, '-?\d\.\d+[eE]\+\d+')
        then if(is_rounded(value), null, float_id(try_cast(value as double), 9007199254740992))
    else value
end;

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
