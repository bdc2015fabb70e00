"""Tells which kind of log each group of files is, and what to call it."""

import re

from recall.onboarding.grouping import shared_folder
from recall.onboarding.guessing import Guess
from recall.onboarding.names import kind_named, likely_columns, names_links, words_of
from recall.settings.log import FILE_DATE

Kinds = dict[str, list[Guess]]
_FILLER = re.compile("logs?|data|day|dt|ds|date|part|year|month|hour|event|provider|export")


def sort_out(guesses: list[Guess]) -> Kinds:
    kinds: Kinds = {kind: [] for kind in ("relevant", "retrieved", "stage", "signal", "assignments", "users", "items")}
    kinds |= {"user_links": [], "item_links": [], "unknown": []}
    shared = shared_folder([guess.files.pattern for guess in guesses]) if len(guesses) > 1 else ""
    for guess in guesses:
        roles, named = guess.columns.keys(), kind_named(guess.files.pattern.removeprefix(shared))
        if not guess.is_understood:
            kind = "unknown"
        elif guess.kind:
            kind = guess.kind
        elif {"user", "experiment", "variant"} <= roles and "item" not in roles:
            kind = "assignments"
        elif (side := _side_of_links(guess, shared)) and (alias := likely_columns("alias", guess.names)):
            kind, guess.columns["alias"] = f"{side}_links", alias[0]
        elif named and (named == "retrieved" or "time" in roles or ("user" in roles) == ("item" in roles)):
            kind = named
        elif not guess.holds_events:
            kind = "users" if "user" in roles else "items" if "item" in roles else "unknown"
        else:
            kind = "retrieved" if roles & {"provider", "rank"} or FILE_DATE in guess.columns.values() else "relevant"
            guess.doubts.append(f"its name does not say what it is, and its columns suggest that it is {kind}")
        kinds[kind].append(guess)

    clicks = [guess for guess in kinds["relevant"] if "click" in guess.files.pattern.removeprefix(shared).lower()]
    for guess in [
        guess for guess in kinds["relevant"] if clicks and guess not in clicks and "application" in name_of(guess)
    ]:
        kinds["signal"].append(guess)
        kinds["relevant"].remove(guess)
    for wanted, stand_in in (("retrieved", "stage"), ("relevant", "signal")):
        if not kinds[wanted] and kinds[stand_in]:
            kinds[wanted].append(kinds[stand_in].pop(0))
            kinds[wanted][0].doubts.append(f"nothing else looked like a {wanted} log, but this may be a {stand_in}")
    return kinds


def _side_of_links(guess: Guess, shared: str) -> str | None:
    sides = {"user", "item"} & guess.columns.keys()
    is_named = names_links(guess.files.pattern.removeprefix(shared)) or "alias" in map(str.lower, guess.names)
    return sides.pop() if is_named and len(sides) == 1 else None


def name_of(guess: Guess) -> str:
    if guess.impressions and guess.kind == "relevant":
        return "click"
    for part in reversed(re.sub(r"\{day[^}]*\}", "", guess.files.pattern).split("/")):
        if words := [word for word in words_of(part.partition(".")[0]) if not _FILLER.fullmatch(word)]:
            return "_".join(words)[:60]
    return "event"
