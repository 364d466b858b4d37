"""Trains the playout policy by self-play: `python -m games.hearts.bots.fast.train`.

All four seats share the policy. After each deal, a card whose seat did better than was to be
expected becomes likelier, and one that did worse less likely (REINFORCE with a baseline).
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from tqdm import trange

from games.hearts.bots.fast.cards import Hands, first, penalty, without_first
from games.hearts.bots.fast.compiler import entry, inner
from games.hearts.bots.fast.facts import (
    CARD_FACTS,
    FACT_VALUES,
    POSITION_FACTS,
    Decision,
    card_facts,
    position_facts,
)
from games.hearts.bots.fast.policy import (
    OUTPUT,
    UNITS,
    WEIGHTS_FILE,
    Floats,
    Policy,
    choices,
    choose,
    policy_of,
    weigh,
)
from games.hearts.bots.fast.rules import (
    NOBODY,
    House,
    Table,
    can_shoot,
    exchange,
    house_of,
    is_settled,
    opener,
    opening,
    play,
    score,
    with_seat,
)
from games.hearts.options import Options

DEALS_A_STEP = 500
# One deal in five has a bold seat. It is paid for each point that it takes while the moon is on.
BOLD_SHARE, BOLD_PAY = 0.2, 1.5
# From the first step to the last: Adam's step size, and the points that keeping options open is
# worth (the weight on entropy).
STEP_SIZE, OPENNESS = (8e-3, 8e-4), (0.3, 0.1)


def train(steps: int, seed: int) -> Floats:
    rng = Random(seed)
    shape = (OUTPUT + 1, FACT_VALUES, FACT_VALUES, UNITS)
    weights = np.random.default_rng(seed).normal(0, 0.1, shape).astype(np.float32)
    baseline = np.zeros((POSITION_FACTS, FACT_VALUES, FACT_VALUES), np.float32)
    momentum, spread = np.zeros_like(weights), np.zeros_like(weights)
    sizes, openness = np.geomspace(*STEP_SIZE, steps), np.geomspace(*OPENNESS, steps)
    for step in trange(steps, mininterval=1):
        slope = np.zeros_like(weights)
        for _ in range(10):
            jack, queen, first_trick, subtract = (rng.random() < 0.2 for _ in range(4))
            options = Options(jack, queen, first_trick, subtract)
            _practise(
                policy_of(weights),
                baseline,
                slope,
                house_of(options),
                openness[step],
                DEALS_A_STEP // 10,
                rng.getrandbits(32),
            )
        momentum += 0.1 * (slope - momentum)
        spread += max(0.01, 1 / (step + 1)) * (slope**2 - spread)
        weights += np.float32(sizes[step]) * momentum / (np.sqrt(spread) + 1)
    return np.where(spread > 0, weights, np.float32(0))


@entry
def _practise(
    policy: Policy,
    baseline: Floats,
    slope: Floats,
    house: House,
    openness: float,
    deals: int,
    seed: int,
) -> None:
    np.random.seed(seed)
    for _ in range(deals):
        bold = np.random.randint(4) if np.random.random() < BOLD_SHARE else NOBODY
        history, end, pay = _self_play(policy, house, bold)
        scores = np.array([score(end, seat) for seat in range(4)])
        for decision, card in history:
            seat = decision.table.turn
            so_far = penalty(decision.table.taken[seat])
            cost = scores[seat] - scores.mean() - so_far
            if decision.bold and can_shoot(decision.table, seat):
                cost -= BOLD_PAY * (pay - so_far)
            _reinforce(
                policy, slope, decision, card, -_surprise(baseline, decision, cost), openness
            )


@inner
def _self_play(
    policy: Policy, house: House, bold: int
) -> tuple[list[tuple[Decision, int]], Table, int]:
    """Every real choice of a deal, its end, and the points that the bold seat took unopposed."""
    history = []
    hands, seats_on = _shuffled(), np.random.randint(4)
    passes = (0, 0, 0, 0)
    for seat in range(4):
        for _ in range(3 if seats_on else 0):
            hand = hands[seat] & ~passes[seat]
            decision = Decision(opening(house, seat), hand, seat == bold, seats_on)
            card = choose(policy, decision, np.random.random())
            history.append((decision, card))
            passes = with_seat(passes, seat, passes[seat] | 1 << card)
    hands = exchange(hands, passes, seats_on)

    table, unopposed = opening(house, opener(hands)), 0
    while not is_settled(table):
        decision = Decision(table, hands[table.turn] & ~table.played, table.turn == bold, 0)
        card = choose(policy, decision, np.random.random())
        if without_first(choices(decision)):
            history.append((decision, card))
        table = play(table, card)
        if bold != NOBODY and can_shoot(table, bold):
            unopposed = penalty(table.taken[bold])
    return history, table, unopposed


@inner
def _shuffled() -> Hands:
    hands = (0, 0, 0, 0)
    for place, card in enumerate(np.random.permutation(52)):
        hands = with_seat(hands, place % 4, hands[place % 4] | 1 << card)
    return hands


@inner
def _surprise(baseline: Floats, decision: Decision, cost: float) -> float:
    """How much more a decision cost than the baseline expected, which then learns from it."""
    facts = position_facts(decision)
    for fact, (row, column) in enumerate(facts):
        cost -= baseline[fact, row, column]
    for fact, (row, column) in enumerate(facts):
        baseline[fact, row, column] += 0.0005 * cost
    return cost


@inner
def _reinforce(
    policy: Policy, slope: Floats, decision: Decision, chosen: int, gain: float, openness: float
) -> None:
    """Adds to `slope` the gradient of gain × log(the card's chance) + openness × entropy."""
    weigh(policy, decision)
    weights, _, position, chances = policy
    entropy, cards = 0.0, choices(decision)
    while cards:
        entropy -= chances[first(cards)] * np.log(chances[first(cards)] + 1e-20)
        cards = without_first(cards)

    shared, own_slope = np.zeros(UNITS, np.float32), np.zeros(UNITS, np.float32)
    cards = choices(decision)
    while cards:
        card, cards = first(cards), without_first(cards)
        chance = chances[card]
        push = gain * ((card == chosen) - chance)
        push -= openness * chance * (np.log(chance + 1e-20) + entropy)
        own = card_facts(decision, card)
        for unit in range(UNITS):
            level = position[unit]
            for fact in range(CARD_FACTS):
                level += weights[POSITION_FACTS + fact, own[fact][0], own[fact][1], unit]
            own_slope[unit] = level
        for unit in range(len(shared)):
            active = np.float32(push) * np.float32(own_slope[unit] > 0)
            slope[OUTPUT, 0, 0, unit] += active * own_slope[unit]
            own_slope[unit] = active * weights[OUTPUT, 0, 0, unit]
            shared[unit] += own_slope[unit]
        for fact, (row, column) in enumerate(own):
            for unit in range(len(shared)):
                slope[POSITION_FACTS + fact, row, column, unit] += own_slope[unit]
    for fact, (row, column) in enumerate(position_facts(decision)):
        for unit in range(len(shared)):
            slope[fact, row, column, unit] += shared[unit]


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the playout policy of Challenge.")
    parser.add_argument("--steps", type=int, default=20_000, help=f"of {DEALS_A_STEP} deals each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    weights = train(arguments.steps, arguments.seed)
    np.savez_compressed(arguments.out, weights=weights.astype(np.float16))


if __name__ == "__main__":
    main()
