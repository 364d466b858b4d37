"""Listens to the channel layer, which drops messages without a word while it is down."""

import asyncio
import logging
import time
from collections import defaultdict
from itertools import count
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

PROBE_SECONDS = 1
SILENT_AFTER_SECONDS = 5
# Any code but `consumer.RELOAD` makes a page connect again.
RECONNECT = 4002

# This process's open sockets, by whose they are.
sockets: defaultdict[str, set[Any]] = defaultdict(set)


class LayerWatch:
    """Sends itself numbered probes. A gap, unlike a delay, shows that messages have been lost."""

    heard_at = float("-inf")

    @property
    def hears(self) -> bool:
        return time.monotonic() - self.heard_at < SILENT_AFTER_SECONDS

    async def run(self) -> None:
        while True:
            try:
                layer = get_channel_layer()
                assert layer
                channel = await layer.new_channel()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._probe(layer, channel))
                    await self._listen(layer, channel)
            except Exception:
                logger.exception("The channel layer can't be watched")
                await asyncio.sleep(PROBE_SECONDS)

    async def _probe(self, layer: Any, channel: str) -> None:
        for number in count():
            try:
                await layer.send(channel, {"type": "probe", "number": number})
            except Exception as error:
                logger.warning("The channel layer is down: %s", error)
            await asyncio.sleep(PROBE_SECONDS)

    async def _listen(self, layer: Any, channel: str) -> None:
        expected = 0
        while True:
            number = (await layer.receive(channel))["number"]
            self.heard_at = time.monotonic()
            if number > expected:
                # Whatever was missed, be it chat or a sign-out, a new socket starts from the truth.
                logger.warning("The channel layer is back. Every page will connect again")
                for socket in [socket for owned in sockets.values() for socket in owned]:
                    await socket.end(RECONNECT)
            expected = number + 1


watch = LayerWatch()
