"""Moves tables whose deadline has passed. Any number of processes may do so at once."""

import asyncio
import contextvars
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from channels.db import database_sync_to_async
from django.utils import timezone

from followsuit.tables import broadcast, commands, schedule, thinking
from followsuit.tables.live import LiveTable, Stale, load
from followsuit.tables.models import Table
from games.contract import Level

logger = logging.getLogger(__name__)

# How soon a deadline set by another process is noticed.
POLL = timedelta(seconds=0.5)
# A claim only postpones the deadline, so a table whose worker died comes due again.
LEASE = timedelta(seconds=5)
BATCH = 50


def claim_due() -> tuple[list[LiveTable], datetime]:
    """The tables that this process is now to move, and when to look again."""
    now = timezone.now()
    soon = Table.objects.filter(due_at__lte=now + POLL).order_by("due_at")
    claimed: list[LiveTable] = []
    for table_id, due_at in soon.values_list("pk", "due_at")[:BATCH]:
        assert due_at
        if due_at > now:
            return claimed, due_at
        if Table.objects.filter(pk=table_id, due_at=due_at).update(due_at=now + LEASE):
            try:
                claimed.append(load(table_id))
            except Exception:
                logger.exception("Table %s can't be loaded", table_id)
    return claimed, now if len(claimed) == BATCH else now + POLL


async def move(live: LiveTable) -> LiveTable | None:
    """Makes the move that is due, unless the table has changed meanwhile."""
    if (seat := schedule.computer_due(live)) is None:
        return None
    level = Level.STANDARD if live.snapshot.skipping else Level(live.table.level)
    advice = await thinking.advise(live, seat, level)
    with suppress(Stale):
        save = database_sync_to_async(commands.computer_move)
        return await save(live.table.pk, live.table.seq, advice.move)
    return None


class Worker:
    def __init__(self) -> None:
        self._running: asyncio.Task[None] | None = None
        self._moving: set[asyncio.Task[None]] = set()
        self._alarm = asyncio.Event()
        self._next_look: datetime | None = None

    def start(self) -> None:
        if self._running is None:
            # An empty context, so that it isn't tied to the request that happened to start it.
            self._running = asyncio.create_task(self._run(), context=contextvars.Context())

    async def announce(self, live: LiveTable) -> None:
        """Passes on a committed change: to the people at the table, and to this worker."""
        due_at = live.table.due_at
        if due_at and (self._next_look is None or due_at < self._next_look):
            self._alarm.set()
        await broadcast.publish(live)

    async def _run(self) -> None:
        while True:
            self._alarm.clear()
            self._next_look = None
            try:
                claimed, self._next_look = await database_sync_to_async(claim_due)()
            except Exception:
                logger.exception("Deadlines can't be read")
                claimed, self._next_look = [], timezone.now() + POLL
            for live in claimed:
                task = asyncio.create_task(self._move(live))
                self._moving.add(task)
                task.add_done_callback(self._moving.discard)
            with suppress(TimeoutError):
                async with asyncio.timeout((self._next_look - timezone.now()).total_seconds()):
                    await self._alarm.wait()

    async def _move(self, live: LiveTable) -> None:
        try:
            if changed := await move(live):
                await self.announce(changed)
        except Exception:
            logger.exception("Table %s failed to move, and will be tried again", live.table.pk)


worker = Worker()


def with_worker(application: Any) -> Any:
    """Starts the worker with the first connection, since daphne has no start-up hook."""

    async def starting(scope: Any, receive: Any, send: Any) -> Any:
        worker.start()
        return await application(scope, receive, send)

    return starting
