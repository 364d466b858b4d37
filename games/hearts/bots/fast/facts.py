"""What the playout policy notices about a decision, using only the deciding seat's own hand.

A fact is a pair of numbers below 16. The weights are trained on exactly these facts, so any change
here calls for running train.py again.
"""

from typing import NamedTuple

from games.hearts.bots.fast.cards import (
    ALL_CARDS,
    ALL_HEARTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    PENALTY_CARDS,
    SPADES,
    THE_JACK,
    THE_QUEEN,
    CardSet,
    above,
    below,
    count,
    first,
    last,
    suit_of,
    whole_suit,
)
from games.hearts.bots.fast.compiler import inner
from games.hearts.bots.fast.rules import Table, can_shoot

Fact = tuple[int, int]
FACT_VALUES = 16
POSITION_FACTS, CARD_FACTS = 11, 6

GONE, IN_HAND, IN_TRICK, OUT = range(4)
LEAD, DUCK, CLIMB, TAKE, DISCARD, PASS = range(6)
CLUB, DIAMOND, HEART, SPADE, QUEEN, OVER_QUEEN, JACK, OVER_JACK = range(8)
NO_POINTS, SPLIT, ONLY_ME, ONLY_WINNER, ONLY_LATER_SEAT, ONLY_EARLIER_SEAT = range(6)

OVER_THE_QUEEN = THE_QUEEN << 1 | THE_QUEEN << 2
OVER_THE_JACK = THE_JACK << 1 | THE_JACK << 2 | THE_JACK << 3


class Decision(NamedTuple):
    """A card to choose: to play, or as one of the three to pass."""

    table: Table
    hand: CardSet
    # Whether the seat is trying to shoot the moon.
    bold: bool
    # How many seats on the card is passed, or 0 if it is played.
    seats_on: int


@inner
def position_facts(decision: Decision) -> tuple[Fact, ...]:
    table, hand, bold, seats_on = decision
    out = ALL_CARDS & ~hand & ~table.played
    bold = bold and can_shoot(table, table.turn)
    queen = _place(THE_QUEEN, table, hand)
    jack = _place(table.house.bonus_cards, table, hand)
    hearts = hand & ALL_HEARTS
    broken = (table.played & table.house.breaking_cards) != 0
    safe_trick = count(table.played) < 4 and table.house.barred_from_first_trick != 0
    return (
        (count(hand), 4 * seats_on + count(table.trick)),
        (2 * queen + (hand & OVER_THE_QUEEN != 0), count(hand & below(first(THE_QUEEN)))),
        (2 * _who_has_points(table) + bold, count(table.played & ALL_HEARTS)),
        (2 * _who_has_points(table) + bold, 4 * queen + count(table.trick & ALL_HEARTS)),
        (4 * jack + queen, 4 * broken + 2 * safe_trick + (out & OVER_THE_QUEEN != 0)),
        (1 + suit_of(table.top), count(out & above(table.top))) if table.trick else (0, 0),
        (count(hearts), count(out & above(first(hearts)))) if hearts else (0, 0),
        _holding(CLUBS, hand, out),
        _holding(DIAMONDS, hand, out),
        _holding(HEARTS, hand, out),
        _holding(SPADES, hand, out),
    )


@inner
def card_facts(decision: Decision, card: int) -> tuple[Fact, ...]:
    table, hand, bold, _ = decision
    suit = suit_of(card)
    out = whole_suit(suit) & ~hand & ~table.played
    held = whole_suit(suit) & hand
    kind, role = _kind(table, card), _role(decision, card)
    bold = bold and can_shoot(table, table.turn)
    voids = count(table.voids >> 4 * suit & _later_seats(table))
    return (
        (2 * kind + bold, role),
        (2 * role + (suit == HEARTS), count(out & below(card))),
        (2 * role + bold, count(out & above(card))),
        (kind, _up_to_three_each(held & below(card), held & above(card))),
        (4 * min(role, 3) + voids, count(out)),
        (
            2 * role + (suit == SPADES),
            _up_to_three_each(out & below(first(held)), held ^ 1 << card),
        ),
    )


@inner
def _up_to_three_each(cards: CardSet, others: CardSet) -> int:
    return 4 * min(count(cards), 3) + min(count(others), 3)


@inner
def _holding(suit: int, hand: CardSet, out: CardSet) -> Fact:
    """A suit's length and whether it is nearly spent; the cards out below and above all of it."""
    held, out = hand & whole_suit(suit), out & whole_suit(suit)
    under, over = (out & below(first(held)), out & above(last(held))) if held else (0, 0)
    return 2 * min(count(held), 7) + (count(out) < 4), _up_to_three_each(under, over)


@inner
def _place(card: CardSet, table: Table, hand: CardSet) -> int:
    if card & hand:
        return IN_HAND
    if card & table.trick:
        return IN_TRICK
    return OUT if card & ~table.played else GONE


@inner
def _later_seats(table: Table) -> int:
    """The seats still to play in this trick after the one on turn, as bits."""
    seats = (0b111 >> count(table.trick)) << table.turn + 1
    return (seats | seats >> 4) & 0b1111


@inner
def _who_has_points(table: Table) -> int:
    if not PENALTY_CARDS & table.played & ~table.trick:
        return NO_POINTS
    for seat in range(4):
        if can_shoot(table, seat):
            if seat == table.turn:
                return ONLY_ME
            if seat == table.winner:
                return ONLY_WINNER
            return ONLY_LATER_SEAT if _later_seats(table) >> seat & 1 else ONLY_EARLIER_SEAT
    return SPLIT


@inner
def _kind(table: Table, card: int) -> int:
    this, untaken = 1 << card, ~table.played | table.trick
    if THE_QUEEN & untaken and this & (THE_QUEEN | OVER_THE_QUEEN):
        return QUEEN if this == THE_QUEEN else OVER_QUEEN
    if table.house.bonus_cards & untaken and this & (THE_JACK | OVER_THE_JACK):
        return JACK if this == THE_JACK else OVER_JACK
    return suit_of(card)


@inner
def _role(decision: Decision, card: int) -> int:
    table = decision.table
    if decision.seats_on:
        return PASS
    if not table.trick:
        return LEAD
    if suit_of(card) != suit_of(table.top):
        return DISCARD
    if card < table.top:
        return DUCK
    return TAKE if count(table.trick) == 3 else CLIMB
