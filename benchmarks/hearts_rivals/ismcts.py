"""OpenSpiel's information-set Monte Carlo tree search, as a player for the arena."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Any

import pyspiel

from games.cards import DECK, Card
from games.hearts.bots.fast.cards import as_cards
from games.hearts.bots.fast.search import Search
from games.hearts.coach.knowledge import Cards, Knowledge
from games.hearts.view import HeartsView
from games.moves import Move, Verb

SIMULATIONS = 1000
# Rewards run from 0 to 26, so the usual constant for rewards from 0 to 1 is scaled up.
EXPLORATION = 10.0

_GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
_CARDS = [Card(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]


def ismcts(view: HeartsView, rng: Random) -> Move:
    return _search(view, rng.getrandbits(31))


# A deal is played four times, and its first decisions come up again with the same seed.
@lru_cache(maxsize=256)
def _search(view: HeartsView, seed: int) -> Move:
    assert view.seat is not None
    if len(view.legal) == 1:
        return Move.play(view.seat, view.legal[0])
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION, SIMULATIONS, -1, most_visited)
    if not view.passing:
        return Move.play(view.seat, _CARDS[bot.step(_position(view, Random(seed)))])

    # In any seat but the first, OpenSpiel's search would see the passes made before its own.
    rest = [card for card in DECK if card not in view.hand]
    state = _dealt(view, [view.hand, rest[:13], rest[13:26], rest[26:]])
    for _ in range(3):
        state.apply_action(bot.step(state))
    return Move(view.seat, Verb.PASS, tuple(_CARDS[action] for action in state.history()[-3:]))


def _dealt(view: HeartsView, hands: Sequence[Sequence[Card]]) -> Any:
    state = _GAME.new_initial_state()
    state.apply_action(view.direction.receiver(0))
    for round_of_cards in zip(*hands, strict=True):
        for card in round_of_cards:
            state.apply_action(_CARDS.index(card))
    return state


def _position(view: HeartsView, rng: Random) -> Any:
    """A state that looks like the view. The search deals the hidden cards afresh for itself."""
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    world = Search(Knowledge(view), rng).worlds(1, 1)[0]
    hands = [
        (*as_cards(int(world[seat])), *(play.card for play in plays if play.seat == seat))
        for seat in range(4)
    ]
    passes: list[Cards] = [()] * 4
    if view.passed:
        passes = [hands[view.direction.receiver(seat)][:3] for seat in range(4)]
        assert view.seat is not None
        passes[view.seat], passes[view.direction.giver(view.seat)] = view.passed, view.received
    moved = [card for cards in passes for card in cards]
    kept = [[card for card in hand if card not in moved] for hand in hands]
    state = _dealt(view, [[*kept[seat], *passes[seat]] for seat in range(4)])
    for card in (*moved, *(play.card for play in plays)):
        state.apply_action(_CARDS.index(card))
    return state
