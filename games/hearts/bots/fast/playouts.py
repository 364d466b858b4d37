"""The calls that Python makes into compiled code. The same seed gives the same numbers."""

import numpy as np
from numpy.typing import NDArray

from games.hearts.bots.fast.cards import count, first
from games.hearts.bots.fast.compiler import entry
from games.hearts.bots.fast.facts import Decision
from games.hearts.bots.fast.policy import Policy, choose, choose_pass
from games.hearts.bots.fast.rules import (
    exchange,
    is_settled,
    opener,
    opening,
    play,
    score,
    with_seat,
)
from games.hearts.bots.fast.worlds import Evidence, deal_unseen, likelihood, suspect, table_of

Integers = NDArray[np.int64]
Doubles = NDArray[np.float64]

# A world is a row: the four hands, the seat that is going for the moon, and the draw's number.
BOLD_SEAT, DRAW = 4, 5
MOST_DEAD_ENDS = 1_000_000


@entry
def draw_worlds(
    policy: Policy, evidence: Evidence, seed: int, worlds: Integers, weights: Doubles
) -> None:
    """Fills in `worlds`, and the weight that each deserves."""
    np.random.seed(seed)
    table = table_of(evidence)
    for number in range(len(worlds)):
        for _ in range(MOST_DEAD_ENDS):
            hands, weight = deal_unseen(evidence)
            if weight:
                break
        else:
            raise ValueError("No deal of the unseen cards fits this view.")
        bold = suspect(evidence, table)
        for seat in range(4):
            worlds[number, seat] = hands[seat]
        worlds[number, BOLD_SEAT], worlds[number, DRAW] = bold, number
        weights[number] = weight * likelihood(policy, evidence, hands, bold)


@entry
def draw_passes(
    policy: Policy, evidence: Evidence, bold: bool, luck: Doubles, passes: Integers
) -> None:
    """Fills in `passes` with ones that the policy might make from the seat's own hand."""
    decision = Decision(
        opening(evidence.house, evidence.seat), evidence.hand, bold, evidence.seats_on
    )
    for number in range(len(passes)):
        passes[number] = choose_pass(policy, decision, luck[number])


@entry
def play_out(
    policy: Policy,
    evidence: Evidence,
    plans: Integers,
    worlds: Integers,
    luck: Doubles,
    scores: Integers,
) -> None:
    """Fills in `scores`, by plan, world and seat. A plan is a row: its cards, and if it is bold.

    In one world every plan meets the same luck, so that what differs is down to the plans.
    """
    me, now = evidence.seat, table_of(evidence)
    for number in range(len(worlds)):
        world, passes = worlds[number], (0, 0, 0, 0)
        dealt = (world[0], world[1], world[2], world[3])
        for seat in range(4):
            if evidence.passing and seat != me:
                table = opening(evidence.house, seat)
                decision = Decision(table, dealt[seat], seat == world[BOLD_SEAT], evidence.seats_on)
                cards = choose_pass(policy, decision, luck[number, seat, 13:])
                passes = with_seat(passes, seat, cards)

        for plan in range(len(plans)):
            cards, bold = plans[plan, 0], plans[plan, 1]
            if evidence.passing:
                hands = exchange(dealt, with_seat(passes, me, cards), evidence.seats_on)
                table = opening(evidence.house, opener(hands))
            else:
                hands, table = dealt, play(now, first(cards))
            while not is_settled(table):
                seat = table.turn
                is_bold = bold != 0 if seat == me else seat == world[BOLD_SEAT]
                decision = Decision(table, hands[seat] & ~table.played, is_bold, 0)
                table = play(
                    table, choose(policy, decision, luck[number, seat, count(table.played) // 4])
                )
            for seat in range(4):
                scores[plan, number, seat] = score(table, seat)
