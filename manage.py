#!/usr/bin/env python
"""Django's own commands, for development. `runserver` has debug on unless told otherwise."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "site"))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "followsuit.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("FOLLOWSUIT_DEBUG", "true")

    from django.core.management import execute_from_command_line

    execute_from_command_line(sys.argv)
