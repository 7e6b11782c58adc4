"""Background work, such as training, that continues between script runs.

Each job uses one core, and there are half as many slots as cores, so other sessions stay
responsive. Thread priority is unchanged: a job that was starved while it held the GIL would stall
every session.
"""

import logging
import threading
import weakref
from collections.abc import Callable, Iterable

from ..runtime.thread_pool import THREAD_COUNT
from .work_queues import MAX_QUEUE_LENGTH, WorkQueue

JOB_QUEUE = WorkQueue(
    min(max(THREAD_COUNT // 2, 1), 4),
    single_core=True,
    busy_message=f"The server is busy: its queue is at the limit of {MAX_QUEUE_LENGTH} trainings. "
    "Try again in a minute.",
)


class _JobState[Step]:
    """The state that a job's thread references, so that the `Job` itself can be collected."""

    def __init__(self, work: Callable[[], Iterable[Step]]) -> None:
        self.work: Callable[[], Iterable[Step]] | None = work  # None once finished or cancelled
        self.steps: list[Step] = []
        self.error, self.finished = "", threading.Event()
        self.entry = JOB_QUEUE.add_entry()

    def mark_finished(self) -> None:
        """Must not take the queue's lock, since the garbage collector may call it in any thread."""
        self.work, self.entry.is_cancelled = None, True
        self.finished.set()

    def run_work(self) -> None:
        with JOB_QUEUE.acquire_slot(self.entry):
            try:
                for step in work() if (work := self.work) else ():
                    if self.work is None:
                        break
                    self.steps.append(step)
            except ValueError as error:
                self.error = str(error)
            except Exception:
                logging.getLogger(__name__).exception("A job failed")
                self.error = "The work failed unexpectedly. Nothing of yours was changed."
            self.mark_finished()

    def release_data(self) -> None:
        self.mark_finished()
        self.steps = []


class Job[Step]:
    """Queues a function, and collects the steps that it yields.

    It stops at its next step once it is cancelled or unreferenced, as when its session closes.

    Parameters
    ----------
    work : callable
        Returns an iterable of steps. If the queue is full, `UserFacingError` is raised.
    """

    def __init__(self, work: Callable[[], Iterable[Step]]) -> None:
        self._state = _JobState(work)
        weakref.finalize(self, self._state.release_data)
        # A daemon thread does not delay Ctrl-C.
        threading.Thread(target=self._state.run_work, name="job", daemon=True).start()

    @property
    def steps(self) -> list[Step]:
        """The steps yielded so far."""
        return list(self._state.steps)

    @property
    def error(self) -> str:
        """The error message if the job failed, otherwise an empty string."""
        return self._state.error

    @property
    def queue_position(self) -> int:
        """This job's 1-based position in the queue, or 0 once it has started."""
        return JOB_QUEUE.get_position(self._state.entry)

    def wait_until_finished(self, timeout_seconds: float | None = 0) -> bool:
        """Block until the job has finished, failed or been cancelled.

        Parameters
        ----------
        timeout_seconds : float or None
            Maximum time to block. The default only polls.

        Returns
        -------
        bool
            False if the timeout expired first.
        """
        return self._state.finished.wait(timeout_seconds)

    def request_cancellation(self) -> None:
        """Stop the job at its next step, or before its first."""
        self._state.mark_finished()
