import json

import pytest

from games.errors import Unreadable
from games.record import BadRecord, replay
from games.record_file import MAX_BYTES, MAX_DEPTH, MAX_RECORDS, read_records
from tests.games.records import hearts_record

RECORD = hearts_record("0 pass 2♣ 3♣ 4♣")


def with_keys(text):
    """The record, with more keys typed at its end."""
    (record,) = read_records(f"{json.dumps(RECORD)[:-1]}, {text}}}".encode())
    return record


def test_a_file_holds_one_record_or_an_array_of_them():
    assert read_records(json.dumps(RECORD).encode()) == [RECORD]
    assert read_records(json.dumps([RECORD, RECORD]).encode()) == [RECORD, RECORD]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_saved_on_windows_read_the_same(encoding):
    text = json.dumps(RECORD, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_records(text.encode(encoding)) == [RECORD]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("\ufeff \r\n", "is empty"),
        ('{"moves": [', "ends too soon"),
        ('{"moves": ["0 play 2C",\n]}', "line 2, column 1: remove the comma before ]"),
        ("{“game”: 1}", "straight double quotes"),
        ("// mine\n{}", "no comments"),
        ("```json\n{}\n```", "remove the ``` lines"),
        ("{}\n{}", "several records go inside"),
        ('{"game": "hearts', "column 10: unterminated string."),
        ('{"a": 1 "b": 2}', "column 9: expecting ',' delimiter."),
        ('{"scores": [NaN]}', "no NaN"),
    ],
)
def test_a_file_that_is_not_json_is_refused_with_the_cause(content, cause):
    with pytest.raises(Unreadable) as refused:
        read_records(content.encode())
    assert cause in refused.value.reason


def test_a_whole_number_may_have_a_decimal_point():
    assert replay(with_keys('"hand_number": 2.0')) == replay(with_keys('"hand_number": 2'))
    with pytest.raises(BadRecord, match="whole number"):
        replay(with_keys('"hand_number": 2.5'))


def test_a_file_in_a_legacy_encoding_is_refused():
    with pytest.raises(Unreadable, match="Save it as UTF-8"):
        read_records('{"name": "José"}'.encode("cp1252"))


def test_the_size_limit():
    assert read_records(b"[]".ljust(MAX_BYTES)) == []
    with pytest.raises(Unreadable, match="larger than 64 MB"):
        read_records(b"[]".ljust(MAX_BYTES + 1))


def test_the_limit_on_records():
    assert len(read_records(json.dumps([{}] * MAX_RECORDS).encode())) == MAX_RECORDS
    with pytest.raises(Unreadable, match="more than 200,000 records"):
        read_records(json.dumps([{}] * (MAX_RECORDS + 1)).encode())


@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 1_000_000])
def test_the_limit_on_nesting(depth):
    assert read_records(b"[" * MAX_DEPTH + b"]" * MAX_DEPTH)
    with pytest.raises(Unreadable, match="more than 100 levels"):
        read_records(b"[" * depth + b"]" * depth)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ('"moves": []', '"moves" is given more than once'),
        ('"moves": null', '"moves" is given more than once'),
        ('"options": {"target": 50, "target": 75}', '"target" is given more than once'),
        pytest.param('"hand_number": ' + "9" * 5000, "must be a whole number", id="huge number"),
    ],
)
def test_a_repeated_key_or_a_huge_number_spoils_only_its_record(keys, reason):
    record = with_keys(keys)
    with pytest.raises(BadRecord, match=reason):
        replay(record)


def test_neither_matters_in_a_key_that_is_ignored():
    assert replay(with_keys('"note": 1, "note": 2, "id": ' + "9" * 5000)) == replay(RECORD)
