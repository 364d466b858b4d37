from math import sqrt
from statistics import stdev

import pytest

from games.arena import at_level, compare
from games.contract import Level
from games.hearts import HEARTS
from games.moves import Move, Verb
from games.taheet import TAHEET


def first_cards(view, rng):
    if view.legal:
        return Move.play(view.seat, view.legal[0])
    return Move(view.seat, Verb.PASS, view.hand[:3])


def match(game, player, opponent, seats=4, deals=range(1, 5), seed=0):
    return compare(game, player, opponent, seats=seats, deals=deals, seed=seed, options={})


def test_duplicate_deals_cancel_the_luck_of_the_cards():
    assert match(HEARTS, first_cards, first_cards).by_deal == pytest.approx([0] * 4)


@pytest.mark.parametrize("seats", [2, 5])
def test_copies_of_a_player_lose_their_fair_share_of_stages(seats):
    result = match(TAHEET, first_cards, first_cards, seats)
    assert result.by_deal == pytest.approx([1 / seats] * 4)
    assert result.par == 1 / seats


def test_the_better_player_scores_below_par_and_errors_are_by_deal():
    players = at_level(HEARTS, Level.STANDARD), at_level(HEARTS, Level.RELAXED)
    result = match(HEARTS, *players, deals=range(1, 31))
    assert result.error == pytest.approx(stdev(result.by_deal) / sqrt(30))
    assert result.mean < -3 * result.error
    assert result.player_ms > 0


def test_a_seed_and_a_number_decide_a_deal():
    players = at_level(HEARTS, Level.STANDARD), first_cards
    whole = match(HEARTS, *players).by_deal
    assert match(HEARTS, *players, deals=[3, 4]).by_deal == whole[2:]
    assert match(HEARTS, *players, seed=1).by_deal != whole
