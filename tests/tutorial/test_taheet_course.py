"""What the TAHEET lessons show, read from the board and not from their own `expect`."""

from games.taheet.events import Accepted as HandedOver
from games.taheet.events import Burn, Finished, Request, StageLost, Taheet
from games.tricks import Play
from tests.tutorial.playing import at, events, follow, sorted_by_outcome
from tutorial import runner
from tutorial.scene import Accepted, Wait

YOU, WREN, FINCH, HERON, OWL = range(5)


def test_you_follow_suit_with_any_rank():
    scene = at("taheet/following-suit", 3)
    assert sorted_by_outcome(scene, Accepted) == {"play 7D", "play 8D", "play JD", "play AD"}
    assert runner.act(scene, "play KC").rule == "T-follow"


def test_with_none_of_the_suit_any_card_is_accepted():
    scene = at("taheet/following-suit", 5)
    assert sorted_by_outcome(scene, Accepted) == {f"play {card}" for card in scene.view.hand}


def test_an_off_suit_ace_does_not_beat_a_led_two(paths):
    endings = [scene.view.last_trick for scene in paths("taheet/highest-card", 3)]
    assert endings == [Taheet(HERON, (Play(HERON, "2D"), Play(YOU, ace))) for ace in ("AC", "AH")]


def test_your_taheet_stops_the_trick_and_the_highest_card_picks_up(paths):
    before = at("taheet/taheet-and-burn", 1).view.counts
    for scene in paths("taheet/taheet-and-burn", 2):
        (taheet,) = events(scene, Taheet)
        assert [play.seat for play in taheet.trick] == [HERON, OWL, YOU]
        assert (scene.view.counts[OWL], scene.view.turn) == (before[OWL] + 3, OWL)


def test_you_receive_a_taheet(paths):
    for scene in paths("taheet/taheet-and-burn", 4):
        assert {"3D", "4D", "TD", "QD", "QH"} <= set(scene.view.hand)


def test_the_highest_card_of_a_burn_leads(paths):
    scenes = paths("taheet/taheet-and-burn", 6)
    assert [(len(events(each, Burn)), each.view.turn) for each in scenes] == [(1, YOU)] * 2


def test_your_last_card_comes_back(paths):
    assert at("taheet/taheet-and-burn", 7).view.hand == ("3D",)
    (scene,) = paths("taheet/taheet-and-burn", 8)
    assert (scene.view.hand, scene.view.finished) == (("2D", "3D", "QS"), ())


def test_you_open_with_the_ace_of_spades_though_finch_is_host():
    scene = at("taheet/the-opening", 2)
    assert (scene.host, sorted_by_outcome(scene, Accepted)) == (FINCH, {"play AS"})
    assert runner.act(scene, "play KS").rule == "T-opening"
    assert follow(scene, "play AS").view.turn == WREN


def test_two_finish_in_one_trick_in_order_of_play_and_the_last_holder_loses(paths):
    assert at("taheet/the-goal").view.counts == (10, 10, 10, 11, 11)
    (scene,) = paths("taheet/the-goal", 4)
    assert events(scene)[-3:] == [Finished(OWL, 3), Finished(YOU, 4), StageLost(WREN)]


def test_you_ask_past_a_finished_seat_and_the_donor_finishes(paths):
    (scene,) = paths("taheet/request-cards", 3)
    assert scene.view.finished == (WREN,)
    assert events(scene) == [Request(YOU, FINCH), HandedOver(YOU, FINCH, 2)]
    assert {each.view.finished for each in paths("taheet/request-cards", 4)} == {(WREN, FINCH)}


def test_you_may_accept_or_decline_and_each_is_narrated():
    asked = at("taheet/request-cards", 5)
    accepted, declined = follow(asked, "accept"), follow(asked, "decline")
    assert (accepted.view.hand, accepted.view.finished[0]) == ((), YOU)
    assert (declined.view.hand, declined.view.turn) == (asked.view.hand, YOU)
    assert accepted.say.startswith("Heron took all your cards")
    assert declined.say.startswith("You declined")


def test_with_two_holders_there_is_nobody_to_ask(paths):
    assert at("taheet/request-cards", 7).view.askable == (FINCH, WREN)
    (scene,) = paths("taheet/request-cards", 8)
    assert (scene.view.counts, scene.view.askable) == ((3, 0, 10, 0), ())


def test_you_take_over_the_donors_turn_unless_you_have_played():
    for step, next_to_play in ((1, YOU), (4, FINCH)):
        scene = at("taheet/turn-after-a-request", step)
        assert scene.view.turn == WREN
        assert follow(scene, "request 1").view.turn == next_to_play


def test_watch_a_round_is_one_whole_lounge_stage_that_asks_for_nothing():
    scene = at("taheet/watch-a-round")
    assert scene.lesson.walkthrough
    assert (scene.view.options.lounge, scene.view.counts) == (True, (13, 13, 13, 13))
    seen = []
    while scene.waits_for is Wait.NEXT:
        scene = follow(scene, "next")
        seen += events(scene)
    assert seen[0] == Play(HERON, "AS")
    assert {Taheet, Burn, Request, HandedOver} <= set(map(type, seen))
    assert scene.waits_for is Wait.END
    assert (scene.view.finished, scene.view.loser) == ((FINCH, YOU, WREN), HERON)
