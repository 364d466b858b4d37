"""`manage.py check` plays every lesson through the rules."""

from django.core.checks import Error

from tutorial import library


def lesson_files(**_: object) -> list[Error]:
    return [
        Error(str(fault), hint="docs/lessons.md describes the format.", id="learn.E001")
        for fault in library.all_faults()
    ]
