"""Visitors play without signing up."""

import secrets

from django.contrib.auth import login
from django.http import HttpRequest

from followsuit.accounts.models import User


def player(request: HttpRequest) -> User:
    """The visitor, made a guest if need be. Call it for an action, never for viewing a page."""
    if isinstance(request.user, User):
        return request.user
    guest = User.objects.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest, backend="django.contrib.auth.backends.ModelBackend")
    # Signing in changes the secret, which would void the forms of the page that is still open.
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest
