import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from followsuit.cli import main
from tests.games.records import HANDS, PASSES, hearts_record, moon_record, taheet_record

COMMAND = [sys.executable, "-m", "followsuit", "replay"]
LOUNGE = {"lounge": True}


@pytest.fixture
def file(tmp_path):
    def save(data):
        path = tmp_path / "deal.json"
        path.write_text(json.dumps(data))
        return str(path)

    return save


@pytest.fixture
def replayed(file, capsys):
    def run(data, status=0):
        assert main(["replay", file(data), "--json"]) == status
        return json.loads(capsys.readouterr().out)

    return run


def test_while_passing_nobody_is_on_turn_and_the_cards_stay(replayed):
    assert replayed(hearts_record(PASSES[0], scores=[1, 2, 3, 4])) == [
        {
            "ok": True,
            "turn": None,
            "legal": [],
            "hands": [hand.split() for hand in HANDS],
            "points": [0, 0, 0, 0],
            "scores": [1, 2, 3, 4],
            "winners": [],
        }
    ]


def test_in_play_the_legal_cards_are_those_of_the_seat_on_turn(replayed):
    (position,) = replayed(hearts_record(*PASSES, "1 play 2C", "2 play 2D"))
    assert position["turn"] == 3
    assert " ".join(position["legal"]) == "5S 6S 7S 8S 9S TS JS KS AS"


def test_at_the_end_points_are_before_the_moon_and_scores_after_it(replayed):
    (end,) = replayed(moon_record(scores=[10, 80, 0, 0]))
    assert (end["turn"], end["legal"], end["hands"]) == (None, [], [[]] * 4)
    assert (end["points"], end["scores"], end["winners"]) == ([26, 0, 0, 0], [10, 106, 26, 26], [0])


def test_during_a_request_the_turn_is_the_donors(replayed):
    assert replayed(taheet_record("0 request 1", options=LOUNGE)) == [
        {
            "ok": True,
            "turn": 1,
            "legal": [],
            "hands": [hand.split() for hand in HANDS],
            "finished": [],
            "loser": None,
        }
    ]


def test_a_bad_record_is_reported_among_the_others(replayed):
    good, bad, not_a_record, last = replayed(
        [hearts_record(), taheet_record("3 play AS", "1 play 2D"), 7, taheet_record()], status=1
    )
    assert bad == {"ok": False, "move": 1, "rule": "T-turn", "reason": "It isn't your turn yet."}
    assert (good["ok"], not_a_record["rule"], last["ok"]) == (True, "format", True)


def test_an_empty_array_gives_an_empty_array(replayed):
    assert replayed([]) == []


def test_plain_output_numbers_the_records_and_quotes_a_refused_move(file, capsys):
    assert main(["replay", file([hearts_record("0 play 2C"), moon_record()])]) == 1
    assert capsys.readouterr().out.startswith(
        "Record 1 of 2\n"
        "Refused at move 0 (counting from 0), '0 play 2C':"
        " No card is played until everyone has passed. (H-pass)\n\n"
        "Record 2 of 2\nHearts, 4 players"
    )


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing\n.json", "No such file"),
        (".", "can't be opened"),
        ("empty.json", "is empty"),
        ("notes.txt", "not JSON at line 1, column 1"),
    ],
)
def test_a_bad_file_gives_one_line_and_status_2(name, cause, tmp_path, capsys):
    (tmp_path / "empty.json").touch()
    (tmp_path / "notes.txt").write_text("South led the two of clubs.")
    assert main(["replay", str(tmp_path / name), "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_standard_input_is_read_without_django_or_a_data_folder(tmp_path):
    done = subprocess.run(
        [*COMMAND, "-", "--json"],
        input=json.dumps(taheet_record()).encode("utf-16"),
        env={"HOME": str(tmp_path), "PYTHONPROFILEIMPORTTIME": "1"},
        cwd=tmp_path,
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)[0]["legal"] == ["AS"]
    assert b"games.record" in done.stderr
    assert b"django" not in done.stderr
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_suits_are_letters_where_the_output_has_no_symbols(file, encoding):
    done = subprocess.run(
        [*COMMAND, file([moon_record(), hearts_record(game="红心")])],
        env={**os.environ, "PYTHONIOENCODING": encoding},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"South AC, West AD, North AH, East AS." in done.stdout


@pytest.mark.parametrize("records", [1, 50])
def test_a_closed_pipe_ends_the_command_quietly(file, records):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*COMMAND, file([moon_record()] * records)]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, b"")


def test_output_that_cannot_be_written_gives_one_line(file):
    name = file(moon_record())
    with Path(name).open("rb") as read_only:
        done = subprocess.run([*COMMAND, name], stdout=read_only, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"can't be written" in done.stderr
