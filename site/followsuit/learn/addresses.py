"""Where a lesson's steps are on the site."""

from urllib.parse import urlencode

from django.urls import reverse

from tutorial.lesson import Lesson

# The query parameter that carries the learner's accepted moves.
LINE = "after"


def step_url(lesson: Lesson, step: int = 1, line: str = "") -> str:
    path = reverse("lesson", args=[lesson.game.key, lesson.slug, *([step] if step > 1 else [])])
    return f"{path}?{urlencode({LINE: line})}" if line else path
