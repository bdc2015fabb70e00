"""What the ledger says of a unit once a plan has been carried out."""

import json
from dataclasses import replace
from datetime import datetime

from recall.core.units import Entry, Kind, State
from recall.planning.plan import Decision

Digests = dict[str, str]
"""By table."""


def digests_of(entry: Entry | None) -> Digests:
    digests: Digests = json.loads(entry.digests) if entry and entry.digests else {}
    return digests


def published_entry(
    decision: Decision,
    before: Entry | None,
    digests: Digests,
    counts: tuple[int, int] | None,
    method: int,
    now: datetime,
) -> Entry:
    unchanged = before is not None and before.fingerprint is not None and digests_of(before) == digests
    covered, matches = counts or (None, None)
    return Entry(
        status=State.FROZEN.value if decision.hold else State.PUBLISHED.value,
        reason=decision.reason,
        held_by=decision.hold and decision.hold.log,
        held_on=decision.hold and decision.hold.day,
        fingerprint=decision.fingerprint,
        settings_key=decision.settings_key,
        method=method,
        needs_through=decision.needs_through,
        sources=decision.evidence[0].to_json() if decision.unit.kind in (Kind.BACKWARD, Kind.DROPS) else None,
        digests=json.dumps(digests, sort_keys=True),
        covered=covered,
        matches=matches,
        revision=((before and before.revision) or 0) + (not unchanged),
        published_at=before.published_at if before and unchanged else now,
    )


def standing_entry(decision: Decision, before: Entry | None) -> Entry | None:
    """The entry of a unit that gets no new rows, or None if the ledger already says so or has nothing to say."""
    state, hold = decision.state, decision.hold
    if state is State.DUE or not (before or decision.unit.kind.is_reported):
        return None
    if state is State.PUBLISHED and before and (before.status, before.settings_key) == (state, decision.settings_key):
        return None
    kept = before
    if not (kept and kept.fingerprint) or state is State.SKIPPED:
        kept = Entry("", needs_through=decision.needs_through, revision=before.revision if before else None)
    if hold:
        entry = replace(kept, status=state.value, reason=hold.reason, held_by=hold.log, held_on=hold.day)
    else:
        entry = replace(
            kept, status=state.value, reason=None, held_by=None, held_on=None, settings_key=decision.settings_key
        )
    return entry if entry != before else None


def counts_alike(before: Entry, decision: Decision) -> bool:
    """Whether no setting that can change the unit's counts has changed."""
    return _agree(before, decision.settings_key, step=2)


def has_settings(entry: Entry, settings_key: str) -> bool:
    return _agree(entry, settings_key, step=1)


def _agree(entry: Entry, settings_key: str, step: int) -> bool:
    """Entries of format 0001 lack the key's last part."""
    stored, current = ((key or "").split(":")[::step] for key in (entry.settings_key, settings_key))
    return stored == current[: len(stored)]


def cause_of_change(decision: Decision | None, before: Entry, method: int, *, force: bool) -> str:
    if not decision or decision.state is State.SKIPPED or not counts_alike(before, decision):
        return "changed settings"
    logs_before = json.loads(before.sources or "{}").get("logs", {})
    changed = sorted(log for log, digest in decision.evidence[0].logs.items() if logs_before.get(log) != digest)
    if changed:
        return f"changed files: {', '.join(changed)}{' (forced)' if force else ''}"
    if not has_settings(before, decision.settings_key):
        return "changed settings"
    return "upgrade" if before.method != method else "forced backfill" if force else "changed files"
