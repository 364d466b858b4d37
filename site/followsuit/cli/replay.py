"""`followsuit replay`: play records through the rules."""

import argparse
from collections.abc import Callable
from typing import Any

from followsuit.cli import record_files
from games.cards import in_order
from games.record import Replay
from games.story import tell_deal


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "replay",
        help="check game records and tell each deal",
        description="Plays each record through the rules, and tells the deal trick by trick.",
    )
    record_files.add_arguments(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    return record_files.report_on_each(arguments, _last_position if arguments.json else tell_deal)


def _last_position(deal: Replay) -> dict[str, Any]:
    game, state = deal.game, deal.end
    return {
        "ok": True,
        "turn": state.turn,
        "legal": () if state.turn is None else in_order(game.legal(state, state.turn)),
        "hands": [in_order(hand) for hand in state.hands],
        **game.standing(state),
    }
