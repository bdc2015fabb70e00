"""Keeps each recommender's page for a web server, since making one takes many seconds and much memory."""

import threading
import time

from recall.report.page import render_report
from recall.settings import Settings
from recall.warehouse.database import reading

_KEPT_SECONDS = 3600
_pages: dict[str, tuple[object, str]] = {}
_one_at_a_time = threading.Lock()


def current_page(settings: Settings, index_url: str) -> str:
    """It is made anew when the rows or the settings change, and each hour, since it also says how late the data is."""
    with reading(settings) as warehouse:
        version = (tuple(warehouse.rows("report/version")[0]), repr(settings), time.time() // _KEPT_SECONDS)

    def is_current() -> bool:
        return settings.name in _pages and _pages[settings.name][0] == version

    if not is_current():
        with _one_at_a_time:
            if not is_current():
                _pages[settings.name] = version, render_report(settings, index_url=index_url).html
    return _pages[settings.name][1]
