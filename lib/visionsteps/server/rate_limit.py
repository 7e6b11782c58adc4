"""Limit the rate of failed authentication attempts, without ever rejecting a valid one."""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

MAX_FAILURES_PER_SECOND = 20


class RateLimiter:
    """One queue for all attempts, which pauses after each failure.

    Delaying only the response is not enough: a client could send thousands of attempts at once, and
    detect the fast one. IP addresses are served round-robin, so one barely delays the others.
    """

    def __init__(self) -> None:
        self._global_lock = asyncio.Lock()
        self._address_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def check_attempt(
        self,
        address: str,
        is_valid: Callable[[], bool],
        is_disconnected: Callable[[], Awaitable[bool]],
    ) -> bool:
        """Queue an attempt, and evaluate it when it reaches the head of the queue.

        Parameters
        ----------
        address : str
            The client's IP address.
        is_valid : callable
            Verifies the credential.
        is_disconnected : async callable
            If it returns True, the attempt fails unevaluated and causes no pause.

        Returns
        -------
        bool
            Whether the attempt succeeded.
        """
        async with self._address_locks.setdefault(address, asyncio.Lock()), self._global_lock:
            if await is_disconnected():
                return False
            if is_valid():
                return True
            await asyncio.sleep(1 / MAX_FAILURES_PER_SECOND)
            return False
