from random import Random

import pytest

from followsuit.board.board import Board
from followsuit.board.parts import Person
from games.catalog import GAMES


@pytest.mark.parametrize(("key", "options"), [("hearts", {}), ("taheet", {"lounge": True})])
def test_a_seat_sees_the_same_on_the_spectators_felt_as_on_its_own(key, options):
    game, rng = GAMES[key], Random(1)
    board = Board(game, [Person(name, 0) for name in game.seat_names(4)])
    state = game.start(game.shuffle(rng, 4, 1), {"options": options})
    while state.waiting:
        state, events = game.apply(state, rng.choice(game.moves(state, min(state.waiting))))
        shared = board.felts(game.view(state, None), events)
        for view in (game.view(state, seat) for seat in range(4)):
            assert board.frames(view, events, shared) == board.frames(view, events)


@pytest.mark.parametrize("key", GAMES)
def test_the_suit_led_is_named_for_as_long_as_the_trick_is_shown(key):
    game, rng = GAMES[key], Random(1)
    board = Board(game, [Person(name, 0) for name in game.seat_names(4)])
    state = game.start(game.shuffle(rng, 4, 1), {})
    while state.waiting:
        state, events = game.apply(state, rng.choice(game.moves(state, min(state.waiting))))
        for frame in board.frames(game.view(state, 0), events):
            regions = frame["regions"]
            shown = any("data-card" in regions[f"play{seat}"] for seat in range(4))
            assert (" led<" in regions["facts"]) == shown
