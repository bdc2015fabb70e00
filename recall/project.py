"""What the command line asks of one recommender: to run the pipeline, and then to alert."""

import logging
from collections.abc import Callable

from recall import pipeline
from recall.alerts import failures, service
from recall.alerts.channels import open_channels
from recall.alerts.incidents import FAILURES
from recall.core.errors import RecallError
from recall.core.progress import Track, track_in_log
from recall.pipeline import RunResult, summary
from recall.planning.scope import Scope
from recall.settings import Settings

logger = logging.getLogger(__name__)


def publish(settings: Settings, scope: Scope, show: Callable[[RunResult], None], track: Track = track_in_log) -> int:
    """A run or, with a range, a backfill, which never notifies. Returns the exit code."""
    channels, is_daily = open_channels(settings), not scope.start
    result = pipeline.run(settings, scope, track=track)
    summary.log_outcome(result)
    show(result)
    service.detect(settings, scope.as_of, announce=is_daily, after_run=True)
    try:
        if is_daily:
            for kind in FAILURES:
                failures.resolve_failure(settings, kind)
            service.notify(settings, channels)
    except RecallError as error:
        logger.error("%s", error)
        return result.plan.exit_code or error.exit_code
    return result.plan.exit_code
