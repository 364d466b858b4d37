"""Makes `manage.py test` run the real test suite."""

import subprocess
import sys
from collections.abc import Sequence


class PytestRunner:
    def __init__(self, failfast: bool = False, **options: object) -> None:
        self.flags = ["--exitfirst"] if failfast else []

    def run_tests(self, labels: Sequence[str]) -> int:
        # A process of its own, since this one has already loaded the real site's settings.
        return subprocess.call([sys.executable, "-m", "pytest", *self.flags, *labels])
