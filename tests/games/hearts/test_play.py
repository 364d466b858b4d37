"""H-turn to H-broken, and the house rules that change them."""

import pytest

from games.hearts.state import EAST, NORTH, SOUTH, WEST
from tests.games.positions import after, broken_rule, cards, hearts, legal


def test_play_runs_clockwise():
    deal = hearts("2D", "3D", "4D", "5D", leader=NORTH)
    assert [after(deal, played).turn for played in ("4D", "4D 5D", "4D 5D 2D")] == [
        EAST,
        SOUTH,
        WEST,
    ]


def test_only_the_seat_on_turn_plays():
    assert broken_rule(hearts("2D", "3D"), "1 play 3D") == "H-turn"


def test_you_play_only_a_card_that_you_hold():
    assert broken_rule(hearts("2D", "3D"), "0 play 3D") == "H-turn"


def test_nobody_plays_after_the_last_trick():
    deal = after(hearts("2D", "3D", "4D", "5D"), "2D 3D 4D 5D")
    assert (deal.turn, deal.waiting) == (None, set())
    assert broken_rule(deal, "3 play 5D") == "H-turn"


def test_the_two_of_clubs_opens():
    deal = hearts("2C AC 5D", first_trick=True)
    assert legal(deal) == cards("2C")
    assert broken_rule(deal, "0 play AC") == "H-opening"


def test_you_follow_suit_if_you_can():
    deal = after(hearts("5D 2C 3C", "2D AD KS"), "5D")
    assert legal(deal) == cards("2D AD")
    assert broken_rule(deal, "1 play KS") == "H-follow"


def test_you_discard_anything_if_you_cannot_follow():
    assert legal(after(hearts("5D 2C 3C", "AH QS 9C"), "5D")) == cards("AH QS 9C")


@pytest.mark.parametrize("penalty", ["AH", "QS"])
def test_no_points_are_discarded_on_the_first_trick(penalty):
    deal = after(hearts("2C 3C 4C 5C", "AH QS KS JD", first_trick=True), "2C")
    assert legal(deal) == cards("KS JD")
    assert broken_rule(deal, f"1 play {penalty}") == "H-first-trick"


def test_a_hand_of_nothing_but_points_may_discard_any_on_the_first_trick():
    deal = after(hearts("2C 3C 4C", "AH 2H QS", first_trick=True), "2C")
    assert legal(deal) == cards("AH 2H QS")
    assert after(deal, "2H").hearts_broken


def test_house_rule_allows_points_on_the_first_trick():
    deal = hearts("2C 3C 4C", "AH QS 9D", first_trick=True, first_trick_points=True)
    assert legal(after(deal, "2C")) == cards("AH QS 9D")


def test_the_highest_of_the_suit_led_takes_the_trick_and_leads():
    deal = after(hearts("9D 2C", "TD 3C", "KD 4C", "JD 5C"), "9D TD KD JD")
    assert (deal.turn, deal.trick) == (NORTH, ())


def test_a_discard_never_wins():
    assert after(hearts("2D 2C", "AS 3C", "AH 4C", "AC 5C"), "2D AS AH AC").turn == SOUTH


def test_a_heart_is_not_led_until_hearts_are_broken():
    deal = hearts("2H 9C")
    assert legal(deal) == cards("9C")
    assert broken_rule(deal, "0 play 2H") == "H-broken"


def test_a_discarded_heart_breaks_hearts():
    deal = after(hearts("AD 2H 9C", "2D 2C 3C", "5H 4C 5C", "3D 6C 7C"), "AD 2D 5H 3D")
    assert legal(deal) == cards("2H 9C")


def test_a_leader_with_only_hearts_leads_one_and_breaks_them():
    deal = hearts("2H KH")
    assert legal(deal) == cards("2H KH")
    assert after(deal, "2H").hearts_broken


@pytest.mark.parametrize(("house_rule", "leads"), [(False, "9C"), (True, "2H 9C")])
def test_the_queen_breaks_hearts_only_by_house_rule(house_rule, leads):
    deal = hearts("AD 2H 9C", "2D 2C 3C", "QS 4C 5C", "3D 6C 7C", queen_breaks_hearts=house_rule)
    assert legal(after(deal, "AD 2D QS 3D")) == cards(leads)


def test_with_only_hearts_and_the_queen_the_queen_must_be_led():
    deal = hearts("2H KH QS")
    assert legal(deal) == cards("QS")
    assert broken_rule(deal, "0 play 2H") == "H-broken"


@pytest.mark.parametrize(
    ("played", "move", "rule"),
    [
        ([], "1 play AH", "H-turn"),
        ([], "0 play AC", "H-turn"),
        ([], "0 play 2H", "H-opening"),
        (["2C"], "1 play 3H", "H-turn"),
        (["2C"], "1 play AH", "H-follow"),
    ],
)
def test_the_first_of_several_broken_rules_is_named(played, move, rule):
    deal = hearts("2C 2H", "9C AH", first_trick=True)
    assert broken_rule(after(deal, *played), move) == rule
