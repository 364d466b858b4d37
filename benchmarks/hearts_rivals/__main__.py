"""Plays a level against three rivals: `python -m benchmarks.hearts_rivals ismcts`."""

import argparse
from functools import partial

from tqdm import trange

from benchmarks.hearts_rivals.flat import flat
from benchmarks.hearts_rivals.ismcts import ismcts
from games.arena import Player, at_level, compare
from games.contract import Level
from games.hearts import HEARTS

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("rival", choices=["ismcts", "flat"])
parser.add_argument("--level", type=Level, default=Level.CHALLENGE)
parser.add_argument("--deals", type=int, default=500)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--playouts", type=int, default=22_000, help="of flat Monte Carlo, a decision")
arguments = parser.parse_args()

rivals: dict[str, Player] = {"ismcts": ismcts, "flat": partial(flat, playouts=arguments.playouts)}
print(
    compare(
        HEARTS,
        at_level(HEARTS, arguments.level),
        rivals[arguments.rival],
        seats=4,
        deals=trange(1, arguments.deals + 1, unit="deal", leave=False, disable=None),
        seed=arguments.seed,
        options={},
    )
)
