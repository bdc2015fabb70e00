"""Reads the user's suites. It does not import Great Expectations, so that a run with nothing to do stays quick."""

import json
from typing import Any, NamedTuple

from recall.core.errors import UsageError
from recall.core.fingerprint import fingerprint
from recall.metrics.tables import TABLES
from recall.settings import Settings
from recall.settings.fields import suggestion
from recall.settings.sections import Expectation


class SuiteFile(NamedTuple):
    setting: Expectation
    expectations: list[dict[str, Any]]

    @property
    def severities(self) -> list[str]:
        """Of each expectation. It blocks only if both the setting and its own severity say so."""
        return ["warn" if _severity(each) != "critical" else self.setting.severity for each in self.expectations]


def read_suites(settings: Settings) -> list[SuiteFile]:
    return [SuiteFile(setting, _read(settings, setting)) for setting in settings.expectations]


def suites_key(suites: list[SuiteFile]) -> str:
    return fingerprint(
        [(each.setting.table, each.setting.severity, json.dumps(each.expectations, sort_keys=True)) for each in suites],
        # These count only where they differ from the setting, so that other suites keep their stored results.
        *(each.severities for each in suites if set(each.severities) - {each.setting.severity}),
    )


def _severity(expectation: dict[str, Any]) -> object:
    """Great Expectations saves it beside `kwargs`, and also accepts it among them."""
    kwargs = expectation.get("kwargs")
    return expectation.get("severity") or (isinstance(kwargs, dict) and kwargs.get("severity")) or "critical"


def _read(settings: Settings, setting: Expectation) -> list[dict[str, Any]]:
    if setting.table not in (known := ["recall_daily", *(name for name in TABLES if TABLES[name].is_used(settings))]):
        raise UsageError(f"expectations.table: {setting.table!r} cannot be checked. {suggestion(setting.table, known)}")
    try:
        suite = json.loads(setting.suite.read_bytes())
    except OSError as error:
        raise UsageError(f"Cannot read the suite {setting.suite}: {error.strerror}.") from None
    except ValueError as error:
        raise UsageError(f"The suite {setting.suite} is not JSON: {error}.") from None
    expectations = suite.get("expectations") if isinstance(suite, dict) else None
    if not isinstance(expectations, list) or not all(
        isinstance(each, dict) and "type" in each for each in expectations
    ):
        raise UsageError(
            f"{setting.suite} is not a Great Expectations 1.x suite, which reads "
            '{"expectations": [{"type": ..., "kwargs": ...}]}'
        )
    for each in expectations:
        if _severity(each) not in ("critical", "warning", "info"):
            raise UsageError(f"{setting.suite}: the severity of {each['type']} must be critical, warning or info.")
    return expectations
