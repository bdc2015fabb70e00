"""Names for things by what they were made from."""

import hashlib


def fingerprint(*parts: object) -> str:
    """Parts are text, numbers, dates, None, or lists of those: values that every Python version spells alike."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()
