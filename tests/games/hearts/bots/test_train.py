from random import Random

from games.cards import DECK, read_cards
from games.hearts import HEARTS
from games.hearts.bots.fast import search
from games.hearts.bots.fast.train import train
from games.hearts.coach.knowledge import Knowledge


def test_a_little_self_play_teaches_the_policy_to_pass_high_cards(monkeypatch):
    weights = train(steps=40, seed=0)
    monkeypatch.setattr(search, "load_weights", lambda: weights)
    hand = read_cards("QS KS AS AH KH 2H 3H 2C 3C 4C 2D 3D 4D")
    rest = [card for card in DECK if card not in hand]
    deal = HEARTS.start([hand, rest[:13], rest[13:26], rest[26:]], {})
    passes = search.Search(Knowledge(HEARTS.view(deal, 0)), Random(0)).likely_passes(20, bold=False)
    high = [card.rank > 10 for plan in passes for card in plan.cards]
    # Five of the thirteen cards are high.
    assert sum(high) / len(high) > 0.65
