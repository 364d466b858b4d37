"""Puts a chosen position on a real Practice table."""

import json
from dataclasses import replace

import msgspec

from games.cards import DECK
from games.taheet import TAHEET
from tests.browser.player import wait_for_table


def stage(page, server, state):
    table = page.url.split("/")[-2]
    [(snapshot,)] = server.query("SELECT snapshot FROM tables_table WHERE id = ?", table)
    staged = json.loads(snapshot) | {"timeline": {"now": json.loads(msgspec.json.encode(state))}}
    server.query(
        "UPDATE tables_table SET snapshot = ?, seq = seq + 1000, due_at = NULL, playing = true "
        "WHERE id = ?",
        json.dumps(staged),
        table,
    )
    page.reload()
    wait_for_table(page)


def thirteen_seats():
    """Every seat holds one card of each suit, and seat 1 the aces."""
    return TAHEET.start([DECK[(seat - 2) % 13 :: 13] for seat in range(13)], {})


def full_table():
    """Twelve cards are on the table, and it is your turn."""
    state = thirteen_seats()
    while state.turn != 0:
        state, _ = TAHEET.apply(state, TAHEET.moves(state, state.turn)[0])
    return state


def swollen_hand():
    """You have picked up all but three cards, and lead."""
    others = [frozenset([card]) for card in DECK[:3]] + [frozenset()] * 9
    hands = (frozenset(DECK[3:]), *others)
    return replace(
        thirteen_seats(), hands=hands, to_play=0, trick_number=40, finished=tuple(range(4, 13))
    )
