"""What is said of each event, to the seat concerned and to the others."""

from games.hearts import HEARTS
from games.voice import Voice
from tests.games.positions import SUITS, after, game_of, hearts, run, taheet

LOUNGE = taheet("5D 2C", "KD 3C", "9D 4C", lounge=True)


def told(state, *script, you=0):
    game = game_of(state)
    voice = Voice(game.seat_names(len(state.hands)), you)
    return [game.tell(event, voice) for event in run(state, *script)[1]]


def test_a_pass_is_told_without_its_cards():
    deal = after(HEARTS.start(SUITS, {}), "2 pass 2H 3H 4H", "3 pass 2S 3S 4S")
    assert told(deal, "0 pass 2C 3C 4C", "1 pass 2D 3D 4D") == [
        "You have chosen three cards.",
        "West has chosen three cards.",
        "The cards are passed left.",
    ]


def test_a_trick_of_hearts():
    assert told(hearts("AS 2C", "QS 3C", "2H 4C", "TH 5C"), "AS QS 2H TH") == [
        "You play the ace of spades.",
        "West plays the queen of spades.",
        "North plays the two of hearts.",
        "Hearts are broken.",
        "East plays the ten of hearts.",
        "You take the trick and 15 points.",
    ]


def test_the_jack_is_mentioned_only_where_it_counts():
    hands = ("2D 2C", "JD 3C", "3D 4C", "2H 5C")
    assert told(hearts(*hands), "2D JD 3D 2H")[-1] == "West takes the trick and 1 point."
    assert told(hearts(*hands, jack_of_diamonds=True), "2D JD 3D 2H")[-1] == (
        "West takes the trick and 1 point. The jack of diamonds is worth −10."
    )


def test_a_moon_that_ends_the_match_in_a_tie():
    deal = hearts("2C", "3C", "4C", "5C", points=(0, 26, 0, 0), scores=(90, 30, 4, 50))
    assert told(deal, "2C 3C 4C 5C", you=2)[4:] == [
        "East takes the trick.",
        "West shoots the moon!",
        "The deal scores: South 26, West 0, you 26 and East 26."
        " Totals: South 116, West 30, you 30 and East 76.",
        "You and West win the match with 30 points.",
    ]


def test_a_taheet_that_ends_the_stage():
    assert told(taheet("5D", "3C"), "5D 3C")[2:] == [
        "TAHEET! You pick up 2 cards.",
        "Seat 1 finishes 1st.",
        "You are the loser of this Stage.",
    ]


def test_a_burn_and_the_places_after_it():
    assert told(taheet("5D", "", "6D", "7D 2C"), "5D 6D 7D")[3:] == [
        "The trick Burns: 3 cards leave the game.",
        "You finish 2nd.",
        "Seat 2 finishes 3rd.",
        "Seat 3 is the loser of this Stage.",
    ]


def test_a_stalemate_says_why_the_trick_burns():
    assert told(taheet("5D 6D", "3C 4C", pick_ups_in_a_row=50), "5D 3C")[-1] == (
        "After 50 pick-ups in a row, this trick Burns: 2 cards leave the game."
    )


def test_requests_and_answers():
    assert told(LOUNGE, "1 request 0", "0 decline", "0 request 2", "2 accept") == [
        "Seat 1 asks you for all your cards.",
        "You decline.",
        "You ask Seat 2 for all their cards.",
        "Seat 2 accepts and hands 2 cards to you.",
    ]
