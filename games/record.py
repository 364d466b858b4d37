"""Records: one deal as the cards dealt and the moves made. docs/records.md gives the format."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec

from games.cards import read_cards, write_cards
from games.catalog import GAMES
from games.contract import AnyGame, Event, State, read_as
from games.errors import Refusal, Unreadable, quoted
from games.moves import Move

FORMAT = 1


class BadRecord(Refusal):
    """`move` counts from 0, and is None if the fault lies in the deal or the options."""

    def __init__(self, rule: str, reason: str, move: int | None) -> None:
        super().__init__(rule, reason)
        self.args = (rule, reason, move)
        self.move = move


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    events: tuple[Event, ...]
    state: Any


@dataclass(frozen=True, slots=True)
class Replay:
    game: AnyGame
    start: Any
    steps: tuple[Step, ...]

    @property
    def end(self) -> Any:
        return self.steps[-1].state if self.steps else self.start


class _Version(msgspec.Struct):
    format: int = FORMAT


class _Record(msgspec.Struct):
    game: str
    hands: list[str | list[str]]
    moves: list[Any] = []


def replay(data: object) -> Replay:
    """Plays a decoded record through the rules, or raises BadRecord at its first fault."""
    try:
        game, start, moves = _begin(data)
    except Refusal as refusal:
        raise BadRecord(refusal.rule, refusal.reason, None) from None
    state, steps = start, []
    for number, text in enumerate(moves):
        try:
            if not isinstance(text, str):
                raise Unreadable('A move is written as text, such as "0 play QS".')
            move = game.read_move(text, state)
            state, events = game.apply(state, move)
        except Refusal as refusal:
            raise BadRecord(refusal.rule, refusal.reason, number) from None
        steps.append(Step(move, events, state))
    return Replay(game, start, tuple(steps))


def write_record(game: AnyGame, start: State, moves: Iterable[Move] = ()) -> dict[str, Any]:
    """The record of a deal, from its state before the first move."""
    return {
        "format": FORMAT,
        "game": game.key,
        **game.setup(start),
        "hands": [write_cards(hand) for hand in start.hands],
        "moves": [str(move) for move in moves],
    }


def _begin(data: object) -> tuple[AnyGame, State, list[Any]]:
    if not isinstance(data, dict):
        raise Unreadable('A record is a JSON object with a "game" and its "hands".')
    # The version comes first, since a later format may give the other keys other shapes.
    if (version := read_as(_Version, data).format) != FORMAT:
        raise Unreadable(f"This record is in format {quoted(version)}; only {FORMAT} is known.")
    record = read_as(_Record, data)
    game = GAMES.get(record.game.strip().lower())
    if game is None:
        raise Unreadable(f"{quoted(record.game)} is not a game. Use {' or '.join(GAMES)}.")
    hands = [read_cards(hand if isinstance(hand, str) else " ".join(hand)) for hand in record.hands]
    return game, game.start(hands, data), record.moves
