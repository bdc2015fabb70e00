"""How numbers are spelt in sentences."""

import math
from collections.abc import Callable, Sequence

from recall.core.rows import Row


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


def interval(low: float | None, high: float | None, spell: Callable[[float | None], str] = percent) -> str:
    return "n/a" if low is None else f"{spell(low)} to {spell(high)}"


def interval_of(row: Row, spell: Callable[[float | None], str] = percent, prefix: str = "") -> str:
    return interval(row[f"{prefix}ci_low"], row[f"{prefix}ci_high"], spell)


def about(mean: float, noun: str, plural: str | None = None) -> str:
    """A mean that is under one is not rounded to none."""
    return f"about {counted(round(mean), noun, plural)}" if mean >= 1 else f"under one {noun}"


def listed(parts: Sequence[str], most: int = 5) -> str:
    if len(parts) > most + 1:
        parts = [*parts[:most], f"{len(parts) - most} more"]
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if parts[1:] else "".join(parts)


def distinct_names(names: Sequence[str]) -> list[str]:
    """A name that is repeated gains its number."""
    return [f"{name}_{names[:i].count(name) + 1}" if name in names[:i] else name for i, name in enumerate(names)]


def sentence(text: str) -> str:
    """`str.capitalize` would lower the case of names."""
    return text[:1].upper() + text[1:]
