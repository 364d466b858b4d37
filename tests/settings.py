import atexit
import os
import shutil
import tempfile

os.environ["FOLLOWSUIT_DATA_DIR"] = tempfile.mkdtemp(prefix="followsuit-tests-")
os.environ["FOLLOWSUIT_PACE"] = "0"
atexit.register(shutil.rmtree, os.environ["FOLLOWSUIT_DATA_DIR"], ignore_errors=True)

from followsuit.settings import *  # noqa: E402, F403
from followsuit.settings import CLUSTERED, DATA_DIR, DATABASES  # noqa: E402

if not CLUSTERED:
    # A file, as in production: threads lock an in-memory database in a different way.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
