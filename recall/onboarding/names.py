"""What the names of columns and files usually mean."""

import re
from collections.abc import Iterable

_WORDS = {
    "user": "user jobseeker seeker member customer visitor account person shopper candidate client profile viewer uid",
    "item": "item job product listing posting vacancy article video movie sku stock doc document content track ad asin",
    "time": "timestamp time datetime ts at when date",
    "provider": "provider retriever generator strategy source algorithm algo model recommender channel",
    "rank": "rank position pos",
    "attributed_to": "attributed provider source",
    "created_at": "created posted published listed",
    "title": "title name",
    "request": "request req trace",
    "alias": "alias anonymous anon device cookie duplicate repost variant",
    "experiment": "experiment test",
    "variant": "variant arm bucket group treatment",
}
_ID_ENDINGS = {"id", "ids", "key", "keys", "uuid", "guid", "code", "no", "nr", "number", "hash", "pk", "list"}
_KINDS = {
    "signal": "outcome|interview|hire|connection|repl(?:y|ies)|conversion",
    "stage": "sent|deliver|filter|rank|funnel|impression|shown|emails",
    "retrieved": "retriev|candidate|recommend|recs|match|provider|slate",
    "relevant": "click|appl(?:y|i)|purchase|order|save|relevant|view|interaction|transaction",
}
_SHOWN = re.compile("inview|display|served|seen|result")
_RESPONSE = re.compile(r"\b(click|appl[yi]|purchas|bought|saved|liked|chosen|selected|tapped)")


def words_of(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def likely_columns(role: str, names: Iterable[str]) -> list[str]:
    """The likeliest first."""
    scored = [(score, name) for name in names if (score := _score(role, words_of(name))) is not None]
    return [name for _, name in sorted(scored, key=lambda each: each[0])]


def _score(role: str, words: list[str]) -> tuple[int, int] | None:
    for position, wanted in enumerate(_WORDS[role].split()):
        own = [
            i
            for i, word in enumerate(words)
            if word.removeprefix(wanted) in ("", "s", *_ID_ENDINGS) and word.startswith(wanted)
        ]
        # `user_agent` and `job_title` describe a user or an item, and are not its id.
        if own and (role not in ("user", "item", "request", "alias") or set(words[own[-1] + 1 :]) <= _ID_ENDINGS):
            return position, len(words)
    return None


def names_items(column: str) -> bool:
    """Whether it may be a list of items, as `article_ids_inview`, `shown` and `clicks` may."""
    words = {word.removesuffix("s") for word in words_of(column)}
    return bool(words & set(_WORDS["item"].split()) or kind_named(column) or _SHOWN.search(column.lower()))


def names_a_sample(name: str) -> bool:
    return not {"sampled", "sampling"}.isdisjoint(words := words_of(name)) or words[-2:] == ["sample", "rate"]


def names_links(path: str) -> bool:
    return bool(re.search(r"alias|link|identit|mapping|stitch|repost|duplicate|devices|variants", path.lower()))


def names_a_response(column: str) -> bool:
    return bool(_RESPONSE.search(" ".join(words_of(column))))


def names_a_kind_of_event(column: str) -> bool:
    kinds = "(event|action|interaction|activity)?(type|name|kind)?|stage|step|status"
    return bool(re.fullmatch(kinds, spelt := "".join(words_of(column)))) and spelt not in ("", "name")


def kind_named(path: str) -> str | None:
    """`relevant`, `retrieved`, `stage` or `signal`, by the innermost name that tells."""
    for name in reversed(path.split("/")):
        spelt = " ".join(words_of(name))
        found = [
            (hit.end(), kind) for kind, pattern in _KINDS.items() for hit in re.finditer(rf"\b(?:{pattern})", spelt)
        ]
        if found:
            return max(found)[1]
    return None
