"""Every lesson that ships with the site. There is no index: each file says where it belongs."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from games.catalog import GAMES
from tutorial.checker import check
from tutorial.errors import LessonError
from tutorial.lesson import Course, Lesson
from tutorial.loader import load

FOLDER = Path(__file__).parent / "lessons"


def files() -> list[Path]:
    return sorted(FOLDER.glob("*/*.toml"))


@cache
def lessons() -> tuple[Lesson, ...]:
    """By game, then by course, then in each course's order."""

    def place(lesson: Lesson) -> tuple[int, int, int]:
        return list(GAMES).index(lesson.game.key), list(Course).index(lesson.course), lesson.order

    return tuple(sorted(map(load, files()), key=place))


def course(game: str, name: str) -> tuple[Lesson, ...]:
    return tuple(each for each in lessons() if each.game.key == game and each.course == name)


def find(game: str, slug: str) -> Lesson | None:
    return next((each for each in lessons() if (each.game.key, each.slug) == (game, slug)), None)


def following(lesson: Lesson) -> Lesson | None:
    """The next lesson of the same course."""
    siblings = course(lesson.game.key, lesson.course)
    place = siblings.index(lesson) + 1
    return siblings[place] if place < len(siblings) else None


def lesson_for_rule(rule_id: str) -> Lesson | None:
    """The first lesson that teaches a rule. None for a refusal that isn't one, such as `undo`."""
    return next((lesson for lesson in lessons() if rule_id in lesson.rules), None)


def faults(paths: Iterable[Path]) -> list[LessonError]:
    """The first fault of each faulty file."""
    return _checked(paths)[1]


def all_faults() -> list[LessonError]:
    """The faults of the site's own lessons, each alone and then as a whole."""
    sound, found = _checked(files())
    for lesson in sound:
        if lesson.path.parent.name != lesson.game.key:
            found.append(LessonError(lesson.path, "", f"It belongs in {lesson.game.key}/."))
    if found:
        return found
    taught = {rule for lesson in sound for rule in lesson.rules}
    return [
        LessonError(FOLDER / game.key, "", f"No lesson teaches {rule}.")
        for game in GAMES.values()
        for rule in game.rule_ids
        if rule not in taught
    ]


def _checked(paths: Iterable[Path]) -> tuple[list[Lesson], list[LessonError]]:
    sound, found = [], []
    for path in paths:
        try:
            lesson = load(path)
            check(lesson)
        except LessonError as error:
            found.append(error)
        else:
            sound.append(lesson)
    return sound, found
