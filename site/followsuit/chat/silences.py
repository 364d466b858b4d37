from django.db.models import Q

from followsuit.accounts.models import User
from followsuit.chat.models import Silence
from followsuit.sockets.groups import send_to, user_group


def silence(user: User, other_id: int, table_id: str | None) -> None:
    if not user.silences.filter(other=other_id, table=table_id).exists():
        user.silences.create(other_id=other_id, table_id=table_id)
    send_to(user_group(user.pk), "silences.changed")


def lift(user: User, silence_id: int) -> None:
    user.silences.filter(pk=silence_id).delete()
    send_to(user_group(user.pk), "silences.changed")


def unheard(user_id: int | None, table_id: str) -> set[int]:
    if user_id is None:
        return set()
    here = Silence.objects.filter(Q(table=table_id) | Q(table=None), user=user_id)
    return set(here.values_list("other", flat=True))


def has_blocked(user_id: int | None, other: User) -> bool:
    return Silence.objects.filter(user=user_id or 0, other=other, table=None).exists()


def estranged(user: User) -> set[int]:
    """Everyone whom this user has blocked or been blocked by."""
    blocks = Silence.objects.filter(Q(user=user) | Q(other=user), table=None)
    return {person for pair in blocks.values_list("user", "other") for person in pair} - {user.pk}
