"""One seat's look ahead: moves tried by playouts in worlds drawn to fit its view."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from games.cards import DECK
from games.hearts.bots.fast import playouts
from games.hearts.bots.fast.cards import as_cards, as_set
from games.hearts.bots.fast.playouts import Integers
from games.hearts.bots.fast.policy import load_weights, policy_of
from games.hearts.bots.fast.rules import house_of
from games.hearts.bots.fast.worlds import Evidence
from games.hearts.coach.knowledge import Cards, Knowledge

# For each seat in a playout: a number for each of its 13 cards, then for the 3 that it passes.
LUCK = 4, 13 + 3
# Real players differ from the policy. Reading their cards as if they didn't guesses the hidden
# hands worse than not reading them at all.
SHARPNESS_IN_GUESSES = 0.25
# In playouts the seat keeps close to its favourite card, and allows that the others may not.
OWN_SHARPNESS, OTHERS_SHARPNESS = 3.0, 0.6


class Plan(NamedTuple):
    """The cards to pass or the card to play, and whether to go for the moon afterwards."""

    cards: Cards
    bold: bool


class Search:
    def __init__(self, known: Knowledge, rng: Random) -> None:
        sharpness = [OWN_SHARPNESS if seat == known.seat else OTHERS_SHARPNESS for seat in range(4)]
        self._policy = policy_of(load_weights())
        self._playout_policy = policy_of(load_weights(), sharpness)
        self._guessing_policy = policy_of(load_weights(), [SHARPNESS_IN_GUESSES] * 4)
        self._evidence = evidence_of(known)
        self._rng = np.random.default_rng(rng.getrandbits(64))

    def worlds(self, count: int, out_of: int) -> Integers:
        """Draws `out_of` worlds and keeps `count`, each as often as its weight deserves."""
        worlds, weights = np.empty((out_of, playouts.DRAW + 1), np.int64), np.empty(out_of)
        seed = int(self._rng.integers(2**32))
        playouts.draw_worlds(self._guessing_policy, self._evidence, seed, worlds, weights)
        marks = (np.arange(count) + self._rng.random()) / count * weights.sum()
        kept = np.searchsorted(weights.cumsum(), marks).clip(max=out_of - 1)
        return np.take(worlds, self._rng.permutation(kept), axis=0)

    def likely_passes(self, count: int, bold: bool) -> list[Plan]:
        luck, passes = self._rng.random((20 * count, 3)), np.empty(20 * count, np.int64)
        playouts.draw_passes(self._policy, self._evidence, bold, luck, passes)
        commonest = Counter(passes.tolist()).most_common(count)
        return [Plan(as_cards(cards), bold) for cards, _ in commonest]

    def scores(self, plans: Sequence[Plan], worlds: Integers) -> Integers:
        """The deal's scores after one playout of each plan in each world: by plan, world, seat."""
        rows = np.array([(as_set(plan.cards), plan.bold) for plan in plans], np.int64)
        luck = self._rng.random((len(worlds), *LUCK))
        scores = np.empty((len(plans), len(worlds), 4), np.int64)
        playouts.play_out(self._playout_policy, self._evidence, rows, worlds, luck, scores)
        return scores


def evidence_of(known: Knowledge) -> Evidence:
    view = known.view
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    south, west, north, east = (
        as_set(card for card in known.unseen if seat != known.seat and known.may_hold(seat, card))
        for seat in range(4)
    )
    return Evidence(
        house=house_of(view.options),
        seat=known.seat,
        hand=as_set(view.hand),
        possible=(south, west, north, east),
        room=(view.counts[0], view.counts[1], view.counts[2], view.counts[3]),
        plays=np.array([DECK.index(play.card) for play in plays], np.int64),
        opener=plays[0].seat if plays else known.seat,
        passing=view.passing,
        seats_on=view.direction.receiver(0),
        received=as_set(view.received),
    )
