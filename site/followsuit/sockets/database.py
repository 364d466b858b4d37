"""Short pieces of database work, such as a move, for code on the event loop.

PostgreSQL is waited for on a thread. SQLite is a library, with nothing to wait for but its write
lock, and handing the work to a thread and back would cost as much as doing it.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connections

from followsuit.backends import SECONDS_TO_WAIT_FOR_LOCK
from followsuit.sockets.groups import News, outbox, send_now

P = ParamSpec("P")
T = TypeVar("T")

FIRST_PAUSE, LONGEST_PAUSE = 0.001, 0.25
# A checkpoint waits for the disk. At SQLite's 1,000 pages it holds up every table for 20 ms.
PAGES_A_CHECKPOINT = 200


async def briefly(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """`work` may write in one transaction at most, since it begins again if it is locked out."""
    if settings.CLUSTERED:
        return await database_sync_to_async(work)(*args, **kwargs)
    give_up_at, pause = time.monotonic() + SECONDS_TO_WAIT_FOR_LOCK, FIRST_PAUSE
    while True:
        try:
            async with _turn(asyncio.get_running_loop()):
                # In a rush, each move is then sent out before the next is begun.
                await asyncio.sleep(0)
                return await _here(work, *args, **kwargs)
        except OperationalError as error:
            if not _locked_out(error) or time.monotonic() > give_up_at:
                raise
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)


@lru_cache(maxsize=1)
def _turn(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """A lock can be awaited on one loop only, and a process may run several in turn."""
    return asyncio.Lock()


async def _here(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    news: list[News] = []
    token, loop = outbox.set(news), asyncio.get_running_loop()
    # Django refuses a query while it sees a running loop. Anywhere else, it still will.
    asyncio._set_running_loop(None)
    try:
        database = connections[DEFAULT_DB_ALIAS]
        database.ensure_connection()
        _set_up(database.connection)
        return work(*args, **kwargs)
    finally:
        asyncio._set_running_loop(loop)
        outbox.reset(token)
        for group, message in news:
            await send_now(group, message)


@lru_cache(maxsize=1)
def _set_up(sqlite: sqlite3.Connection) -> None:
    """The loop's thread has a connection to itself, which must never stand still for long."""
    sqlite.execute("PRAGMA busy_timeout = 0")
    sqlite.execute(f"PRAGMA wal_autocheckpoint = {PAGES_A_CHECKPOINT}")


def _locked_out(error: OperationalError) -> bool:
    # The low byte is the kind of error, and the rest its details.
    return getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
