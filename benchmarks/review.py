"""How long a deal's review takes: `python benchmarks/review.py [DEALS]`."""

import sys
import time
from random import Random
from statistics import median

from games.catalog import GAMES
from games.contract import AnyGame, Level
from games.record import Replay, replay, write_record
from games.review import review, tell
from games.voice import Voice

TABLES = (("hearts", 4), ("taheet", 2), ("taheet", 4), ("taheet", 13))


def beginners_deal(game: AnyGame, voice: Voice, rng: Random) -> Replay:
    """Seat 0 plays at Relaxed. It often differs from Challenge, which makes the most work."""
    start = state = game.start(game.shuffle(rng, len(voice.names), 0), {})
    moves = []
    while state.waiting:
        seat = min(state.waiting)
        level = Level.STANDARD if seat else Level.RELAXED
        moves.append(game.advise(game.view(state, seat), level, rng, voice).move)
        state, _ = game.apply(state, moves[-1])
    return replay(write_record(game, start, moves))


def cpu_seconds(deal: Replay, voice: Voice, rng: Random) -> float:
    began = time.process_time()
    for mistake in review(deal, 0, rng).mistakes:
        tell(deal, mistake, voice)
    return time.process_time() - began


def main(deals: int) -> None:
    print("game    seats  first  median  slowest  (seconds of CPU; the first loads the search)")
    for key, seats in TABLES:
        game, rng = GAMES[key], Random(0)
        voice = Voice(game.seat_names(seats), 0)
        first, *rest = (
            cpu_seconds(beginners_deal(game, voice, rng), voice, rng) for _ in range(deals + 1)
        )
        print(f"{key:8}{seats:5}{first:7.2f}{median(rest):8.2f}{max(rest):9.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
