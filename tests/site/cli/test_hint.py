import json
from random import Random

import pytest

from followsuit.cli import main
from games.contract import Level
from games.record import replay
from games.voice import Voice
from tests.games.records import PASSES, hearts_record, moon_record, taheet_record

IN_PLAY = hearts_record(*PASSES, "1 play 2C")


@pytest.fixture
def output(tmp_path, capsys):
    def run(data, *flags, status=0):
        path = tmp_path / "deal.json"
        path.write_text(json.dumps(data))
        assert main(["hint", str(path), *flags]) == status
        return capsys.readouterr().out

    return run


@pytest.fixture
def hints(output):
    return lambda data, *flags, **keys: json.loads(output(data, "--json", *flags, **keys))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("record", [IN_PLAY, taheet_record("3 play AS")], ids=["hearts", "taheet"])
def test_a_hint_is_the_computers_move_for_the_seat_on_turn(hints, record, level):
    deal = replay(record)
    game, seat = deal.game, deal.end.turn
    voice = Voice(game.seat_names(4), you=seat)
    advice = game.advise(game.view(deal.end, seat), level, Random(5), voice)
    expected = {"move": str(advice.move), "why": advice.why}
    assert hints([record] * 3, "--level", level, "--seed", "5") == [expected] * 3


def test_the_defaults_are_challenge_and_seed_0(hints):
    records = [hearts_record(), IN_PLAY, taheet_record("3 play AS")]
    assert hints(records) == hints(records, "--level", "challenge", "--seed", "0")


def test_while_passing_the_hint_is_for_the_lowest_seat_yet_to_pass_or_the_seat_named(hints):
    record = hearts_record(PASSES[0])
    assert hints(record)[0]["move"].startswith("1 pass ")
    assert hints(record, "--seat", "3")[0]["move"].startswith("3 pass ")
    assert hints(record, "--seat", "0") == [{"move": None}]


def test_after_the_pass_the_hint_is_always_for_the_seat_on_turn(hints):
    assert hints(IN_PLAY, "--seat", "0") == hints(IN_PLAY)


@pytest.mark.parametrize("seat", ["4", "-1"])
def test_a_seat_that_is_not_at_the_table_is_refused(hints, seat):
    (refusal,) = hints(hearts_record(), "--seat", seat, status=1)
    assert (refusal["rule"], refusal["move"]) == ("format", None)


def test_the_computer_accepts_a_request(hints):
    assert hints(taheet_record("0 request 1", options={"lounge": True}))[0]["move"] == "1 accept"


def test_a_finished_deal_has_no_hint_and_a_bad_record_gets_its_error(hints):
    finished, bad = hints([moon_record(), hearts_record("0 play 2C")], status=1)
    assert finished == {"move": None}
    assert (bad["ok"], bad["move"], bad["rule"]) == (False, 0, "H-pass")


def test_plain_output_gives_the_move_and_the_reason(output, hints):
    record = hearts_record(*PASSES)
    assert output(record) == f"West: play 2♣\n{hints(record)[0]['why']}\n"
    assert output(moon_record()) == "There is nothing to decide.\n"
