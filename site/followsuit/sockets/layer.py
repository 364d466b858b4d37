"""The channel layer of a site that runs as one process."""

import asyncio
import secrets
from collections import defaultdict
from typing import Any
from weakref import WeakValueDictionary

from channels.layers import BaseChannelLayer

Message = dict[str, Any]

BACKLOG = 100


class Channel(str):
    """A name that keeps its queue alive, so a queue goes when its consumer does."""

    queue: asyncio.Queue[Message]


class LocalLayer(BaseChannelLayer):
    """Groups of queues. Messages are shared, not copied, so receivers must not change them.

    Channels' in-memory layer sweeps every channel on every send, which makes a move cost more as
    tables are added. It also drops the newest message when a queue is full, where a table needs
    exactly that one: each message holds the whole board.
    """

    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self.queues: WeakValueDictionary[str, asyncio.Queue[Message]] = WeakValueDictionary()
        self.groups: defaultdict[str, set[str]] = defaultdict(set)

    async def new_channel(self, prefix: str = "") -> str:
        name = f"local!{secrets.token_hex(8)}"
        channel = Channel(name)
        channel.queue = self.queues[name] = asyncio.Queue(BACKLOG)
        return channel

    async def send(self, channel: str, message: Message) -> None:
        if queue := self.queues.get(channel):
            if queue.full():
                queue.get_nowait()
            queue.put_nowait(message)

    async def receive(self, channel: str) -> Message:
        return await self.queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups[group].add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self.groups[group].discard(channel)
        if not self.groups[group]:
            del self.groups[group]

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
