"""The compiled copy of the rules against the engine."""

from random import Random

import numpy as np
from numba import njit

from games.cards import DECK, read_cards
from games.hearts import HEARTS
from games.hearts.bots.fast import rules
from games.hearts.bots.fast.cards import as_cards, as_set
from games.hearts.scoring import PENALTY_CARDS
from tests.games.hearts.bots.deals import new_deal
from tests.games.random_play import play_out


@njit
def fast_replay(house, dealt, passes, seats_on, cards):
    hands = rules.exchange(dealt, passes, seats_on)
    table, turns, settled = rules.opening(house, rules.opener(hands)), [], []
    for card in cards:
        turns.append((table.turn, rules.legal(table, hands[table.turn] & ~table.played)))
        table = rules.play(table, card)
        if rules.is_settled(table):
            settled.append([rules.score(table, seat) for seat in range(4)])
    return turns, settled


def play_in_step(start, rng):
    deal = play_out(HEARTS, start, rng)
    states = [start, *(step.state for step in deal.steps)]
    turns, settled = fast_replay(
        rules.house_of(start.options),
        tuple(map(as_set, start.hands)),
        tuple(map(as_set, deal.end.passes)),
        start.direction.receiver(0),
        np.array([DECK.index(play.card) for trick in deal.end.tricks for play in trick]),
    )
    assert [(seat, as_cards(cards)) for seat, cards in turns] == [
        (state.turn, HEARTS.view(state, state.turn).legal) for state in states[-53:-1]
    ]
    over = sum(HEARTS.view(state, None).nothing_at_stake for state in states)
    assert settled == [list(deal.end.scores)] * over
    return deal.end


def test_random_deals_agree_on_every_turn_legal_card_and_score():
    ends = [play_in_step(new_deal(rng), rng) for rng in map(Random, range(500))]
    assert {end.options.moon_subtracts for end in ends if 26 in end.points} == {False, True}


def test_a_hand_of_nothing_but_points_agrees():
    for rng in map(Random, range(40)):
        hand = rng.sample(sorted(PENALTY_CARDS), 13)
        rest = rng.sample([card for card in DECK if card not in hand], 39)
        hands = rng.sample([hand, rest[:13], rest[13:26], rest[26:]], 4)
        play_in_step(HEARTS.start(hands, {**HEARTS.setup(new_deal(rng)), "hand_number": 4}), rng)


def test_sets_of_cards_come_back_in_deck_order():
    assert as_cards(as_set(read_cards("AS 2C TH"))) == read_cards("2C TH AS")
