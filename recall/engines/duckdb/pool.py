"""Works on several files or days at once, each in a DuckDB of its own with a share of the cores and the memory.

That is quicker than giving every core to one query: no hash tables are merged, and planning overlaps with scanning.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from queue import SimpleQueue
from typing import TypeVar

from recall.engines.duckdb.session import DuckDB

T = TypeVar("T")
R = TypeVar("R")
_LEAST_MEMORY = 500_000_000
_MAX_WORKERS = 8


def pooled(
    db: DuckDB,
    work: Callable[[DuckDB, T], R],
    items: Iterable[T],
    most_workers: int,
    interrupt: Callable[[], None] = lambda: None,
) -> Generator[R]:
    """In order, and only a little ahead of the caller, so that results do not pile up. A sole worker is `db` itself.

    At the end, the work that is still going on is stopped: its DuckDB queries here, and any others by `interrupt`.
    """
    size = min(most_workers, db.threads, db.memory_limit // _LEAST_MEMORY, _MAX_WORKERS)
    if size <= 1:
        yield from (work(db, item) for item in items)
        return
    idle: SimpleQueue[DuckDB] = SimpleQueue()

    def by_a_worker(item: T) -> R:
        worker = idle.get()
        try:
            return work(worker, item)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        folder = stack.enter_context(db.folder())
        workers, ahead = list[DuckDB](), deque[Future[R]]()
        for number in range(size):
            own = DuckDB(db.memory_limit // size, folder / str(number), db.threads // size)
            workers.append(stack.enter_context(closing(own)))
            idle.put(own)
        pool = stack.enter_context(ThreadPoolExecutor(size))
        stack.callback(_stop, ahead, workers, interrupt)
        for item in items:
            ahead.append(pool.submit(by_a_worker, item))
            while ahead and (ahead[0].done() or len(ahead) > 2 * size):
                yield _first_result(ahead)
        while ahead:
            yield _first_result(ahead)


def _first_result(ahead: deque[Future[R]]) -> R:
    """It stays in the queue while it is waited for, so that Ctrl-C stops it too."""
    wait([ahead[0]])
    return ahead.popleft().result()


def _stop(ahead: Iterable[Future[R]], workers: Iterable[DuckDB], interrupt: Callable[[], None]) -> None:
    running = [each for each in ahead if not each.cancel()]
    interrupt()
    # An interrupt ends only the query that is running, and the work may go on to another.
    while wait(running, timeout=0.02).not_done:
        for worker in workers:
            worker.connection.interrupt()
