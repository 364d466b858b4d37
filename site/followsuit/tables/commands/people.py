"""What becomes of someone's seats and games when their account changes."""

from django.db import transaction

from followsuit.accounts.models import User
from followsuit.tables.commands import seating
from followsuit.tables.commands.saving import changing_room
from followsuit.tables.models import Player, Table

FORMER_PLAYER = "Former player"


@transaction.atomic
def transfer(guest: User, user: User) -> None:
    """Gives a guest's seats and games to the account that they signed in to."""
    for table_id in sorted(guest.seats.values_list("table", flat=True)):
        with changing_room(table_id) as table:
            seat = table.seats.get(user=guest)
            if table.seats.filter(user=user).exists():
                seating.vacate(table, seat)
                continue
            seat.user, seat.name, seat.avatar = user, user.name, user.avatar
            seat.save()
            if table.host_id == guest.pk:
                table.host = user
    theirs = guest.played.exclude(game__players__user=user)
    theirs.update(user=user, name=user.name, avatar=user.avatar)
    for table in Table.objects.filter(barred=guest):
        table.barred.add(user)


@transaction.atomic
def rename(user: User) -> None:
    """Shows a changed name or avatar at the person's tables and in their past games."""
    # Tables are locked before their seats and players, as by every other command.
    for table_id in _rooms(user):
        with changing_room(table_id):
            pass
    user.played.update(name=user.name, avatar=user.avatar)
    user.seats.update(name=user.name, avatar=user.avatar)


@transaction.atomic
def leave_all_rooms(user: User) -> None:
    for table_id in _rooms(user):
        seating.leave(table_id, user.pk)


@transaction.atomic
def forget(user: User) -> None:
    """Call before deleting a user. Games that others played in stay, without the name."""
    leave_all_rooms(user)
    Table.objects.filter(kind=Table.Kind.PRACTICE, host=user).delete()
    Player.objects.filter(user=user).update(name=FORMER_PLAYER, avatar=0, left=True)


def _rooms(user: User) -> list[str]:
    rooms = user.seats.exclude(table__kind=Table.Kind.PRACTICE)
    return sorted(rooms.values_list("table", flat=True))
