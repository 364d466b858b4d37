"""Rules of thumb: shed high cards and short suits while that is safe, and duck when it isn't."""

from random import Random

from games.cards import Card
from games.taheet.reading import Reading

# What things are worth, in ranks: shedding a king for a queen is a gain of one.
PICK_UP = 30.0
SHORT_SUIT = 8.0
STUCK_ON_LEAD = 15.0
# Fixed habits can send the same cards round for ever, so each pick-up in a row loosens them.
WHIM_PER_PICK_UP = 0.5


def choose(reading: Reading, rng: Random) -> Card:
    whim = WHIM_PER_PICK_UP * reading.view.pick_ups_in_a_row if not reading.view.trick else 0
    return max(reading.view.legal, key=lambda card: merit(reading, card) + whim * rng.random())


def merit(reading: Reading, card: Card) -> float:
    shed = card.rank + SHORT_SUIT / len(reading.mine(card.suit))
    risk = reading.chance_of_pick_up(card)
    return shed * (1 - risk) - PICK_UP * risk - STUCK_ON_LEAD * _chance_stuck(reading, card)


def _chance_stuck(reading: Reading, card: Card) -> float:
    """The chance that the best lead left gets picked up, if this card wins the lead."""
    if not reading.view.trick or reading.later or not reading.tops_trick(card):
        return 0.0
    exits = {held.suit: held for held in reversed(reading.view.hand) if held is not card}
    return min(map(reading.chance_of_pick_up_on_lead, exits.values()), default=0.0)
