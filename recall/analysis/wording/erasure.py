"""What `recall forget` says. It names no user."""

from recall.analysis.answer import Answer
from recall.core.wording import counted
from recall.pipeline.erasure_requests import Erasure

_OUT_OF_REACH = (
    "Out of reach: your logs, backups, saved reports and exports, old versions in object storage, Postgres's "
    "write-ahead log, other recommenders, and an id that is logged as an item or in another user's attributes."
)


def erasure_answer(erasure: Erasure, *, dry_run: bool) -> Answer:
    rows = [{"place": place, "what": what, "rows": count} for (place, what), count in sorted(erasure.removed.items())]
    users = counted(erasure.asked, "id") + (f" and {counted(erasure.linked, 'linked id')}" if erasure.linked else "")
    removed = counted(erasure.removed.total(), "row")
    notes = [f"Nothing was stored under {counted(erasure.absent, 'id')}."] if erasure.absent else []
    if erasure.shared:
        shared = counted(erasure.shared, "id")
        notes.append(f"The links of {shared} lead to two users or in a circle, and were not followed. Name the user.")
    said = f"Forgot {users}, and removed {removed}. Published totals stay until their day's logs or settings change."
    if dry_run:
        said = f"Forgetting {users} would remove {removed}. This was a dry run: nothing was written."
    return Answer(rows, said, [*notes, _OUT_OF_REACH])
