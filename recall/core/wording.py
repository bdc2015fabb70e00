"""How numbers are spelt in sentences."""

import math


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(share: float | None) -> str:
    """Small shares, such as precision, get two significant digits."""
    if share is None or math.isnan(share):
        return "n/a"
    return f"{share * 100:#.2g}%" if 0.000_001 < abs(share) < 0.01 else f"{share:.1%}"


def sentence(text: str) -> str:
    """`str.capitalize` would lower the case of names."""
    return text[:1].upper() + text[1:]
