"""What people do with their accounts, through the site's own forms."""

import re

from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from followsuit.accounts.models import User

PASSWORD = "seven of clubs"


def account(username="ann", **fields):
    return User.objects.create_user(username, password=PASSWORD, **fields)


def as_user(user):
    client = Client()
    client.force_login(user)
    return client


def as_guest(name=""):
    """A guest with a Practice game under way."""
    client = Client()
    client.post(reverse("practise", args=["hearts"]))
    if name:
        edit_profile(client, display_name=name)
    return client


def who(client):
    return get_user(client)


def sign_up(client, username="ann", **fields):
    fields = {"username": username, "password1": PASSWORD} | fields
    return client.post(reverse("account_signup"), fields)


def sign_in(client, login="ann", password=PASSWORD):
    return client.post(reverse("account_login"), {"login": login, "password": password})


def edit_profile(client, **fields):
    return client.post(reverse("edit_profile"), {"avatar": 0} | fields)


def new_password(password):
    return {"password1": password, "password2": password}


def link_in(mail):
    return re.search(r"http://\S+", mail.body)[0]


def errors(response):
    return response.context["form"].errors
