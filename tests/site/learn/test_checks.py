import shutil

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError

from tutorial import library


def test_the_sites_lessons_pass_the_system_check(capsys):
    call_command("check", tags=["lessons"])
    assert "no issues" in capsys.readouterr().out


def test_a_faulty_lesson_is_refused_with_its_file_step_and_cause(tmp_path, monkeypatch):
    (tmp_path / "hearts").mkdir()
    lesson = shutil.copy(library.FOLDER / "hearts/tricks.toml", tmp_path / "hearts/faulty.toml")
    last_step = len(library.find("hearts", "tricks").steps)
    with lesson.open("a") as file:
        file.write('\n[[deal.step]]\nsay = "Done."\nexpect = { points_you = 26 }\n')
    monkeypatch.setattr(library, "FOLDER", tmp_path)

    cause = rf"faulty\.toml: step {last_step + 1}: .*`points_you` is expected to be 26, but is 0"
    with pytest.raises(SystemCheckError, match=cause):
        call_command("check", tags=["lessons"])
