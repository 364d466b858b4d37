from typing import Any

from django.dispatch import receiver

from followsuit.accounts.models import User
from followsuit.accounts.signals import exporting
from followsuit.ratings import rating


@receiver(exporting)
def export(user: User, **_: Any) -> dict[str, Any]:
    return {"ratings": rating.export(user)}
