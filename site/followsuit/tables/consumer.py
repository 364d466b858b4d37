"""One browser's socket at one table."""

import time
from typing import Any

import msgspec
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from followsuit.board.frames import Frame, Screen
from followsuit.board.parts import Notice
from followsuit.tables import broadcast, commands, drawing, help
from followsuit.tables.live import LiveTable, NotAllowed, Stale, load
from followsuit.tables.models import Table
from followsuit.tables.worker import worker
from games.errors import Refusal, Unreadable

MAX_MESSAGE_CHARS = 4096
MESSAGES_A_SECOND = 50


class Click(msgspec.Struct):
    action: str
    mark: str = ""


class TableConsumer(AsyncWebsocketConsumer):
    async def dispatch(self, message: Any) -> None:
        # Channels would hop to the database's thread first, for every message to every socket.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.table_id: str = self.scope["url_route"]["kwargs"]["table_id"]
        self.user_id: int = self.scope["user"].pk  # type: ignore[union-attr]
        self.screen, self.seq = Screen(), 0
        self.second, self.messages_this_second = 0, 0
        # Joining before reading means that no change can fall between the two.
        self.groups = [broadcast.group(self.table_id, self.user_id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        try:
            live, seat = await self._load()
        except (Table.DoesNotExist, NotAllowed):
            await self.close()
            return
        await self.accept()
        await self._show(live.table.seq, drawing.frames(live, seat))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            self._check_rate()
            await self._handle(_read(text_data))
        except Stale:
            live, seat = await self._load()
            await self._show(live.table.seq, drawing.frames(live, seat))
        except Refusal as refusal:
            await self._tell(help.refused(refusal))

    async def table_changed(self, message: dict[str, Any]) -> None:
        if message["seq"] > self.seq:
            await self._show(message["seq"], message["frames"])

    async def _handle(self, click: Click) -> None:
        verb, _, card = click.action.partition(" ")
        if verb == "hint":
            live, seat = await self._load()
            live.check_mark(seat, click.mark)
            await self._tell(await help.hint(live, seat))
        elif verb == "why":
            await self._tell(help.why_blocked(*await self._load(), card))
        else:
            act = database_sync_to_async(commands.act)
            await worker.announce(await act(self.table_id, self.user_id, click.action, click.mark))

    async def _load(self) -> tuple[LiveTable, int]:
        live = await database_sync_to_async(load)(self.table_id)
        return live, live.seat_of(self.user_id)

    async def _show(self, seq: int, frames: list[Frame]) -> None:
        self.seq = seq
        await self.send(self.screen.show(frames))

    async def _tell(self, notice: Notice) -> None:
        # A fresh screen, since the same notice twice is two answers.
        frame = Frame(regions={"notice": notice.html}, said="", hold=0)
        await self.send(Screen().show([frame]))

    def _check_rate(self) -> None:
        second = int(time.monotonic())
        if second != self.second:
            self.second, self.messages_this_second = second, 0
        self.messages_this_second += 1
        if self.messages_this_second > MESSAGES_A_SECOND:
            raise NotAllowed("That was too many clicks at once. Try again in a moment.")


def _read(text: str | None) -> Click:
    if text is None or len(text) > MAX_MESSAGE_CHARS:
        raise Unreadable(f"A message must be text of at most {MAX_MESSAGE_CHARS} characters.")
    try:
        return msgspec.json.decode(text, type=Click)
    except (msgspec.DecodeError, RecursionError):
        raise Unreadable("That message couldn't be read, so nothing was changed.") from None
