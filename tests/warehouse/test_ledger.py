"""Why there are no rows, as the warehouse alone can tell."""

from datetime import date

from recall.warehouse.database import reading
from recall.warehouse.ledger import why_unpublished
from support.project import at, filler, march


def test_the_reason_is_that_of_the_first_held_day_or_of_the_day_asked_about(on_both):
    on_both.set(retrieved={"path": "r/{day}.csv"}, end=march(9)).clicks(*(f"u,a{day},{at(day)}" for day in (2, 3, 4)))
    on_both.retrieved(*filler(1), file=f"r/{march(1)}.csv")
    on_both.run(4, code=3)
    held = on_both.rows("select day, status, reason from recall_days order by day")
    first, second = (f"{day} is {status}. {reason}" for day, status, reason in held)
    with reading(on_both.settings) as warehouse:
        assert why_unpublished(warehouse) == why_unpublished(warehouse, "purchase") == first
        assert why_unpublished(warehouse, day=date(2026, 3, 3)) == second
        assert why_unpublished(warehouse, day=date(2026, 3, 8)) == "No run has reached 2026-03-08."
