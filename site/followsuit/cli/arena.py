"""`followsuit arena`: measure one level of computer player against another."""

import argparse
import json
import sys
from collections.abc import Callable

from games.arena import at_level, compare
from games.catalog import GAMES
from games.contract import Level
from games.errors import Refusal

USUAL_SEATS = 4


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "arena",
        help="measure one level of computer player against another",
        description="Plays every deal once with PLAYER in each seat and OPPONENT in the rest.",
    )
    levels = [level.value for level in Level]
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("player", choices=levels, help="the level to measure")
    parser.add_argument("opponent", choices=levels, help="the level of all the other seats")
    parser.add_argument("--deals", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--seats", type=int, default=USUAL_SEATS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals (default: 0)")
    parser.add_argument(
        "--options",
        default="{}",
        metavar="JSON",
        help="""house rules as in a record, such as '{"jack_of_diamonds": true}'""",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import trange

    game = GAMES[arguments.game]
    if arguments.seats not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        allowed = most if fewest == most else f"{fewest} to {most}"
        return _refuse(f"{game.title} is played with {allowed} seats.")
    if arguments.deals < 2:
        return _refuse("A standard error needs at least 2 deals.")
    try:
        options = json.loads(arguments.options)
    except (ValueError, RecursionError) as error:
        return _refuse(f"--options is not JSON: {error}")
    try:
        result = compare(
            game,
            at_level(game, Level(arguments.player)),
            at_level(game, Level(arguments.opponent)),
            seats=arguments.seats,
            deals=trange(1, arguments.deals + 1, unit="deal", leave=False, disable=None),
            seed=arguments.seed,
            options=options,
        )
    except Refusal as refusal:
        return _refuse(refusal.reason)
    print(
        f"{game.title}: one {arguments.player} against {arguments.seats - 1} {arguments.opponent}"
    )
    print(result)
    return 0


def _refuse(reason: str) -> int:
    print(f"followsuit arena: {reason}", file=sys.stderr)
    return 2
