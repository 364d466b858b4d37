"""What can be wrong with a lesson, and with a request for one of its steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.errors import Refusal


class Fault(Exception):
    """The cause of a LessonError, raised where the file and the step aren't known."""


class LessonError(Exception):
    """A faulty lesson file. `place` is "step 3" or "deal 2", or empty for the file as a whole."""

    def __init__(self, path: Path, place: str, cause: str) -> None:
        super().__init__(path, place, cause)
        self.path = path
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.path), self.place, self.cause)))


class BadAddress(ValueError):
    """A step that the lesson doesn't have, or a line of actions that doesn't lead to it."""


class BadAction(ValueError):
    """An action that can't be read, or a control that the step doesn't show."""


@contextmanager
def located(path: Path, place: str = "") -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise LessonError(path, place, str(fault)) from None
    except Refusal as refusal:
        cause = refusal.reason if refusal.rule == "format" else str(refusal)
        raise LessonError(path, place, cause) from None
