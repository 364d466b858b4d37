"""Static files: at an address that changes when any of them does, and compressed once."""

import shutil
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.management import call_command


def fingerprint(folder: Path) -> str:
    """One for the whole folder, so that scripts can import each other by plain relative names."""
    digest = sha256(f"{version('django')} {version('django-htmx')}".encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def serve_compressed() -> None:
    """Call it before the application is made. Without it, the files are served as they lie."""
    root = Path(settings.STATIC_ROOT)
    if not (done := root / ".collected").exists():
        # In a cluster, a process of the last version may still be serving its own.
        if not settings.CLUSTERED:
            shutil.rmtree(root.parent, ignore_errors=True)
        call_command("collectstatic", verbosity=0, interactive=False, clear=root.exists())
        done.touch()
    settings.SERVESTATIC_USE_FINDERS = False
