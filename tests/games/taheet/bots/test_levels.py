import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from games.arena import at_level, compare
from games.cards import Suit
from games.contract import Level
from games.taheet import TAHEET
from games.tricks import with_seat
from tests.games.positions import after, taheet
from tests.games.taheet.bots.stages import advice, positions
from tests.games.unseen import rearranged

ROOT = Path(__file__).parents[4]
SOUND_LEVELS = [Level.STANDARD, Level.CHALLENGE]


def chosen(stage, level):
    return advice(stage, level).move.action


@pytest.mark.parametrize("level", Level)
def test_advice_is_legal_and_blind_to_hidden_cards(level):
    for seed, stage in enumerate(positions(range(24), every=11)):
        given = advice(stage, level, seed)
        assert given.move in TAHEET.moves(stage, stage.turn)
        assert advice(rearranged(stage, stage.turn, Random(seed)), level, seed) == given


@pytest.mark.parametrize("level", Level)
def test_a_computer_that_is_asked_for_its_cards_accepts(level):
    stage = after(taheet("2C 3C", "4C", "5C", lounge=True), "0 request 1")
    assert chosen(stage, level) == "accept"


@pytest.mark.parametrize("level", Level)
def test_a_high_card_is_shed_on_a_trick_that_is_sure_to_burn(level):
    stage = after(taheet("5C 7D 9D", "6C 8D JD", "2C KC 2D"), "5C 6C")
    assert chosen(stage, level) == "play KC"


def remembering(stage, seat, *suits):
    """The position, with `seat` having shown some tricks ago that it lacks `suits`."""
    lacks = with_seat(stage.memory.lacks, seat, frozenset(suits))
    return replace(stage, memory=replace(stage.memory, lacks=lacks))


def test_a_beginner_plays_high_in_front_of_a_void_and_the_others_duck():
    stage = remembering(taheet("9H 7C 2D", "KH 3H 6C", "4S 8C 9D"), 2, Suit.HEARTS)
    stage = after(stage, "9H")
    assert [chosen(stage, level) for level in Level] == ["play KH", "play 3H", "play 3H"]


def test_only_challenge_remembers_an_old_void_across_the_table():
    stage = taheet("AH 2C", "2H 3H 4H TC JC QC", "5H 6H 7H KC AC 2S", "3C 4C 5C 6C 7C 8C")
    stage = remembering(stage, 3, Suit.HEARTS)
    assert [chosen(stage, level) for level in SOUND_LEVELS] == ["play AH", "play 2C"]


@pytest.mark.parametrize("level", SOUND_LEVELS)
def test_a_sound_player_leaves_a_lead_that_it_could_not_get_rid_of(level):
    stage = after(taheet("5C 7D", "6C 8D", "2C KC"), "5C 6C")
    assert chosen(stage, level) == "play 2C"


def test_challenge_asks_for_cards_when_that_saves_the_stage():
    stage = taheet("6D 7D 7S", "3C 4H 2S", "3H", lounge=True)
    stage = remembering(stage, 2, Suit.DIAMONDS, Suit.SPADES, Suit.CLUBS)
    assert [chosen(stage, level) == "request 2" for level in Level] == [False, False, True]


def test_challenge_does_not_ask_when_it_is_about_to_finish():
    assert chosen(taheet("2C", "3C 4H", "5C 6H", lounge=True), Level.CHALLENGE) == "play 2C"


@pytest.mark.parametrize(("better", "worse"), list(pairwise(reversed(Level))))
def test_each_level_loses_less_than_its_share_among_the_level_below(better, worse):
    players = at_level(TAHEET, better), at_level(TAHEET, worse)
    result = compare(TAHEET, *players, seats=4, deals=range(20), seed=0, options={})
    assert result.mean < result.par - 2 * result.error


def in_new_process(code, hash_seed=0):
    environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    return subprocess.check_output(
        [sys.executable, "-c", code], env=environment, cwd=ROOT, text=True
    )


def test_the_same_seed_gives_the_same_advice_in_every_process():
    code = """
from games.contract import Level
from tests.games.taheet.bots.stages import advice, positions
for stage in positions([3, 5], every=3):
    print([advice(stage, level) for level in Level])
"""
    first = in_new_process(code, hash_seed=1)
    assert "Play the" in first
    assert in_new_process(code, hash_seed=2) == first


def test_only_challenge_loads_numba():
    code = """
import sys
from games.contract import Level
from tests.games.taheet.bots.stages import advice, positions
for level in Level:
    for stage in positions([3], every=20):
        advice(stage, level)
    print("numba" in sys.modules)
"""
    assert in_new_process(code).split() == ["False", "False", "True"]
