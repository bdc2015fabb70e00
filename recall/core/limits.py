"""How much the product takes. docs/logs.md says what happens past each."""

MAX_LINE_BYTES = 16 << 20
MAX_ID_BYTES = 512
MAX_SLATE = 100_000
MAX_PROVIDERS = 500
MAX_SEGMENTS = 2_000
MAX_LOOKBACK_DAYS = 366
MAX_BUDGET = 100_000
MAX_SPELLINGS = 10_000
MAX_CHAIN = 1_000
MAX_YEARS = 20
LATE_DAYS = 7
"""A file dated so many days after a day can still hold late events of it."""
