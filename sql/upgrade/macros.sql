-- How an id or an attribute that format 1 stored is spelt today. `pattern` matches the ids that were bytes.
create or replace temp macro respelt(id, pattern) as coalesce(
    text_id(if(regexp_full_match(id, pattern), clean_text(bytes_text(try(unhex(id)))), id)), id
);

create or replace temp macro with_normal_values(attributes) as
    map(map_keys(attributes), list_transform(map_values(attributes), lambda value: nfc_normalize(value)));
