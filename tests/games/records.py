"""Small records to start from. Each seat is dealt one whole suit."""

from games.cards import write_cards
from tests.games.positions import SUITS

HANDS = [write_cards(suit) for suit in SUITS]
PASSES = ["0 pass 2C 3C 4C", "1 pass 2D 3D 4D", "2 pass 2H 3H 4H", "3 pass 2S 3S 4S"]


def hearts_record(*moves, **keys):
    return {"format": 1, "game": "hearts", "hands": HANDS, "moves": list(moves), **keys}


def taheet_record(*moves, **keys):
    return hearts_record(*moves, game="taheet", **keys)


def moon_record(**keys):
    """South leads clubs thirteen times, and takes everything."""
    tricks = zip(*SUITS, strict=True)
    moves = [f"{seat} play {card}" for trick in tricks for seat, card in enumerate(trick)]
    return hearts_record(*moves, hand_number=4, **keys)
