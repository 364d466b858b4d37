from collections import Counter
from dataclasses import replace
from random import Random

from games.hearts import HEARTS
from games.hearts.events import MatchWon, MoonShot, TrickTaken
from games.taheet import TAHEET
from games.taheet.events import Taheet
from tests.games.random_play import play_out, random_deal

SEED_WITH_A_MOON = 3


def ended(game, seats, **fields):
    return replace(game.start(game.shuffle(Random(0), seats, 1), {}), **fields)


def events(deal, kind):
    return [event for step in deal.steps for event in step.events if isinstance(event, kind)]


def places(game, state, forfeited=()):
    return [(result.place, result.won) for result in game.results(state, forfeited)]


def test_hearts_players_tied_for_lowest_share_first_place():
    match = ended(HEARTS, 4, scores=(16, 100, 16, 81))
    assert places(HEARTS, match) == [(1, True), (4, False), (1, True), (3, False)]


def test_whoever_forfeits_hearts_is_last_whatever_their_score():
    match = ended(HEARTS, 4, scores=(16, 100, 46, 81))
    assert places(HEARTS, match, {0}) == [(4, False), (3, False), (1, True), (2, False)]


def test_hearts_counts_deals_and_points():
    match = ended(HEARTS, 4, sheet=((26, 0, 26, 26), (3, 13, 5, 5)))

    tally = HEARTS.results(match, ())[1].tally

    assert (tally["deals"], tally["points"]) == (2, 13)


def test_hearts_counts_the_moons_and_queens_of_a_whole_match():
    rng, moons, queens = Random(SEED_WITH_A_MOON), Counter(), Counter()
    state = HEARTS.start(HEARTS.shuffle(rng, 4, 0), {})
    while True:
        deal = play_out(HEARTS, state, rng)
        moons.update(moon.seat for moon in events(deal, MoonShot))
        for taken in events(deal, TrickTaken):
            queens[taken.seat] += any(play.card == "QS" for play in taken.trick)
        state = deal.steps[-1].state
        if events(deal, MatchWon):
            break
        state = HEARTS.next_deal(state, HEARTS.shuffle(rng, 4, 0))

    tallies = [result.tally for result in HEARTS.results(state, ())]

    assert moons
    assert [tally["moons"] for tally in tallies] == [moons[seat] for seat in range(4)]
    assert [tally["queens"] for tally in tallies] == [queens[seat] for seat in range(4)]


def test_everyone_but_the_loser_wins_a_stage():
    stage = ended(TAHEET, 3, finished=(2, 0), loser=1)
    assert places(TAHEET, stage) == [(2, True), (3, False), (1, True)]


def test_whoever_forfeits_a_stage_takes_the_losers_place():
    stage = ended(TAHEET, 3, finished=(2, 0), loser=1)
    assert places(TAHEET, stage, {2}) == [(1, True), (2, True), (3, False)]


def test_taheet_counts_taheets_given_and_taken():
    stage = random_deal(TAHEET, 3, {}, Random(0))
    given = Counter(taheet.giver for taheet in events(stage, Taheet))
    taken = Counter(taheet.taker for taheet in events(stage, Taheet))

    tallies = [result.tally for result in TAHEET.results(stage.steps[-1].state, ())]

    assert given != taken
    assert [tally["given"] for tally in tallies] == [given[seat] for seat in range(3)]
    assert [tally["taken"] for tally in tallies] == [taken[seat] for seat in range(3)]


def test_taheet_counts_who_gave_their_cards_away():
    stage = ended(TAHEET, 3, finished=(2, 0), loser=1, donors=frozenset({2}))
    assert [result.tally["donated"] for result in TAHEET.results(stage, ())] == [0, 0, 1]
