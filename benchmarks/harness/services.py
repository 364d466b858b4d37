"""A PostgreSQL and a Redis to be thrown away, on loopback.

`python -m benchmarks.harness.services COMMAND…` runs a command with their URLs in its environment.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

SECONDS_TO_START = 60
# Debian keeps PostgreSQL's own programs off the PATH.
_PATH = os.pathsep.join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), *os.get_exec_path()])


class NotInstalled(Exception):
    pass


@dataclass
class Service:
    url: str
    command: list[str]
    # Succeeds once the service is ready.
    probe: list[str]
    # Ends it at once, with nothing saved.
    crash_signal: signal.Signals
    user: str | None = None
    process: subprocess.Popen[bytes] = field(init=False)

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(
            self.command, user=self.user, cwd="/", stdout=quiet, stderr=quiet
        )
        deadline = time.monotonic() + SECONDS_TO_START
        while subprocess.call(self.probe, stdout=quiet, stderr=quiet):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.crash()
                raise RuntimeError(f"{' '.join(self.command)} didn't start.")
            time.sleep(0.1)

    def crash(self) -> None:
        self.process.send_signal(self.crash_signal)
        self.process.wait()


@dataclass
class Services:
    postgresql: Service
    redis: Service

    @property
    def environment(self) -> dict[str, str]:
        return {"DATABASE_URL": self.postgresql.url, "REDIS_URL": self.redis.url}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def scratch_services() -> Iterator[Services]:
    with (
        TemporaryDirectory(prefix="followsuit-services-") as folder,
        _running(_postgresql(Path(folder))) as postgresql,
        _running(_redis()) as redis,
    ):
        yield Services(postgresql, redis)


@contextmanager
def _running(service: Service) -> Iterator[Service]:
    service.start()
    try:
        yield service
    finally:
        service.crash()


def _postgresql(folder: Path) -> Service:
    create = [_program("initdb"), "--auth=trust", "--username=postgres", "--no-sync"]
    # PostgreSQL won't run as root.
    if user := "postgres" if os.geteuid() == 0 else None:
        shutil.chown(folder, user)
    english = ["--encoding=UTF8", "--no-locale"]
    subprocess.run([*create, *english, folder], user=user, cwd="/", check=True, capture_output=True)
    port = free_port()
    address = ["-h", "127.0.0.1", "-p", str(port)]
    return Service(
        f"postgresql://postgres@127.0.0.1:{port}/postgres",
        [_program("postgres"), "-D", str(folder), "-k", "", *address],
        [_program("pg_isready"), *address],
        signal.SIGQUIT,
        user,
    )


def _redis() -> Service:
    port = str(free_port())
    return Service(
        f"redis://127.0.0.1:{port}",
        [_program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""],
        [_program("redis-cli"), "-p", port, "ping"],
        signal.SIGKILL,
    )


def _program(name: str) -> str:
    if (found := shutil.which(name, path=_PATH)) is None:
        raise NotInstalled(f"{name} isn't installed.")
    return found


if __name__ == "__main__":
    with scratch_services() as services:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | services.environment))
