"""How numbers are spelt in sentences."""

import math
from collections.abc import Sequence


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(share: float | None) -> str:
    """Small shares, such as precision, get two significant digits."""
    if share is None or math.isnan(share):
        return "n/a"
    return f"{share * 100:#.2g}%" if 0.000_001 < abs(share) < 0.01 else f"{share:.1%}"


def points(change: float | None, sign: str = "+") -> str:
    """A difference of shares. A small one keeps a digit, so that it never reads as zero."""
    if change is None:
        return "n/a"
    size = round(change * 100, 8) + 0.0
    return f"{size:{sign}.{max(1, -math.floor(math.log10(abs(size)))) if size else 1}f}"


def distinct_names(names: Sequence[str]) -> list[str]:
    """A name that is repeated gains its number."""
    return [f"{name}_{names[:i].count(name) + 1}" if name in names[:i] else name for i, name in enumerate(names)]


def sentence(text: str) -> str:
    """`str.capitalize` would lower the case of names."""
    return text[:1].upper() + text[1:]
