from typing import Any

from django.dispatch import receiver

from followsuit.accounts import signals
from followsuit.accounts.models import User
from followsuit.learn import progress


@receiver(signals.merging)
def merge(guest: User, user: User, **_: Any) -> None:
    progress.merge(guest, user)


@receiver(signals.exporting)
def export(user: User, **_: Any) -> dict[str, Any]:
    return {"lessons": progress.export(user)}
