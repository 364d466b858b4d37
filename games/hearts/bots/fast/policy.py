"""How every seat chooses its cards in a playout: a small network, trained by train.py.

Each fact picks one row of weights. A card's appeal is the sum of its own rows and the position's,
with the negative units dropped and the rest weighed by the output row.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.hearts.bots.fast.cards import CardSet, first, without_first
from games.hearts.bots.fast.compiler import inner
from games.hearts.bots.fast.facts import (
    CARD_FACTS,
    POSITION_FACTS,
    Decision,
    card_facts,
    position_facts,
)
from games.hearts.bots.fast.rules import legal

Floats = NDArray[np.float32]

UNITS = 64
OUTPUT = POSITION_FACTS + CARD_FACTS
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


class Policy(NamedTuple):
    # By fact, the fact's two numbers, and unit.
    weights: Floats
    # By seat: above 1 it leans harder toward its favourite card, and at 0 it plays at random.
    sharpness: Floats
    # Room to work in, so that no decision allocates memory. Each thread needs its own.
    position: Floats
    chances: Floats


def policy_of(weights: Floats, sharpness: Sequence[float] = (1, 1, 1, 1)) -> Policy:
    position, chances = np.zeros(UNITS, np.float32), np.zeros(52, np.float32)
    return Policy(weights, np.array(sharpness, np.float32), position, chances)


@cache
def load_weights() -> Floats:
    with np.load(WEIGHTS_FILE) as saved:
        return np.asarray(saved["weights"], np.float32)


@inner
def choices(decision: Decision) -> CardSet:
    return decision.hand if decision.seats_on else legal(decision.table, decision.hand)


@inner
def weigh(policy: Policy, decision: Decision) -> None:
    """Sets `policy.chances[card]`, for each of the choices, to the chance of choosing it."""
    weights, sharpness, position, chances = policy
    facts = position_facts(decision)
    for unit in range(UNITS):
        level = np.float32(0)
        for fact in range(POSITION_FACTS):
            level += weights[fact, facts[fact][0], facts[fact][1], unit]
        position[unit] = level

    most = np.float32(-1e30)
    cards = choices(decision)
    while cards:
        own = card_facts(decision, first(cards))
        appeal = np.float32(0)
        for unit in range(UNITS):
            level = position[unit]
            for fact in range(CARD_FACTS):
                level += weights[POSITION_FACTS + fact, own[fact][0], own[fact][1], unit]
            appeal += max(level, np.float32(0)) * weights[OUTPUT, 0, 0, unit]
        appeal *= sharpness[decision.table.turn]
        chances[first(cards)], most = appeal, max(most, appeal)
        cards = without_first(cards)
    _softmax(chances, choices(decision), most)


@inner
def _softmax(chances: Floats, among: CardSet, most: np.float32) -> None:
    total, cards = np.float32(0), among
    while cards:
        chances[first(cards)] = np.exp(chances[first(cards)] - most)
        total += chances[first(cards)]
        cards = without_first(cards)
    cards = among
    while cards:
        chances[first(cards)] /= total
        cards = without_first(cards)


@inner
def choose(policy: Policy, decision: Decision, luck: float) -> int:
    """Draws a card by its chance, given `luck` between 0 and 1."""
    cards = choices(decision)
    if without_first(cards):
        weigh(policy, decision)
    while without_first(cards) and (luck := luck - policy.chances[first(cards)]) > 0:
        cards = without_first(cards)
    return first(cards)


@inner
def chance_of(policy: Policy, decision: Decision, card: int) -> float:
    if not without_first(choices(decision)):
        return 1.0
    weigh(policy, decision)
    return float(policy.chances[card])


@inner
def choose_pass(policy: Policy, decision: Decision, luck: NDArray[np.float64]) -> CardSet:
    table, hand, bold, seats_on = decision
    cards = 0
    for pick in range(3):
        cards |= 1 << choose(policy, Decision(table, hand & ~cards, bold, seats_on), luck[pick])
    return cards
