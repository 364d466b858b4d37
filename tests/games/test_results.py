from dataclasses import replace
from random import Random

from games.cards import read_cards
from games.hearts import HEARTS
from games.hearts.events import MoonShot, TrickTaken
from games.taheet import TAHEET
from games.taheet.events import Taheet
from games.tricks import Play


def ended(game, seats, **fields):
    return replace(game.start(game.shuffle(Random(0), seats, 1), {}), **fields)


def trick(cards):
    return tuple(Play(seat, card) for seat, card in enumerate(read_cards(cards)))


def places(game, state, forfeited=()):
    return [(result.place, result.won) for result in game.results(state, forfeited)]


def test_hearts_players_tied_for_lowest_share_first_place():
    match = ended(HEARTS, 4, scores=(16, 100, 16, 81))
    assert places(HEARTS, match) == [(1, True), (4, False), (1, True), (3, False)]


def test_whoever_forfeits_hearts_is_last_whatever_their_score():
    match = ended(HEARTS, 4, scores=(16, 100, 46, 81))
    assert places(HEARTS, match, {0}) == [(4, False), (3, False), (1, True), (2, False)]


def test_hearts_counts_points_moons_and_queens():
    match = ended(HEARTS, 4, sheet=((26, 0, 26, 26), (3, 13, 5, 5)))
    queen = TrickTaken(1, trick("2S AS QS 3S"), 13, jack_bonus=False)

    tally = HEARTS.results(match, [queen, MoonShot(1), queen], ())[1].tally

    assert tally == {"deals": 2, "points": 13, "moons": 1, "queens": 2}


def test_everyone_but_the_loser_wins_a_stage():
    stage = ended(TAHEET, 3, finished=(2, 0), loser=1)
    assert places(TAHEET, stage) == [(2, True), (3, False), (1, True)]


def test_whoever_forfeits_a_stage_takes_the_losers_place():
    stage = ended(TAHEET, 3, finished=(2, 0), loser=1)
    assert places(TAHEET, stage, {2}) == [(1, True), (2, True), (3, False)]


def test_taheet_counts_taheets_given_and_taken_and_donors_apart():
    stage = ended(TAHEET, 3, finished=(2, 0), loser=1, donors=frozenset({2}))

    tallies = [result.tally for result in TAHEET.results(stage, [Taheet(0, trick("AS 2H"))], ())]

    assert [(t["given"], t["taken"], t["donated"]) for t in tallies] == [
        (0, 1, 0),
        (1, 0, 0),
        (0, 0, 1),
    ]
