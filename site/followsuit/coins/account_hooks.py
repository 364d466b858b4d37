from typing import Any

from allauth.account.signals import user_signed_up
from django.dispatch import receiver

from followsuit.accounts.models import User
from followsuit.accounts.signals import exporting
from followsuit.coins import grants, ledger


@receiver(user_signed_up)
def welcome(user: User, **_: Any) -> None:
    grants.collect(user)


@receiver(exporting)
def export(user: User, **_: Any) -> dict[str, Any]:
    return {"coins": ledger.export(user)}
