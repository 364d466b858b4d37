"""A player who keeps coming back, and remembers every move that they were shown."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from websockets.exceptions import WebSocketException

from benchmarks.harness.client import Client

SECONDS_TO_THINK = 0.05
# A click may be refused, or lost with its server. A person would click again.
SECONDS_TO_CLICK_AGAIN = 1

_PLAYED = re.compile(r'data-card="(\w\w)" data-from="(\d+)"')


class Witness(Client):
    def __init__(self, table_id: str, cookie: str, seat: int) -> None:
        super().__init__(table_id, cookie)
        self.seat = seat
        # The deal, the seat and the action of each card seen on the felt.
        self.cards_seen: set[tuple[int, int, str]] = set()
        # The seq of each of this seat's moves that the server confirmed.
        self.own_moves: set[int] = set()
        self.position = (0, 0)
        self.steps_back = 0
        self.moved_at = 0.0

    async def next_board(self) -> str:
        message = await super().next_board()
        deal, last_move = map(int, self.mark.partition(":")[0].split("."))
        # The mark is that of the last frame.
        for card, seat in _PLAYED.findall(message.rpartition("<template")[2]):
            self.cards_seen.add((deal, int(seat), f"play {card}"))
        if last_move:
            self.own_moves.add(last_move)
        self.steps_back += (deal, last_move) < self.position
        if (deal, last_move) > self.position:
            self.position, self.moved_at = (deal, last_move), monotonic()
        return message

    async def keep_connecting(self, urls: Sequence[str]) -> int:
        """To any of the servers, as often as a page would try. Returns the number of failures."""
        failures = 0
        while True:
            with suppress(OSError, WebSocketException):
                await self.connect(self.rng.choice(urls))
                return failures
            await asyncio.sleep(min(3, 0.25 * 2**failures) * self.rng.uniform(0.5, 1))
            failures += 1

    async def play(self, urls: Sequence[str]) -> None:
        """Until it is cancelled."""
        while True:
            await self.keep_connecting(urls)
            try:
                with suppress(OSError, WebSocketException):
                    await self._take_turns()
            finally:
                self.socket.transport.abort()

    async def _take_turns(self) -> None:
        while True:
            if action := self.decision():
                await asyncio.sleep(SECONDS_TO_THINK)
                await self.send(action)
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_TO_CLICK_AGAIN):
                    await self.next_board()
