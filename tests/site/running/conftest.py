import os
import subprocess

import pytest

from benchmarks.harness.services import NotInstalled, scratch_services
from tests.server import Server, new_database


@pytest.fixture(scope="package")
def services():
    try:
        with scratch_services() as services:
            yield services
    except NotInstalled as missing:
        pytest.skip(str(missing))


@pytest.fixture
def cluster(services):
    """The environment of a site with an empty database."""
    database = new_database(services.postgresql.url)
    return services.environment | {"DATABASE_URL": database}


@pytest.fixture
def followsuit(tmp_path):
    """Runs a command to its end, on the data folder `data` unless it names another."""

    def run(*arguments, **environment):
        return subprocess.run(
            [*Server.program, *map(str, arguments)],
            env=os.environ | {"FOLLOWSUIT_DATA_DIR": str(tmp_path / "data")} | environment,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


@pytest.fixture
def refusal(followsuit):
    """The reason for which a command is refused."""

    def run(*arguments, **environment):
        done = followsuit(*arguments, **environment)
        assert (done.returncode, done.stdout) == (2, ""), done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr

    return run
