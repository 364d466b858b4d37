from games.cards import DECK, read_cards
from games.contract import Level
from games.hearts import HEARTS
from tests.games.hearts.bots.deals import advice
from tests.games.positions import after, hearts

RELAXED, STANDARD = Level.RELAXED, Level.STANDARD


def card(deal, level):
    return advice(deal, level).move.cards[0]


def passed(hand, level, **options):
    hand = read_cards(hand)
    rest = [card for card in DECK if card not in hand]
    deal = HEARTS.start([hand, rest[:13], rest[13:26], rest[26:]], {"options": options})
    return " ".join(advice(deal, level).move.cards)


def test_a_beginner_wastes_a_low_card_where_a_sound_player_ducks_high():
    deal = after(hearts("JH 2S 3S", "3H 9H KH", hearts_broken=True, points=(1, 0, 1, 0)), "JH")
    assert (card(deal, RELAXED), card(deal, STANDARD)) == ("3H", "9H")


def test_both_drop_the_queen_under_the_king():
    deal = after(hearts("KS 2H 3H", "3S JS QS"), "KS")
    assert card(deal, RELAXED) == card(deal, STANDARD) == "QS"


def test_neither_wins_a_trick_with_the_queen_by_choice():
    deal = after(hearts("5S 2H", "6S 3H", "7S 4H", "QS KS"), "5S 6S 7S")
    assert card(deal, RELAXED) == card(deal, STANDARD) == "KS"


def test_a_beginner_discards_a_heart_where_a_sound_player_fears_the_queen():
    deal = after(hearts("AD 2H", "AS 5H", "QS 3H", "4S 4H"), "AD")
    assert (card(deal, RELAXED), card(deal, STANDARD)) == ("5H", "AS")


def test_standard_takes_a_heart_to_stop_a_moon():
    def last_to_play(points):
        deal = hearts("KH 2S", "2H 3S", "3H 4S", "4H AH", hearts_broken=True, points=points)
        return card(after(deal, "KH 2H 3H"), STANDARD)

    assert last_to_play((20, 0, 0, 0)) == "AH"
    assert last_to_play((19, 1, 0, 0)) == "4H"


def test_standard_goes_for_the_jack_only_where_it_counts():
    def last_to_play(**options):
        deal = hearts("JD 2S", "2H 3S", "3H 4S", "TD AD", points=(1, 1, 0, 0), **options)
        return card(after(deal, "JD 2H 3H"), STANDARD)

    assert last_to_play(jack_of_diamonds=True) == "AD"
    assert last_to_play() == "TD"


def test_standard_keeps_a_well_guarded_queen_and_a_beginner_does_not():
    hand = "2S 4S 6S 8S 9S QS AH KH 9C TC 2D 3D 4D"
    assert "QS" in passed(hand, RELAXED)
    assert "QS" not in passed(hand, STANDARD)


def test_standard_passes_bare_high_spades():
    assert passed("QS KS AS AH KH 2H 9C TC 3C 2D 3D 4D AD", STANDARD) == "QS KS AS"
