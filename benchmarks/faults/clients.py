"""Faults of the clients: one that stops reading, and a crowd that comes back all at once."""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from statistics import median
from time import monotonic

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.faults.processes import Site, kill_and_restart
from benchmarks.faults.witness import Witness
from games.contract import Level

CLICKS_AT_ONCE = 100
MOST_CLICKS = 50_000
SECONDS_TO_RETURN = 120


def stop_reading(site: Site) -> bool:
    """One of a player's two tabs clicks on and reads no answer. The other must still be served."""
    from benchmarks.harness import seeding

    server, table = site.servers[0], seeding.practice("hearts", Level.STANDARD)

    def open_tab(line: socket.socket) -> ClientConnection:
        line.connect(("127.0.0.1", server.port))
        address, cookie = f"ws://127.0.0.1:{server.port}/ws/tables/{table.id}/", table.cookies[0]
        return connect(
            address, sock=line, origin=Origin(server.url), additional_headers={"Cookie": cookie}
        )

    # As on a real network, where the kernel holds far less for a connection than on loopback.
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    with ExitStack() as stack:
        deaf, hearing = (stack.enter_context(open_tab(line)) for line in (narrow, socket.socket()))
        hearing.recv(60)
        memory = server.resident_bytes()
        for clicks in range(0, MOST_CLICKS, CLICKS_AT_ONCE):
            _click_and_read(hearing)
            try:
                for _ in range(CLICKS_AT_ONCE):
                    deaf.send("?")
            except ConnectionClosed:
                _click_and_read(hearing)
                grown = (server.resident_bytes() - memory) / 1e6
                print(f"Dropped after {clicks:,} unread answers. The server grew {grown:.1f} MB.")
                return True
    print(f"Still connected after {MOST_CLICKS:,} unread answers.")
    return False


def _click_and_read(tab: ClientConnection) -> None:
    for _ in range(CLICKS_AT_ONCE):
        tab.send("?")
    answers = 0
    while answers < CLICKS_AT_ONCE:
        answers += "is-refusal" in tab.recv(60, decode=True)


def reconnect_at_once(site: Site, tables: int) -> bool:
    from benchmarks.faults import audit
    from benchmarks.harness import seeding

    players = audit.witnesses([seeding.lounge("hearts", turn_seconds=None) for _ in range(tables)])
    return asyncio.run(_reconnect(site, players))


async def _reconnect(site: Site, players: Sequence[Witness]) -> bool:
    server = site.servers[0]

    async def come_back(player: Witness) -> tuple[float, int]:
        player.hand, began = "", monotonic()
        failures = await player.keep_connecting([server.url])
        return monotonic() - began, failures

    async with asyncio.timeout(2 * SECONDS_TO_RETURN):
        await asyncio.gather(*map(come_back, players))
        hands = [player.hand for player in players]
        await kill_and_restart(server)
        waits, failures = zip(*await asyncio.gather(*map(come_back, players)), strict=True)
    same = sum(player.hand == hand != "" for player, hand in zip(players, hands, strict=True))
    print(
        f"{same:,} of {len(players):,} clients had their hands back in {max(waits):.1f} s"
        f" (median {median(waits):.1f} s), with {sum(failures)} failed attempts."
    )
    await asyncio.gather(*(player.close() for player in players))
    return same == len(players)
