from typing import Any

from django.dispatch import receiver

from followsuit.accounts import signals
from followsuit.accounts.models import User


@receiver(signals.merging)
def merge(guest: User, user: User, **_: Any) -> None:
    # No mistake is a puzzle for two people, so the two sets can't collide.
    guest.puzzles.update(user=user)
    guest.uploads.update(uploader=user)


@receiver(signals.exporting)
def export(user: User, **_: Any) -> dict[str, Any]:
    puzzles = [
        {
            "position": puzzle.mistake.get_absolute_url(),
            "better": puzzle.mistake.better,
            "created_at": puzzle.created_at,
            "solved_at": puzzle.solved_at,
        }
        for puzzle in user.puzzles.select_related("mistake__review__replay")
    ]
    return {"puzzles": puzzles, "uploads": list(user.uploads.values("created_at", "records"))}
