from typing import Any

from django.db.models import F
from django.dispatch import receiver

from followsuit.accounts import signals
from followsuit.accounts.models import User
from followsuit.profiles import history


@receiver(signals.exporting)
def export(user: User, **_: Any) -> dict[str, Any]:
    games = history.finished(user, with_practice=True).values(
        "game_id",
        "position",
        "place",
        "won",
        "forfeited",
        "tally",
        played=F("game__table__game_key"),
        kind=F("game__table__kind"),
        level=F("game__table__level"),
        ended_at=F("game__ended_at"),
    )
    return {"games": list(games)}
