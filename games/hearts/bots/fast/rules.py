"""The rules of play once more, for playouts. A test holds them equal to games.hearts.rules."""

from typing import NamedTuple

from games.hearts.bots.fast.cards import (
    ALL_HEARTS,
    PENALTY_CARDS,
    THE_JACK,
    TWO_OF_CLUBS,
    CardSet,
    Hands,
    above,
    count,
    penalty,
    suit_of,
    whole_suit,
)
from games.hearts.bots.fast.compiler import inner
from games.hearts.options import Options
from games.hearts.scoring import ALL_POINTS, JACK_BONUS

NOBODY = -1


class House(NamedTuple):
    """The house rules that bear on one deal."""

    bonus_cards: CardSet
    breaking_cards: CardSet
    barred_from_first_trick: CardSet
    moon_subtracts: bool


def house_of(options: Options) -> House:
    return House(
        THE_JACK if options.jack_of_diamonds else 0,
        PENALTY_CARDS if options.queen_breaks_hearts else ALL_HEARTS,
        0 if options.first_trick_points else PENALTY_CARDS,
        options.moon_subtracts,
    )


class Table(NamedTuple):
    """What everyone can see. The hands are kept apart, so a table can't give one away."""

    house: House
    turn: int
    played: CardSet
    trick: CardSet
    # The card that is winning the trick and its seat, while a trick is under way.
    top: int
    winner: int
    taken: Hands
    # Bit 4 × suit + seat is set once that seat has failed to follow that suit.
    voids: int


@inner
def opening(house: House, leader: int) -> Table:
    return Table(house, leader, 0, 0, 0, NOBODY, (0, 0, 0, 0), 0)


@inner
def opener(hands: Hands) -> int:
    seat = 0
    while not hands[seat] & TWO_OF_CLUBS:
        seat += 1
    return seat


@inner
def exchange(hands: Hands, passes: Hands, seats_on: int) -> Hands:
    """The hands once every seat has passed to the one `seats_on` places after it."""
    return (
        hands[0] & ~passes[0] | passes[(0 - seats_on) % 4],
        hands[1] & ~passes[1] | passes[(1 - seats_on) % 4],
        hands[2] & ~passes[2] | passes[(2 - seats_on) % 4],
        hands[3] & ~passes[3] | passes[(3 - seats_on) % 4],
    )


@inner
def legal(table: Table, hand: CardSet) -> CardSet:
    if not table.played:
        return TWO_OF_CLUBS
    if not table.trick:
        allowed = hand if table.played & table.house.breaking_cards else hand & ~ALL_HEARTS
    else:
        allowed = hand & whole_suit(suit_of(table.top))
        if not allowed and count(table.played) < 4:
            allowed = hand & ~table.house.barred_from_first_trick
    return allowed if allowed else hand


@inner
def play(table: Table, card: int) -> Table:
    house, seat, played, trick, top, winner, taken, voids = table
    if not trick or above(top) >> card & 1:
        top, winner = card, seat
    elif suit_of(card) != suit_of(top):
        voids |= 1 << 4 * suit_of(top) + seat
    played |= 1 << card
    trick |= 1 << card
    if count(trick) < 4:
        return Table(house, (seat + 1) % 4, played, trick, top, winner, taken, voids)
    taken = with_seat(taken, winner, taken[winner] | trick)
    return Table(house, winner, played, 0, 0, NOBODY, taken, voids)


@inner
def is_settled(table: Table) -> bool:
    """Whether every card that counts has been taken."""
    return not (PENALTY_CARDS | table.house.bonus_cards) & (~table.played | table.trick)


@inner
def can_shoot(table: Table, seat: int) -> bool:
    """Whether no other seat has taken a point."""
    return not PENALTY_CARDS & table.played & ~table.trick & ~table.taken[seat]


@inner
def score(table: Table, seat: int) -> int:
    """A seat's score for a settled deal."""
    points = penalty(table.taken[seat])
    for shooter in range(4):
        if can_shoot(table, shooter):
            points = 0 if seat == shooter else ALL_POINTS
            points -= ALL_POINTS * table.house.moon_subtracts
    return points + JACK_BONUS * count(table.taken[seat] & table.house.bonus_cards)


@inner
def with_seat(hands: Hands, seat: int, cards: CardSet) -> Hands:
    return (
        cards if seat == 0 else hands[0],
        cards if seat == 1 else hands[1],
        cards if seat == 2 else hands[2],
        cards if seat == 3 else hands[3],
    )
