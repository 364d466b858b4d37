"""The channel layer of a site that runs as one process."""

import asyncio
import secrets
from collections import defaultdict, deque
from typing import Any
from weakref import WeakValueDictionary

from channels.layers import BaseChannelLayer

Message = dict[str, Any]

BACKLOG = 100


class Mailbox:
    def __init__(self) -> None:
        self.messages: deque[Message] = deque(maxlen=BACKLOG)
        self.filled = asyncio.Event()


class Channel(str):
    """A name that keeps its mailbox alive, so a mailbox goes when its consumer does."""

    mailbox: Mailbox


class LocalLayer(BaseChannelLayer):
    """Groups of mailboxes. Messages are shared, not copied, so receivers must not change them.

    Channels' in-memory layer sweeps every channel on every send, which makes a move cost more as
    tables are added. It also drops the newest message when a queue is full, where a table needs
    exactly that one: each message holds the whole board.
    """

    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self.mailboxes: WeakValueDictionary[str, Mailbox] = WeakValueDictionary()
        self.groups: defaultdict[str, set[str]] = defaultdict(set)

    async def new_channel(self, prefix: str = "") -> str:
        name = f"local!{secrets.token_hex(8)}"
        channel = Channel(name)
        channel.mailbox = self.mailboxes[name] = Mailbox()
        return channel

    async def send(self, channel: str, message: Message) -> None:
        if mailbox := self.mailboxes.get(channel):
            mailbox.messages.append(message)
            mailbox.filled.set()

    async def receive(self, channel: str) -> Message:
        mailbox = self.mailboxes[channel]
        while not mailbox.messages:
            mailbox.filled.clear()
            await mailbox.filled.wait()
        return mailbox.messages.popleft()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups[group].add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self.groups[group].discard(channel)
        if not self.groups[group]:
            del self.groups[group]

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            await self.send(channel, message)
