from django.apps import AppConfig
from django.core import checks

from followsuit.learn.checks import lesson_files


class LearnConfig(AppConfig):
    name = "followsuit.learn"

    def ready(self) -> None:
        checks.register(lesson_files, "lessons")
