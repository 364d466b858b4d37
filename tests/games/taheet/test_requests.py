"""Request Cards: T-request, T-answer, T-transfer and T-takeover."""

import pytest

from games.taheet import TAHEET
from tests.games.positions import SUITS, after, broken_rule, cards, legal, taheet

LOUNGE = taheet("5D 2C", "KD 3C", "9D 4C", "7D 5C", lounge=True)


def test_requests_are_only_for_lounge_tables():
    assert broken_rule(taheet("2C", "3C", "4C"), "0 request 1") == "T-request"


@pytest.mark.parametrize(("asker", "donor"), [(0, 1), (0, 3), (2, 1), (2, 3)])
def test_you_ask_either_neighbour_on_turn_or_off_it(asker, donor):
    stage = after(LOUNGE, f"{asker} request {donor}")
    assert (stage.turn, stage.waiting, legal(stage)) == (donor, {donor}, set())


@pytest.mark.parametrize("donor", [0, 2], ids=["yourself", "the seat opposite"])
def test_you_ask_nobody_else(donor):
    assert broken_rule(LOUNGE, f"0 request {donor}") == "T-request"


def test_seats_with_no_cards_are_skipped_and_cannot_ask():
    stage = after(taheet("2C 2D", "3C", "", "4C", "5C", leader=1, lounge=True), "3C")
    assert set(TAHEET.view(stage, 0).askable) == {3, 4}
    for move in ("0 request 1", "0 request 2", "1 request 0"):
        assert broken_rule(stage, move) == "T-request"


def test_requests_need_three_holders():
    assert broken_rule(taheet("2C", "", "4C", lounge=True), "0 request 2") == "T-request"


def test_you_ask_once_in_a_trick():
    stage = after(LOUNGE, "0 request 1", "1 decline")
    assert broken_rule(stage, "0 request 3") == "T-request"
    assert after(stage, "2 request 1").turn == 1
    assert after(stage, "5D KD 9D 7D", "0 request 3").turn == 3


def test_one_request_at_a_time():
    assert broken_rule(after(LOUNGE, "0 request 1"), "2 request 3") == "T-request"


@pytest.mark.parametrize("move", ["0 accept", "0 decline", "2 accept"])
def test_only_the_player_asked_answers(move):
    assert broken_rule(after(LOUNGE, "0 request 1"), move) == "T-answer"


@pytest.mark.parametrize("move", ["0 accept", "1 decline"])
def test_there_is_no_answer_without_a_request(move):
    assert broken_rule(LOUNGE, move) == "T-answer"


def test_no_card_is_played_before_the_answer():
    assert broken_rule(after(LOUNGE, "2 request 3"), "0 play 5D") == "T-answer"


@pytest.mark.parametrize(("move", "rule"), [("3 play 7D", "T-turn"), ("1 play 3C", "T-follow")])
def test_a_card_before_the_answer_is_refused_by_an_earlier_rule_that_it_breaks(move, rule):
    assert broken_rule(after(LOUNGE, "5D", "2 request 3"), move) == rule


def test_after_a_decline_play_goes_on_as_it_was():
    stage = after(LOUNGE, "2 request 3", "3 decline")
    assert (stage.hands, stage.turn) == (LOUNGE.hands, 0)


def test_the_whole_hand_moves_at_once_and_the_donor_is_listed_when_the_trick_ends():
    stage = after(LOUNGE, "2 request 3", "3 accept")
    assert stage.hands[2:] == (cards("9D 4C 7D 5C"), set())
    assert (stage.turn, stage.finished) == (0, ())
    stage = after(stage, "5D KD 9D")
    assert (stage.finished, stage.donors) == ((3,), {3})


def test_a_donor_ranks_by_the_moment_their_hand_emptied():
    stage = taheet("5D", "KD 3C", "9D 4C", "7D 5C", lounge=True)
    assert after(stage, "5D", "2 request 3", "3 accept", "KD 9D").finished == (0, 3)
    assert after(stage, "2 request 3", "3 accept", "5D KD 9D").finished == (3, 0)


def test_the_donors_card_picks_up_for_the_asker():
    stage = taheet("5D 2C", "KD 3C", "AS 4C", lounge=True)
    stage = after(stage, "5D KD", "0 request 1", "1 accept", "AS")
    assert stage.hands[:2] == (cards("2C 3C 5D KD AS"), set())
    assert (stage.turn, stage.finished) == (0, (1,))


def test_the_donors_card_leads_for_the_asker():
    assert after(LOUNGE, "5D KD", "0 request 1", "1 accept", "9D 7D").turn == 0


def test_an_inherited_card_is_inherited_again():
    stage = after(LOUNGE, "5D KD", "0 request 1", "1 accept", "3 request 0", "0 accept", "9D 7D")
    assert (stage.turn, stage.finished) == (3, (1, 0))


def test_the_donors_card_is_not_the_askers_play():
    assert after(LOUNGE, "5D", "3 request 0", "0 accept", "KD 9D").turn == 3


def test_the_asker_follows_suit_from_the_cards_received():
    stage = taheet("5D 2C", "3C", "9D 4C", lounge=True)
    assert legal(after(stage, "5D", "1 request 2", "2 accept")) == cards("9D")


def test_the_asker_takes_the_donors_turn_and_those_skipped_still_play():
    stage = after(LOUNGE, "3 request 0", "0 accept")
    assert stage.turn == 3
    assert after(stage, "7D").turn == 1


def test_an_asker_who_has_played_does_not_play_again():
    assert after(LOUNGE, "5D", "0 request 1", "1 accept").turn == 2


def test_the_trick_burns_if_the_donor_was_the_last_to_play():
    stage = after(LOUNGE, "5D KD 9D", "2 request 3", "3 accept")
    assert (stage.trick, stage.turn, stage.finished) == ((), 1, (3,))
    assert stage.hands == (cards("2C"), cards("3C"), cards("4C 7D 5C"), set())


def test_an_asker_who_receives_the_ace_of_spades_opens_with_it():
    stage = after(TAHEET.start(SUITS, {"options": {"lounge": True}}), "0 request 3", "3 accept")
    assert (stage.turn, legal(stage)) == (0, cards("AS"))
    assert broken_rule(stage, "0 play 2C") == "T-opening"
