"""Compiles the computer players ahead of need, into numba's cache on disk.

It is a process of its own because the compiler holds Python's lock, which would stall the tables.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from games.catalog import GAMES
from games.contract import Level
from games.voice import Voice

# Enough to meet every kind of decision, such as both passing and playing.
MOVES = 8


@contextmanager
def warming_up() -> Iterator[None]:
    command = [sys.executable, "-m", __name__]
    quiet = subprocess.DEVNULL
    # A session of its own, so that Ctrl-C reaches only the server.
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, start_new_session=True) as compiler:
        try:
            yield
        finally:
            compiler.terminate()


def think_once() -> None:
    rng, parent = Random(0), os.getppid()
    for game in GAMES.values():
        seats = game.seats[-1]
        state = game.start(game.shuffle(rng, seats, 1), {})
        for _ in range(MOVES):
            if os.getppid() != parent:
                return
            seat = min(state.waiting)
            voice = Voice(game.seat_names(seats), seat)
            advice = game.advise(game.view(state, seat), Level.CHALLENGE, rng, voice)
            state, _events = game.apply(state, advice.move)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    think_once()
