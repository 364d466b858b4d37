"""Plays in step with OpenSpiel's Hearts, which was written apart from these rules."""

from random import Random

import pyspiel
import pytest

from games.cards import DECK, Card
from games.hearts import HEARTS
from games.moves import Move, Verb

DEALS = 1000
CARDS = [Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
ACTIONS = {card: action for action, card in enumerate(CARDS)}
DIRECTIONS = ["hold", "left", "across", "right"]

# Our options, and the same table in OpenSpiel's parameters.
TABLES = {
    "default rules": ({}, {}),
    "jack of diamonds": ({"jack_of_diamonds": True}, {"jd_bonus": True}),
    "queen breaks hearts": ({"queen_breaks_hearts": True}, {"qs_breaks_hearts": True}),
    "points on the first trick": ({"first_trick_points": True}, {"no_pts_on_first_trick": False}),
    "never pass": ({"pass_cycle": ["hold"]}, {"pass_cards": False}),
}


def play_in_step(their_game, options, hands, hand_number, rng):
    ours = HEARTS.start(hands, {"options": options, "hand_number": hand_number})
    theirs = their_game.new_initial_state()
    theirs.apply_action(DIRECTIONS.index(ours.direction))
    for round_of_cards in zip(*map(sorted, hands), strict=True):
        for card in round_of_cards:
            theirs.apply_action(ACTIONS[card])

    while ours.passing:
        seat = theirs.current_player()
        assert {CARDS[action] for action in theirs.legal_actions()} == ours.hands[seat]
        chosen = rng.sample(sorted(ours.hands[seat]), 3)
        ours, _ = HEARTS.apply(ours, Move(seat, Verb.PASS, chosen))
        for card in chosen:
            theirs.apply_action(ACTIONS[card])

    while ours.waiting:
        allowed = [CARDS[action] for action in theirs.legal_actions()]
        assert theirs.current_player() == ours.turn
        assert set(allowed) == HEARTS.legal(ours, ours.turn)
        card = rng.choice(allowed)
        ours, _ = HEARTS.apply(ours, Move.play(ours.turn, card))
        theirs.apply_action(ACTIONS[card])

    assert theirs.is_terminal()
    # OpenSpiel reports a reward, where more is better.
    assert ours.scores == tuple(26 - reward for reward in theirs.returns())
    return ours


def load(parameters):
    return pyspiel.load_game("hearts", {"qs_breaks_hearts": False, **parameters})


@pytest.mark.parametrize(("options", "parameters"), TABLES.values(), ids=TABLES)
def test_random_deals_agree_on_every_legal_set_and_score(options, parameters):
    game, moons = load(parameters), 0
    for seed in range(DEALS):
        rng = Random(seed)
        moons += 26 in play_in_step(game, options, HEARTS.shuffle(rng, 4, 0), seed + 1, rng).points
    assert moons, "the deals should reach the rare rules too"


@pytest.mark.parametrize(("options", "parameters"), TABLES.values(), ids=TABLES)
def test_deals_with_a_hand_of_nothing_but_points_agree(options, parameters):
    """A shuffle almost never deals these, and they reach the exceptions to two rules."""
    game = load(parameters)
    points = [card for card in DECK if card.suit == "H" or card == "QS"]
    for seed in range(50):
        rng = Random(seed)
        hand = rng.sample(points, 13)
        rest = rng.sample([card for card in DECK if card not in hand], 39)
        hands = rng.sample([hand, rest[:13], rest[13:26], rest[26:]], 4)
        play_in_step(game, options, hands, 4, rng)


def test_by_default_open_spiels_queen_breaks_hearts_and_ours_does_not():
    game = pyspiel.load_game("hearts")

    def play_deals(options):
        for rng in map(Random, range(50)):
            play_in_step(game, options, HEARTS.shuffle(rng, 4, 0), 4, rng)

    play_deals({"queen_breaks_hearts": True})
    with pytest.raises(AssertionError):
        play_deals({})
