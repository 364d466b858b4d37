from random import Random
from statistics import fmean

import numpy as np

from games.cards import DECK
from games.contract import Level
from games.hearts import HEARTS
from games.hearts.bots.fast import search
from games.hearts.coach.knowledge import Knowledge
from games.hearts.state import SEAT_NAMES
from games.voice import Voice

WORLDS = 500


def halfway(number):
    rng = Random(number)
    deal = HEARTS.start(HEARTS.shuffle(rng, 4, number), {"hand_number": number})
    while len(deal.tricks) < 5:
        seat = min(deal.waiting)
        advice = HEARTS.advise(
            HEARTS.view(deal, seat), Level.STANDARD, rng, Voice(SEAT_NAMES, seat)
        )
        deal, _ = HEARTS.apply(deal, advice.move)
    return deal


def error(deal):
    """The squared error of the chances that the worlds give to each card being in each hand."""
    known = Knowledge(HEARTS.view(deal, deal.turn))
    hands = search.Search(known, Random(0)).worlds(WORLDS, WORLDS)[:, :4]
    chances = (hands[:, :, None] >> np.arange(52) & 1).mean(axis=0)
    truth = [[card in hand for card in DECK] for hand in deal.hands]
    return ((chances - truth) ** 2).sum()


def test_reading_the_play_of_unlike_opponents_guesses_their_hands_better(monkeypatch):
    deals = [halfway(number) for number in range(1, 151)]
    with_reading = fmean(map(error, deals))

    monkeypatch.setattr(search, "SHARPNESS_IN_GUESSES", 0)

    assert with_reading < fmean(map(error, deals)) - 0.1
