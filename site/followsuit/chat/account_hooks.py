from typing import Any

from django.db.models import F
from django.dispatch import receiver

from followsuit.accounts import signals
from followsuit.accounts.models import User
from followsuit.chat.models import Silence


@receiver(signals.merging)
def transfer(guest: User, user: User, **_: Any) -> None:
    guest.chat_messages.update(user=user)
    guest.silences.update(user=user)
    Silence.objects.filter(other=guest).update(other=user)
    user.silences.filter(other=F("user")).delete()


@receiver(signals.exporting)
def export(user: User, **_: Any) -> dict[str, Any]:
    blocks = user.silences.filter(table=None).select_related("other")
    return {
        "chat": list(user.chat_messages.order_by("pk").values("sent_at", "text")),
        "blocked": [block.other.name for block in blocks],
    }
