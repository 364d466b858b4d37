from functools import cache

import pytest

from tests.tutorial.playing import every_scene
from tutorial import library


@pytest.fixture(scope="session")
def paths():
    """`paths("hearts/tricks", 4)` is step 4 along every accepted path."""
    played = cache(lambda key: every_scene(library.find(*key.split("/"))))

    def scenes(key, step):
        assert played(key)[step], f"Nothing leads to step {step} of {key}."
        return played(key)[step]

    return scenes
