"""Guests need a name before they sit down with other people."""

from django.http import HttpRequest

from followsuit.accounts.guests import player
from followsuit.accounts.models import User
from followsuit.accounts.names import GuestNameForm
from followsuit.board.avatars import BIRDS


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def name_form(request: HttpRequest) -> GuestNameForm | None:
    """None for someone with an account."""
    user = visitor(request)
    if user and not user.is_guest:
        return None
    return GuestNameForm(request.POST if request.method == "POST" else None, user=user)


def named_player(request: HttpRequest, form: GuestNameForm | None = None) -> User:
    user = player(request)
    if user.is_guest and not user.display_name:
        # Something to tell one guest from another by.
        user.display_name = f"Guest {user.pk % 1000}"
        user.avatar = user.avatar or user.pk % len(BIRDS)
        user.save(update_fields=["display_name", "avatar"])
    if form:
        form.save(user)
    return user
