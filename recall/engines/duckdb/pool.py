"""Works on several files or days at once, each in a DuckDB of its own with a share of the cores and the memory.

That is quicker than giving every core to one query: no hash tables are merged, and planning overlaps with scanning.
"""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from queue import SimpleQueue
from typing import TypeVar

from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB

T = TypeVar("T")
R = TypeVar("R")
_LEAST_MEMORY = 500_000_000
_MAX_WORKERS = 8


class WorkerPool:
    def __init__(self, leader: Reader, *, alone: bool = False) -> None:
        self._leader = leader
        self._size = 1 if alone else min(leader.db.threads, leader.db.memory_limit // _LEAST_MEMORY, _MAX_WORKERS)

    def map(self, work: Callable[[Reader, T], R], items: Sequence[T]) -> Generator[R]:
        """In order, and only a little ahead of the caller, so that results do not pile up."""
        size, db = min(self._size, len(items)), self._leader.db
        if size <= 1:
            yield from (work(self._leader, item) for item in items)
            return
        idle: SimpleQueue[Reader] = SimpleQueue()

        def by_a_worker(item: T) -> R:
            worker = idle.get()
            try:
                return work(worker, item)
            finally:
                idle.put(worker)

        with ExitStack() as stack:
            for number in range(size):
                own = DuckDB(db.memory_limit // size, db.spill_folder.with_name(f"spill-{number}"), db.threads // size)
                idle.put(Reader(stack.enter_context(closing(own)), self._leader.workspace, self._leader.lookahead))
            pool = ThreadPoolExecutor(size)
            stack.callback(pool.shutdown, cancel_futures=True)
            ahead: deque[Future[R]] = deque()
            for item in items:
                ahead.append(pool.submit(by_a_worker, item))
                if len(ahead) > 2 * size:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
