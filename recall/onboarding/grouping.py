"""Groups files into logs, by finding the date and the other parts that vary in their paths."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from recall.onboarding.names import kind_named
from recall.sources import Listing

_YEAR, _TWO = r"((?:19|20)\d\d)", r"(\d\d)"
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}([-_./]?|/[a-z_]+=){_TWO}([-_./]?|/[a-z_]+=){_TWO}(?=(?:\d\d){{0,3}}(?!\d))")
_YEAR_LAST = re.compile(rf"(?<!\d){_TWO}([-_.]){_TWO}\2{_YEAR}(?!\d)")
_UNPADDED = re.compile(rf"(?<!\d){_YEAR}([-_./]|/[a-z_]+=)([1-9]\d?)([-_./]|/[a-z_]+=)([1-9]\d?)(?!\d)")
_DAY = "\0"
"""Stands for the date in a path while its other parts are looked at."""
_VARYING = re.compile(
    r"(?<==)[^/\0]+(?=/)|(?<=part[-_])[^./\0]+|[0-9a-f]{8}[0-9a-f-]{8,}|\d[\d_-]*[\da-f]{8}-[\da-f-]{27}|\d[\d_-]*\d|\d"
    r"|(?<![A-Za-z])(?:train|val|valid|validation|dev|test)(?![A-Za-z])"
)
_SHARD = re.compile(r"(?<!\d)(000\d*|0+)(?!\d)")


class FileGroup(NamedTuple):
    pattern: str
    """A log's `path`."""
    dates: dict[str, date | None]
    """By file, oldest first."""
    day_first_assumed: bool
    table: Listing | None = None
    """Set where they are the files of a table."""
    metadata_file: str | None = None
    """The newest of an Iceberg table that needs a catalog. It may be uncommitted, so it serves only to guess."""


class _Dated(NamedTuple):
    masked: str
    day: date | None = None
    spelling: str = ""


def shared_folder(paths: Sequence[str]) -> str:
    levels = zip(*(path.split("/")[:-1] for path in paths), strict=False)
    return "/".join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def group_files(paths: Sequence[str]) -> list[FileGroup]:
    shared = len(shared_folder(paths))
    middles = [int(found[3]) for path in paths for found in _YEAR_LAST.finditer(path)]
    day_first = max(middles, default=0) <= 12
    # One date such as month=3/day=9 shows that those in the same place, such as month=11/day=12, have no zeros either.
    spelt = [(path[: found.start()], found) for path in paths for found in _UNPADDED.finditer(path)]
    unpadded = {place for place, found in spelt if len(found[3] + found[5]) < 4 and not _YEAR_FIRST.match(found[0])}
    found = {path: _find_date(path, shared, day_first, unpadded) for path in paths}
    found |= _without_random_names(found)
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path, dated in sorted(found.items(), key=lambda item: (item[1].day or date.min, item[0])):
        alike[_VARYING.sub(_wildcard, dated.masked), dated.spelling].append(path)

    groups = []
    for (_, spelling), members in sorted(alike.items()):
        slot = "{day}" if spelling == "%Y-%m-%d" else f"{{day:{spelling}}}"
        pattern = _common_pattern([found[path].masked for path in members]).replace(_DAY, slot)
        dates = {path: found[path].day for path in members}
        assumed = spelling.startswith("%d") and all(day and day.day <= 12 for day in dates.values())
        # A lone file with a date in its name is more often an export than a day.
        if len(members) == 1:
            folder, slash, name = members[0].rpartition("/")
            pattern, dates, assumed = folder + slash + _common_pattern([name]), dict.fromkeys(members), False
        groups.append(FileGroup(pattern, dates, assumed))
    return groups


def _without_random_names(found: dict[str, _Dated]) -> dict[str, _Dated]:
    """Where a dated folder's files are named anew each day, numbers stand in for the names, since those may vary."""
    siblings: dict[tuple[str, str], dict[str, _Dated]] = defaultdict(dict)
    for path, dated in found.items():
        folder, _, name = dated.masked.rpartition("/")
        if _DAY in folder and _DAY not in name:
            siblings[folder, "".join(name.partition(".")[1:])][path] = dated
    renamed = {}
    for (folder, ending), files in siblings.items():
        shapes = [_VARYING.sub("*", dated.masked) for dated in files.values()]
        if len({dated.day for dated in files.values()}) > 1 and 2 * len(set(shapes)) > len(shapes) + 1:
            for number, (path, dated) in enumerate(files.items()):
                renamed[path] = dated._replace(masked=f"{folder}/{number}{ending}")
    return renamed


def _find_date(path: str, shared: int, day_first: bool, unpadded: set[str]) -> _Dated:
    """That of a partition or of folders, or else the last. One in the folder that all files share is only a name."""
    short = [found for found in _UNPADDED.finditer(path) if path[: found.start()] in unpadded]
    dates = [*_YEAR_LAST.finditer(path), *_YEAR_FIRST.finditer(path), *short][::-1]
    for found in sorted(dates, key=lambda each: not (path[: each.start()].endswith("=") or "/" in each[0])):
        if found.re is not _YEAR_LAST:
            code = "%-" if found.re is _UNPADDED else "%"
            year, month, day, spelling = found[1], found[3], found[5], f"%Y{found[2]}{code}m{found[4]}{code}d"
        elif day_first:
            year, month, day, spelling = found[4], found[3], found[1], found[2].join(["%d", "%m", "%Y"])
        else:
            year, month, day, spelling = found[4], found[1], found[3], found[2].join(["%m", "%d", "%Y"])
        if found.end() > shared:
            with suppress(ValueError):
                first = min(shared, found.start())
                masked = path[:first] + path[first:].replace(found[0], _DAY)
                return _Dated(masked, date(int(year), int(month), int(day)), spelling)
    return _Dated(path)


def _wildcard(part: re.Match[str]) -> str:
    """A folder such as `event=click` sets logs apart. One such as `hour=13` does not."""
    is_provider = part.string[: part.start()].endswith("provider=")
    return part[0] if kind_named(part[0]) and not is_provider else "*"


def _common_pattern(paths: list[str]) -> str:
    """A number that is the same in all files stays. Parts, shards and partitions never do: more may come."""
    parts = [[part[0] for part in _VARYING.finditer(path)] for path in paths]
    differs = iter([len(set(values)) > 1 for values in zip(*parts, strict=False)])

    def generalised(part: re.Match[str]) -> str:
        may_vary = part.string[: part.start()].endswith(("=", "part-", "part_")) and _wildcard(part) == "*"
        is_shard = _SHARD.search(part[0]) and "/" not in part.string[part.end() :]
        return "\1" if next(differs, True) or may_vary or is_shard else part[0]

    pattern = _VARYING.sub(generalised, paths[-1])
    names = [re.sub(r"[*?\[]", r"[\g<0>]", name) if re.search("[\0\1]", name) else name for name in pattern.split("/")]
    return re.sub("\1+", "*", "/".join(names))
