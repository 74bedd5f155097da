"""Running a long job on several cores, with a progress bar."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from typing import Any, TypeVar

T = TypeVar("T")
Progress = Callable[[Iterable[Any], int, str], Iterable[Any]]
# A process takes as long to start as about this many papers take to print.
PAPERS_PER_PROCESS = 20
# Each process needs its own SymPy and Typst, and together they are to stay under 1 GB.
MOST_PROCESSES = 4


@dataclass(frozen=True)
class Workers:
    pool: Executor | None = None
    progress: Progress = lambda results, length, label: results

    def map(self, function: Callable[[Any], T], jobs: Sequence[Any], label: str) -> Iterable[T]:
        return self.progress((self.pool.map if self.pool else map)(function, jobs), len(jobs), label)

    @contextmanager
    def stopped_on_failure(self) -> Iterator[None]:
        """So that no process is still writing when its files are cleared away."""
        try:
            yield
        except BaseException:
            if self.pool:
                self.pool.shutdown(cancel_futures=True)
            raise


IN_PROCESS = Workers()


@contextmanager
def workers_for(papers: int, progress: Progress) -> Iterator[Workers]:
    processes = min(os.cpu_count() or 1, papers // PAPERS_PER_PROCESS, MOST_PROCESSES)
    if processes < 2:
        yield Workers(None, progress)
        return
    # Spawned, because Typst's threads do not survive a fork. Ctrl-C is left to the parent, which tidies up.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield Workers(pool, progress)
    finally:
        pool.shutdown(cancel_futures=True)
