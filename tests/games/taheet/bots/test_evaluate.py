from random import Random
from statistics import fmean, stdev

import pytest

from games.taheet import TAHEET, bots
from tests.games.positions import after, taheet
from tests.games.taheet.bots.stages import positions
from tests.games.unseen import rearranged


def estimates(stage, seed=0):
    seat = stage.turn
    return bots.evaluate(TAHEET.view(stage, seat), Random(seed), TAHEET.moves(stage, seat))


def test_a_card_that_throws_the_stage_away_costs_all_of_it():
    duck, take = estimates(after(taheet("5C 7D", "2C KC"), "5C"))
    assert (duck.move.action, duck.cost, duck.error) == ("play 2C", 0, 0)
    assert (take.move.action, take.cost) == ("play KC", 1)


def test_declining_costs_the_whole_chance_of_losing():
    stage = after(taheet("2C 3D", "AC AD KD", "5C 4D", lounge=True), "0 request 1")
    accept, decline = estimates(stage)
    assert accept.cost == 0
    assert decline.cost > 0.5


def test_every_move_gets_a_cost_that_is_blind_to_hidden_cards():
    for seed, stage in enumerate(positions([0, 2, 5, 11], every=19)):
        found = estimates(stage, seed)
        assert [estimate.move for estimate in found] == TAHEET.moves(stage, stage.turn)
        assert min(estimate.cost for estimate in found) == 0
        assert max(estimate.cost for estimate in found) <= 1
        assert estimates(rearranged(stage, stage.turn, Random(seed)), seed) == found


def test_the_error_is_how_much_a_cost_varies_from_seed_to_seed():
    stage = after(taheet("9H 7C 2D", "KH 3H 6C", "4S 8C 9D", "5H 3C 4D"), "9H")
    worst = [max(estimates(stage, seed), key=lambda e: e.cost) for seed in range(30)]
    assert stdev(e.cost for e in worst) == pytest.approx(fmean(e.error for e in worst), rel=0.35)
