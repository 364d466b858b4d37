"""Worlds: deals of the hidden cards that fit all that a seat knows, and how likely each is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.hearts.bots.fast.cards import CardSet, Hands, count, first, without_first
from games.hearts.bots.fast.compiler import inner
from games.hearts.bots.fast.facts import Decision
from games.hearts.bots.fast.policy import Policy, chance_of, weigh
from games.hearts.bots.fast.rules import NOBODY, House, Table, can_shoot, opening, play, with_seat

# Real players differ from the policy, so no card is taken to be rarer than this...
ODD_CARD = 0.1
# ...and no pass rarer than this.
ODD_PASS = 0.03
# The chance, before its cards are considered, that the one seat with points is after the moon.
BOLD_CHANCE = 0.15


class Evidence(NamedTuple):
    """One seat's view, in numbers."""

    house: House
    seat: int
    hand: CardSet
    # For each seat, the unseen cards that it may hold, and how many of them it does.
    possible: Hands
    room: tuple[int, int, int, int]
    # The cards played so far, in order, and who played the first.
    plays: NDArray[np.int64]
    opener: int
    passing: bool
    seats_on: int
    received: CardSet


@inner
def table_of(evidence: Evidence) -> Table:
    table = opening(evidence.house, evidence.opener)
    for card in evidence.plays:
        table = play(table, card)
    return table


@inner
def deal_unseen(evidence: Evidence) -> tuple[Hands, float]:
    """Four hands that fit, and a weight that makes all such deals count equally.

    Each card goes to a seat that may hold it, in proportion to the room left there. The cards
    with the fewest possible holders go first. At a dead end the weight is 0.
    """
    hands, weight = with_seat((0, 0, 0, 0), evidence.seat, evidence.hand), 1.0
    south, west, north, east = evidence.possible
    for holders in range(1, 4):
        cards = south | west | north | east
        while cards:
            card, cards = first(cards), without_first(cards)
            if _holders(evidence, card) != holders:
                continue
            room = 0
            for seat in range(4):
                room += _room_for(evidence, hands, seat, card)
            if not room:
                return hands, 0.0
            seat, place = -1, int(np.random.random() * room)
            while place >= 0:
                seat += 1
                place -= _room_for(evidence, hands, seat, card)
            hands, weight = with_seat(hands, seat, hands[seat] | 1 << card), weight * room
    return hands, weight


@inner
def _holders(evidence: Evidence, card: int) -> int:
    holders = 0
    for seat in range(4):
        holders += evidence.possible[seat] >> card & 1
    return holders


@inner
def _room_for(evidence: Evidence, hands: Hands, seat: int, card: int) -> int:
    return (evidence.possible[seat] >> card & 1) * (evidence.room[seat] - count(hands[seat]))


@inner
def suspect(evidence: Evidence, table: Table) -> int:
    """Draws the other seat, if any, that is going for the moon in one world."""
    seat = int(np.random.random() * 4)
    for other in range(4):
        if can_shoot(table, other) and not can_shoot(table, evidence.seat):
            seat = other
    is_bold = seat != evidence.seat and can_shoot(table, seat) and np.random.random() < BOLD_CHANCE
    return seat if is_bold else NOBODY


@inner
def likelihood(policy: Policy, evidence: Evidence, hands: Hands, bold: int) -> float:
    """How likely the others were to pass and play as they did, had they these hands now."""
    table = opening(evidence.house, evidence.opener)
    for card in evidence.plays:
        hands = with_seat(hands, table.turn, hands[table.turn] | 1 << card)
        table = play(table, card)

    chance = 1.0
    if evidence.received:
        giver = (evidence.seat - evidence.seats_on) % 4
        chance = _chance_of_pass(policy, evidence, giver, hands[giver], giver == bold)
    table = opening(evidence.house, evidence.opener)
    for card in evidence.plays:
        if table.turn != evidence.seat:
            decision = Decision(table, hands[table.turn] & ~table.played, table.turn == bold, 0)
            chance *= ODD_CARD + chance_of(policy, decision, card)
        table = play(table, card)
    return chance


@inner
def _chance_of_pass(
    policy: Policy, evidence: Evidence, giver: int, hand: CardSet, bold: bool
) -> float:
    """Roughly: any three of the giver's cards stand for those that it was passed in turn."""
    while count(hand) > 10:
        hand &= ~(1 << int(np.random.random() * 52))
    hand, left, chance = hand | evidence.received, evidence.received, 1.0
    while left:
        decision = Decision(opening(evidence.house, giver), hand, bold, evidence.seats_on)
        weigh(policy, decision)
        likeliest, total, cards = first(left), 0.0, left
        while cards:
            card, cards = first(cards), without_first(cards)
            total += policy.chances[card]
            if policy.chances[card] > policy.chances[likeliest]:
                likeliest = card
        hand, left, chance = hand ^ 1 << likeliest, left ^ 1 << likeliest, chance * total
    return ODD_PASS + chance
