from collections import Counter
from random import Random

from games.cards import DECK
from games.hearts import HEARTS
from games.taheet import TAHEET

DEALS = 100_000


def test_each_card_is_equally_likely_in_each_seat():
    rng, seen = Random(52), [Counter() for _ in range(4)]
    for number in range(DEALS):
        for counts, hand in zip(seen, HEARTS.shuffle(rng, 4, number), strict=True):
            counts.update(hand)

    # A count's standard deviation is 137. One of 208 strays 4.5 of those once in 700 seeds.
    strays = [abs(counts[card] - DEALS / 4) for counts in seen for card in DECK]
    assert max(strays) < 4.5 * 137


def test_the_odd_cards_of_taheet_go_round_the_table():
    sizes = [tuple(map(len, TAHEET.shuffle(Random(0), 5, stage))) for stage in range(5)]

    assert len(set(sizes)) == 5
    assert [sum(column) for column in zip(*sizes, strict=True)] == [52] * 5
