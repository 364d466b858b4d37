"""Plays a lesson along every accepted move, and tries every other legal move on the way."""

from collections.abc import Iterator
from contextlib import contextmanager

from tutorial import steps
from tutorial.actions import Action
from tutorial.errors import Fault, LessonError, located
from tutorial.facts import narrate, unmet
from tutorial.lesson import Lesson, PlacedStep, Step
from tutorial.position import Position

# Choices multiply: two free passes in one deal would be 81,796 paths.
MOST_PATHS = 2000

_Line = tuple[Action, ...]


def check(lesson: Lesson) -> None:
    """Raises LessonError at the lesson's first fault."""
    paths: list[tuple[_Line, Position | None]] = []
    for placed in lesson.steps:
        if not paths or (placed.opens_deal and not placed.deal.continues):
            paths = [((), None)]
        onward: list[tuple[_Line, Position | None]] = []
        for line, earlier in paths:
            onward += _play(lesson, placed, line, earlier)
            if len(onward) > MOST_PATHS:
                cause = f"More than {MOST_PATHS} paths lead on from here. Accept fewer moves."
                raise LessonError(lesson.path, f"step {placed.number}", cause)
        paths = onward


def _play(
    lesson: Lesson, placed: PlacedStep, line: _Line, earlier: Position | None
) -> Iterator[tuple[_Line, Position]]:
    step = placed.step
    with _along(lesson, placed, line):
        position = steps.enter(lesson, placed, earlier)
        _check_words(step, position)
    if not step.accept:
        yield line, position
        return

    with _along(lesson, placed, line):
        steps.best(step, position)
    for action in steps.legal_actions(step, position):
        with _along(lesson, placed, (*line, action)):
            after = steps.if_accepted(step, position, action)
            if after is None:
                steps.consequence(step, position, action)
        if after:
            yield (*line, action), after


def _check_words(step: Step, position: Position) -> None:
    if difference := unmet(step.expect, position):
        raise Fault(difference)
    steps.pointed_at(step, position, steps.narration(step, position))
    if step.hint:
        narrate(step.hint, position)


@contextmanager
def _along(lesson: Lesson, placed: PlacedStep, line: _Line) -> Iterator[None]:
    """Adds the learner's moves so far to the cause of a fault."""
    try:
        with located(lesson.path, f"step {placed.number}"):
            yield
    except LessonError as error:
        if not line:
            raise
        moves = ", ".join(action.action for action in line)
        raise LessonError(error.path, error.place, f"After {moves}: {error.cause}") from None
