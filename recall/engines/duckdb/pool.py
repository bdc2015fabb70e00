"""Works on several files or days at once, each in a DuckDB of its own with a share of the cores and the memory.

That is quicker than giving every core to one query: no hash tables are merged, and planning overlaps with scanning.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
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

    At the end, `interrupt` is called before the work that is still going on is waited for.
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
        for number in range(size):
            own = DuckDB(db.memory_limit // size, folder / str(number), db.threads // size)
            idle.put(stack.enter_context(closing(own)))
        pool = ThreadPoolExecutor(size)
        stack.callback(pool.shutdown)
        stack.callback(interrupt)
        stack.callback(pool.shutdown, wait=False, cancel_futures=True)
        ahead: deque[Future[R]] = deque()
        for item in items:
            ahead.append(pool.submit(by_a_worker, item))
            while ahead and (ahead[0].done() or len(ahead) > 2 * size):
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
