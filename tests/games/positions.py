"""Positions written as text, and moves made on them through the real rules."""

from dataclasses import replace
from itertools import islice

import pytest

from games.cards import DECK, read_cards
from games.catalog import GAMES
from games.errors import Refusal
from games.hearts import options as hearts_options
from games.hearts.state import SEATS, SOUTH, Deal
from games.moves import Move
from games.taheet import state as taheet_state
from games.taheet.memory import Memory
from games.tricks import Play

# A hand of each suit: South holds the clubs, West the diamonds, North the hearts, East the spades.
SUITS = tuple(DECK[start : start + 13] for start in range(0, 52, 13))


def cards(text):
    return frozenset(read_cards(text))


def hearts(south="", west="", north="", east="", *, leader=SOUTH, first_trick=False, **settings):
    """The last tricks of a deal, or with `first_trick` its opening, with `leader` to lead.

    A hand left out is filled with spare cards. `settings` are house rules and fields of Deal.
    """
    hands = [cards(text) for text in (south, west, north, east)]
    size = max(map(len, hands))
    spare = (card for card in DECK if not any(card in hand for hand in hands))
    filled = tuple(hand or frozenset(islice(spare, size)) for hand in hands)
    played = 0 if first_trick else 13 - size
    tricks = tuple(tuple(Play(seat, next(spare)) for seat in SEATS) for _ in range(played))
    house_rules = hearts_options.Options.__struct_fields__
    options = {key: settings.pop(key) for key in house_rules if key in settings}
    deal = Deal(hearts_options.Options(**options), 4, filled, (0, 0, 0, 0))
    return replace(deal, turn=leader, tricks=tricks, **settings)


def taheet(*hands, leader=0, trick_number=2, pick_ups_in_a_row=0, **options):
    """A Stage between tricks, with `leader` to lead. An empty hand has already finished."""
    held = tuple(map(cards, hands))
    return taheet_state.Stage(
        taheet_state.Options(**options),
        held,
        replace(Memory.blank(len(held)), burned=frozenset(DECK).difference(*held)),
        to_play=leader,
        trick_number=trick_number,
        finished=tuple(seat for seat, hand in enumerate(held) if not hand),
        pick_ups_in_a_row=pick_ups_in_a_row,
    )


def game_of(state):
    return next(game for game in GAMES.values() if isinstance(state, game.state_type))


def run(state, *script):
    """The state and the events after moves ("1 request 2") and cards played in turn ("2C 9C")."""
    game, events = game_of(state), []
    for line in script:
        is_move = line.split()[0].isdigit()
        for item in [line] if is_move else read_cards(line):
            move = game.read_move(item, state) if is_move else Move.play(state.turn, item)
            state, happened = game.apply(state, move)
            events += happened
    return state, events


def after(state, *script):
    return run(state, *script)[0]


def legal(state):
    return game_of(state).legal(state, state.turn)


def broken_rule(state, move):
    with pytest.raises(Refusal) as refused:
        run(state, move)
    return refused.value.rule
