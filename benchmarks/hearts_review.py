"""The CPU that it takes to estimate every choice of one seat in a deal of Hearts."""

from random import Random
from statistics import fmean
from time import thread_time

from games.arena import at_level
from games.contract import Level
from games.hearts import HEARTS, bots

DEALS = 20
PASSES_COMPARED = 8


def review_seconds(number: int) -> float:
    rng, player = Random(number), at_level(HEARTS, Level.STANDARD)
    deal, seconds = HEARTS.start(HEARTS.shuffle(rng, 4, number), {}), 0.0
    while deal.waiting:
        seat = min(deal.waiting)
        view, moves = HEARTS.view(deal, seat), HEARTS.moves(deal, seat)
        if seat == 0:
            began = thread_time()
            bots.evaluate(view, rng, rng.sample(moves, PASSES_COMPARED) if view.passing else moves)
            seconds += thread_time() - began
        deal, _ = HEARTS.apply(deal, player(view, rng))
    return seconds


if __name__ == "__main__":
    review_seconds(0)  # Loads or compiles the search.
    times = [review_seconds(number) for number in range(1, DEALS + 1)]
    print(f"One seat's deal: mean {fmean(times):.2f} s, most {max(times):.2f} s")
