"""Keeps each recommender's page for a web server, and makes the next in the background, since that takes seconds."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from recall.settings import Settings
from recall.warehouse.database import reading


class PageCache:
    def __init__(self, render: Callable[[Settings], str]) -> None:
        self._render, self._lock = render, threading.Lock()
        self._worker = ThreadPoolExecutor(1)  # A page takes much memory to make.
        self._jobs: dict[str, tuple[object, Future[None]]] = {}
        self._pages: dict[str, str] = {}

    def latest(self, settings: Settings) -> str | None:
        """A page lasts until the rows or the settings change, or the hour does, since it says how late the data is."""
        with reading(settings) as warehouse:
            version = (tuple(warehouse.rows("report/version")[0]), repr(settings), time.time() // 3600)
        with self._lock:
            made_for, job = self._jobs.get(settings.name, (None, None))
            if not job or (job.done() and made_for != version):
                made_for, job = self._jobs[settings.name] = version, self._worker.submit(self._make, settings)
        is_done, page = bool(wait([job], timeout=1).done), self._pages.get(settings.name)
        if is_done and (error := job.exception()):
            self._jobs.pop(settings.name, None)  # The next request tries again.
            raise error
        return page if is_done and made_for == version else page and page.replace('id="outdated" hidden', "", 1)

    def _make(self, settings: Settings) -> None:
        self._pages[settings.name] = self._render(settings)
