"""The processes of the site under test."""

import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from benchmarks.harness.server import Server
from benchmarks.harness.services import Services


class Worker(Server):
    def start(self) -> None:
        command = [sys.executable, "-m", "followsuit", "worker"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        if not self.process.stdout.readline():
            raise RuntimeError("The worker didn't start.")


@dataclass
class Site:
    servers: list[Server]
    workers: list[Server]
    services: Services | None


@contextmanager
def running_site(services: Services | None) -> Iterator[Site]:
    """In a cluster only the worker keeps deadlines, so that killing it matters."""
    site = Site([Server()], [], None)
    if services:
        servers = [Server("followsuit", "serve", "--no-worker") for _ in range(2)]
        site = Site(servers, [Worker()], services)
    with ExitStack() as stack:
        for process in (*site.servers, *site.workers):
            stack.enter_context(process)
        yield site


async def kill_and_restart(process: Server) -> None:
    await asyncio.to_thread(process.kill)
    await asyncio.to_thread(process.start)
