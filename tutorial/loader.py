"""Reads one lesson file and checks its shape. Whether it plays is the checker's question."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from games.catalog import GAMES
from games.errors import quoted
from tutorial.errors import Fault, LessonError, located
from tutorial.lesson import Lesson, LessonFile, PlacedStep

_SLUG = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_PLACE_IN_ERROR = re.compile(r" - at `\$(?:\.deal\[(\d+)\](?:\.step\[(\d+)\])?)?\.?(.*)`$")


def load(path: Path) -> Lesson:
    file = _read(path)
    with located(path):
        if not _SLUG.fullmatch(path.stem):
            raise Fault("The file's name is its address, so write it like `breaking-hearts.toml`.")
        if (game := GAMES.get(file.game)) is None:
            raise Fault(f"{quoted(file.game)} is not a game. Use {' or '.join(GAMES)}.")
        for rule in file.rules:
            if rule not in game.rule_ids:
                raise Fault(f"{quoted(rule)} is not a rule of {game.title}.")
        steps = tuple(_placed_steps(file))
        if len(steps) < 2:
            raise Fault("A lesson has at least two steps.")
    for placed in steps:
        with located(path, f"step {placed.number}"):
            if placed.step.accept and file.walkthrough:
                raise Fault("A walkthrough plays by itself, so its steps have no `accept`.")
            if placed.step.accept and placed.step is placed.deal.steps[-1]:
                raise Fault("A deal can't end on a move: add a step that says what happened.")
    return Lesson(
        path=path,
        game=game,
        course=file.course,
        order=file.order,
        title=file.title,
        summary=file.summary,
        rules=file.rules,
        walkthrough=file.walkthrough,
        steps=steps,
    )


def _read(path: Path) -> LessonFile:
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise LessonError(path, "", f"The file can't be opened: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise LessonError(path, "", "The file isn't UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise LessonError(path, "", f"The file isn't TOML: {error}.") from None
    except RecursionError:
        raise LessonError(path, "", "The file is nested too deeply.") from None
    try:
        return msgspec.convert(data, LessonFile)
    except msgspec.ValidationError as error:
        raise LessonError(path, *_place_and_cause(str(error), data)) from None


def _place_and_cause(message: str, data: dict[str, Any]) -> tuple[str, str]:
    """Turns msgspec's `$.deal[1].step[0].say` into the step number that a learner would see."""
    found = _PLACE_IN_ERROR.search(message)
    if found is None:
        return "", f"{message}."
    deal, step, key = found.groups()
    cause = message[: found.start()] + (f" in `{key}`." if key else ".")
    if deal is None:
        return "", cause
    if step is None:
        return f"deal {int(deal) + 1}", cause
    earlier = sum(len(table["step"]) for table in data["deal"][: int(deal)])
    return f"step {earlier + int(step) + 1}", cause


def _placed_steps(file: LessonFile) -> Iterator[PlacedStep]:
    number = 0
    for deal_number, deal in enumerate(file.deals, start=1):
        for index, step in enumerate(deal.steps):
            number += 1
            yield PlacedStep(number, step, deal_number, deal, opens_deal=index == 0)
