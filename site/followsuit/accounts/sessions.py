"""What follows from signing in, signing out and simply coming back."""

from datetime import timedelta
from typing import Any

from allauth.account.signals import password_changed, password_reset, password_set, user_signed_up
from django.conf import settings
from django.contrib.auth import SESSION_KEY, user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from followsuit.accounts import lifecycle, names
from followsuit.accounts.models import User
from followsuit.sockets.groups import end_sockets

SEEN_EVERY = timedelta(days=1)


class VisitorMiddleware(MiddlewareMixin):
    def process_request(self, request: Any) -> None:
        # `login` empties the session before it tells anyone, so note now whose it was.
        request.arrived_as = request.session.get(SESSION_KEY)
        # This look alone mustn't make a public response vary by cookie.
        request.session.accessed = False
        if request.session.is_empty():
            # Django would delete a dead session's cookie. But another tab may have just signed
            # in, which is what made this one reload, and the new cookie would go instead.
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        user, now = request.user, timezone.now()
        if request.session.accessed and isinstance(user, User) and now - user.seen_at > SEEN_EVERY:
            User.objects.filter(pk=user.pk).update(seen_at=now)
            # Renews the cookie, so that it never runs out on a regular.
            request.session.modified = True
        return response


@receiver(user_signed_up)
def settle_in(request: HttpRequest, user: User, **_: Any) -> None:
    if isinstance(request.user, User):
        user.avatar = request.user.avatar
        user.save(update_fields=["avatar"])
    names.announce(user)


@receiver(user_logged_in)
def keep_what_the_guest_had(request: HttpRequest, user: User, **_: Any) -> None:
    if earlier := getattr(request, "arrived_as", None):
        lifecycle.merge(int(earlier), user)


@receiver(user_logged_out)
def end_this_session(request: HttpRequest, user: User | None, **_: Any) -> None:
    if user and user.pk:
        end_sockets(user.pk, request.session.session_key)


@receiver([password_changed, password_reset, password_set])
def end_every_session(user: User, **_: Any) -> None:
    end_sockets(user.pk)
