"""Flat Monte Carlo: deal the hidden cards at random, and play every move out by rules of thumb."""

from itertools import combinations
from random import Random

import numpy as np

from games.hearts.bots.fast.cards import (
    HEARTS,
    SPADES,
    THE_QUEEN,
    CardSet,
    above,
    as_cards,
    as_set,
    below,
    count,
    first,
    last,
    penalty,
    suit_of,
    whole_suit,
    without_first,
)
from games.hearts.bots.fast.compiler import entry, inner
from games.hearts.bots.fast.facts import OVER_THE_QUEEN
from games.hearts.bots.fast.playouts import Doubles, Integers
from games.hearts.bots.fast.rules import (
    Table,
    exchange,
    is_settled,
    legal,
    opener,
    opening,
    play,
    score,
    with_seat,
)
from games.hearts.bots.fast.search import evidence_of
from games.hearts.bots.fast.worlds import Evidence, deal_unseen, table_of
from games.hearts.bots.standard import burden
from games.hearts.coach.knowledge import Knowledge
from games.hearts.view import HeartsView
from games.moves import Move, Verb


def flat(view: HeartsView, rng: Random, playouts: int) -> Move:
    known = Knowledge(view)
    if len(view.legal) == 1:
        return Move.play(known.seat, view.legal[0])
    if view.passing:
        worst = sorted(view.hand, key=lambda card: burden(known, card))[-6:]
        moves = [as_set(cards) for cards in combinations(worst, 3)]
    else:
        moves = [as_set([card]) for card in view.legal]
    costs = np.zeros(len(moves))
    worlds = playouts // len(moves)
    _add_up(evidence_of(known), np.array(moves), worlds, rng.getrandbits(32), costs)
    verb = Verb.PASS if view.passing else Verb.PLAY
    return Move(known.seat, verb, as_cards(moves[costs.argmin()]))


@entry
def _add_up(evidence: Evidence, moves: Integers, worlds: int, seed: int, costs: Doubles) -> None:
    np.random.seed(seed)
    me, now = evidence.seat, table_of(evidence)
    for _ in range(worlds):
        dealt, weight = deal_unseen(evidence)
        passes = (0, 0, 0, 0)
        for seat in range(4 if evidence.passing else 0):
            for _ in range(3):
                hand = dealt[seat] & ~passes[seat]
                passes = with_seat(passes, seat, passes[seat] | 1 << _worst(hand, hand, 0))
        for number in range(len(moves) if weight else 0):
            if evidence.passing:
                hands = exchange(dealt, with_seat(passes, me, moves[number]), evidence.seats_on)
                table = opening(evidence.house, opener(hands))
            else:
                hands, table = dealt, play(now, first(moves[number]))
            while not is_settled(table):
                table = play(table, _by_thumb(table, hands[table.turn] & ~table.played))
            for seat in range(4):
                costs[number] += weight * (score(table, me) - score(table, seat))


@inner
def _by_thumb(table: Table, hand: CardSet) -> int:
    cards = legal(table, hand)
    if not without_first(cards):
        return first(cards)
    if not table.trick:
        return _safest_lead(cards, hand, table.played)
    if not cards & whole_suit(suit_of(table.top)):
        return _worst(cards, hand, table.played)
    under, plain = cards & below(table.top), cards & ~THE_QUEEN
    if under & THE_QUEEN:
        return first(THE_QUEEN)
    is_last = count(table.trick) == 3
    if not penalty(table.trick) and (is_last or count(table.played) < 4):
        return last(plain)
    if under:
        return last(under)
    return last(plain) if is_last else first(plain)


@inner
def _safest_lead(cards: CardSet, hand: CardSet, played: CardSet) -> int:
    best, least, out = 0, np.inf, ~hand & ~played
    while cards:
        card, cards = first(cards), without_first(cards)
        risk = count(out & below(card)) + np.random.random() + 10 * (not out & above(card))
        if suit_of(card) == SPADES and THE_QUEEN & ~played:
            risk += 20 if 1 << card >= THE_QUEEN else 3 if hand >= THE_QUEEN else -4
        if risk < least:
            best, least = card, risk
    return best


@inner
def _worst(cards: CardSet, hand: CardSet, played: CardSet) -> int:
    best, most = 0, -100
    while cards:
        card, cards = first(cards), without_first(cards)
        danger = count(~hand & ~played & below(card)) - count(hand & below(card))
        danger += 2 * (suit_of(card) == HEARTS)
        if suit_of(card) == SPADES and THE_QUEEN & ~played:
            danger += 40 if 1 << card == THE_QUEEN else 20 if 1 << card & OVER_THE_QUEEN else -10
        if danger >= most:
            best, most = card, danger
    return best
