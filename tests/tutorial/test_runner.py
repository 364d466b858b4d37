import pytest

from games.tricks import Play
from tests.tutorial.playing import at, events, follow
from tutorial import runner
from tutorial.errors import BadAction, BadAddress
from tutorial.scene import Accepted, Address, Blocked, Missed, Wait


def test_a_scene_says_what_it_waits_for():
    waits = [at("hearts/levels", step).waits_for for step in (1, 2, 5, 7)]
    assert waits == [Wait.CONTROL, Wait.MOVE, Wait.NEXT, Wait.END]


def test_the_seats_are_named():
    assert at("hearts/tricks").names == ("You", "West", "North", "East")
    assert at("taheet/the-goal").names == ("You", "Wren", "Finch", "Heron", "Owl")


def test_frames_play_your_card_and_then_each_reply():
    asked = at("hearts/tricks", 5)
    scene = follow(asked, "play 2D")
    assert scene.frames[0].view == asked.view
    assert [frame.events[:1] for frame in scene.frames] == [
        (),
        (Play(0, "2D"),),
        (Play(1, "QD"),),
        (Play(2, "JD"),),
    ]


def test_a_new_deal_does_not_replay_its_lead_up():
    scene = at("hearts/tricks", 5)
    assert (scene.opens_deal, events(scene)) == (True, [Play(3, "KD")])


def test_the_cards_that_the_narration_names_are_pointed_at():
    assert at("hearts/tricks", 6).point == ("2D", "KD")
    assert at("hearts/the-aim", 1).point == ("2H", "3H", "4H", "5H")


def test_a_blocked_card_names_its_rule():
    outcome = runner.act(at("hearts/tricks", 5), "play 6H")
    assert outcome == Blocked("H-follow", "You hold diamonds, so you must play one.")


def test_a_miss_is_played_out_and_can_be_tried_again():
    scene = at("hearts/tricks", 5)
    outcome = runner.act(scene, "play AD")
    assert (len(outcome.frames), outcome.frames[-1].view.turn) == (4, 0)
    assert outcome.why.startswith("Your A♦ beats the king")
    assert runner.act(scene, "play 2D") == Accepted(Address(6, "play-AD.play-2D"), complete=True)


@pytest.mark.parametrize(
    ("key", "step", "action", "why"),
    [
        ("hearts/the-moon", 1, "play 9H", "There is nothing to play at this step."),
        ("hearts/levels", 1, "play 5S", "Not just now. The table has a Hint of its own"),
        ("hearts/levels", 2, "hint", "Play the 5♠."),
        ("taheet/request-cards", 7, "request 1", "Not just now. Play your only spade, the 6♠."),
    ],
)
def test_a_legal_action_of_another_kind_moves_nothing(key, step, action, why):
    scene = at(key, step)
    outcome = runner.act(scene, action)
    assert isinstance(outcome, Missed)
    assert outcome.why.startswith(why)
    assert [frame.view for frame in outcome.frames] == [scene.view]


def test_the_address_remembers_your_own_choice():
    assert "Your 7♦" in at("taheet/following-suit", 4, "play-7D").say
    assert at("taheet/following-suit", 5, "play-7D").back == Address(4, "play-7D")


def test_hinted_actions_stand_in_for_missing_ones():
    assert at("taheet/following-suit", 6).address.line == "play-AD.play-AD"
    assert at("taheet/following-suit", 6, "play-7D").address.line == "play-7D.play-AD"


def test_an_action_may_be_written_as_people_write_it():
    scene = at("hearts/controls", 2)
    assert runner.act(scene, " Pass a♥, 4c  QS ") == runner.act(scene, "pass 4C AH QS")


@pytest.mark.parametrize(
    ("step", "line", "cause"),
    [
        (0, "", "steps 1 to 6"),
        (7, "", "steps 1 to 6"),
        (3, "play-AD", "more moves than"),
        (4, "play-5D", "doesn't lead to this step"),
        (4, "play-2H", "You hold diamonds"),
        (4, "play-ZZ", "is not a card"),
        (4, "undo", "no Undo"),
        (6, ".", "An action is needed"),
    ],
)
def test_a_bad_address_is_refused(step, line, cause):
    with pytest.raises(BadAddress, match=cause):
        at("hearts/tricks", step, line)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("", "An action is needed"),
        ("dance", "not a move of this game"),
        ("request 1", "not a move of this game"),
        ("play", "names one card"),
        ("play 1D", "is not a card"),
        ("undo", "no Undo"),
        ("next", "no Next"),
    ],
)
def test_a_bad_action_is_refused(action, cause):
    with pytest.raises(BadAction, match=cause):
        runner.act(at("hearts/levels", 6), action)
