"""A site to be thrown away, set up in this process and inherited by those that it starts."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection


@contextmanager
def scratch_site(pace: float = 1) -> Iterator[Path]:
    """Yields the data folder. Use it once in a process, and import models only inside it.

    DATABASE_URL and REDIS_URL are honoured, but a database that is in use is refused.
    """
    with TemporaryDirectory(prefix="followsuit-benchmark-") as folder:
        os.environ["DJANGO_SETTINGS_MODULE"] = "followsuit.settings"
        os.environ["FOLLOWSUIT_DATA_DIR"] = folder
        os.environ["FOLLOWSUIT_PACE"] = str(pace)
        django.setup()
        users = get_user_model()
        if (
            users._meta.db_table in connection.introspection.table_names()
            and users.objects.exists()
        ):
            raise SystemExit("DATABASE_URL names a database that has users. Give an empty one.")
        call_command("migrate", verbosity=0)
        yield Path(folder)
