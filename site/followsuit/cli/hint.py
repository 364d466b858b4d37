"""`followsuit hint`: what the computer would do at the end of each record."""

import argparse
from collections.abc import Callable
from random import Random
from typing import Any

from followsuit.cli import record_files
from games.contract import Advice, Level, State
from games.record import BadRecord, Replay
from games.voice import Voice


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "hint",
        help="suggest the next move of game records",
        description="Says what the computer would do next, knowing only what that seat knows.",
    )
    record_files.add_arguments(parser)
    parser.add_argument(
        "--level",
        choices=[level.value for level in Level],
        default=Level.CHALLENGE.value,
        help="how well the computer plays (default: %(default)s)",
    )
    parser.add_argument(
        "--seat",
        type=int,
        metavar="N",
        help="the seat to advise while passing (default: the lowest that has yet to pass)",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="fixes any random choice (default: 0)"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    def report(deal: Replay) -> dict[str, Any] | str:
        advice = _advise(deal, Level(arguments.level), arguments.seat, arguments.seed)
        if advice is None:
            return {"move": None} if arguments.json else "There is nothing to decide."
        if arguments.json:
            return {"move": str(advice.move), "why": advice.why}
        name = deal.game.seat_names(len(deal.end.hands))[advice.move.seat]
        action = " ".join([advice.move.verb, *(card.label for card in advice.move.cards)])
        return f"{name}: {action}\n{advice.why}"

    return record_files.report_on_each(arguments, report)


def _advise(deal: Replay, level: Level, passer: int | None, seed: int) -> Advice | None:
    game, state = deal.game, deal.end
    seat = _deciding_seat(state, passer)
    if seat is None:
        return None
    voice = Voice(game.seat_names(len(state.hands)), you=seat)
    return game.advise(game.view(state, seat), level, Random(seed), voice)


def _deciding_seat(state: State, passer: int | None) -> int | None:
    if passer is not None and passer not in range(len(state.hands)):
        reason = f"--seat {passer} is not a seat. The seats are 0 to {len(state.hands) - 1}."
        raise BadRecord("format", reason, None)
    if state.turn is not None:
        return state.turn
    if passer is None:
        return min(state.waiting, default=None)
    return passer if passer in state.waiting else None
