"""Breaks a scratch site on loopback. It exits with 1 if anything is lost."""

import argparse
import os
import sys
from contextlib import ExitStack

from benchmarks.faults import clients, crashes
from benchmarks.faults.processes import running_site
from benchmarks.harness.scratch import scratch_site
from benchmarks.harness.services import scratch_services
from followsuit.running.starting import allow_many_sockets
from games.catalog import GAMES

CRASHES: dict[str, crashes.Fault] = {
    "kill": crashes.kill,
    "redis": crashes.crash_redis,
    "postgresql": crashes.crash_postgresql,
}
PACE = 0.02


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    add = parser.add_argument
    add("faults", nargs="+", choices=[*CRASHES, "deaf", "reconnect"])
    add("--cluster", action="store_true", help="two servers and a worker, not one on SQLite")
    add("--times", type=int, default=50, help="of each kind of crash (%(default)s)")
    add("--tables", type=int, help="8 in a crash, and 250 that reconnect")
    add("--game", choices=GAMES, help="only this game in a crash (both)")
    arguments = parser.parse_args()
    if {"redis", "postgresql"} & set(arguments.faults) and not arguments.cluster:
        parser.error("redis and postgresql need --cluster")
    return arguments


def main() -> int:
    arguments, passed = read_arguments(), True
    allow_many_sockets()
    with ExitStack() as stack:
        services = stack.enter_context(scratch_services()) if arguments.cluster else None
        os.environ |= services.environment if services else {"DATABASE_URL": "", "REDIS_URL": ""}
        stack.enter_context(scratch_site(PACE))
        site = stack.enter_context(running_site(services))
        if faults := {name: CRASHES[name] for name in arguments.faults if name in CRASHES}:
            games = [arguments.game] if arguments.game else list(GAMES)
            passed &= crashes.run(site, faults, arguments.times, arguments.tables or 8, games)
        if "deaf" in arguments.faults:
            passed &= clients.stop_reading(site)
        if "reconnect" in arguments.faults:
            passed &= clients.reconnect_at_once(site, arguments.tables or 250)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
