import pytest
from django.db import IntegrityError
from django.test import Client

from followsuit.accounts import names
from followsuit.accounts.models import User
from followsuit.accounts.names import GuestNameForm
from tests.site.accounts.visits import (
    account,
    as_guest,
    as_user,
    edit_profile,
    errors,
    sign_up,
    who,
)
from tests.site.ranked import race

pytestmark = pytest.mark.django_db

ALIKE = ["ann", "ANN", "a n n", "an\u200bn", "\uff41nn", "éva", "E\u0301VA", "Éva\ufe0f"]


@pytest.mark.parametrize("name", [*ALIKE, "Guest", "former player", "You"])
def test_nobody_can_pass_for_an_account(name):
    account("Ann", display_name="Éva")
    assert GuestNameForm({"name": name}).errors == {"name": [names.TAKEN]}
    refused = edit_profile(as_user(account("bob")), display_name=name)
    assert errors(refused) == {"display_name": [names.TAKEN]}


@pytest.mark.parametrize("username", ["ANN", "eva", "admin"])
def test_a_username_is_no_other_accounts_name(client, username):
    account("Ann", display_name="Eva")
    assert errors(sign_up(client, username)) == {"username": [names.TAKEN]}


@pytest.mark.parametrize("username", ["a", "a" * 21, "a b", "a/b", "..", "a@b.co", "\u0430nn"])
def test_a_username_is_short_and_plain(client, username):
    assert "Use 2 to 20" in errors(sign_up(client, username))["username"][0]


@pytest.mark.parametrize("fields", [{"username": "ANN"}, {"username": "b", "display_name": "EVA"}])
def test_the_database_itself_refuses_a_second_account_of_one_name(fields):
    account("Ann", display_name="Eva")
    with pytest.raises(IntegrityError):
        User.objects.create(**fields)


@pytest.mark.django_db(transaction=True)
def test_people_racing_for_a_username_make_one_account(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    answers = []
    race(*(lambda n=n: answers.append(sign_up(Client(), n).status_code) for n in ("ann", "ANN")))
    assert (sorted(answers), User.objects.count()) == ([200, 302], 1)


@pytest.mark.parametrize("name", ["<b>Bo</b> & 'co'", "👩\u200d👩\u200d👧 🎉", "می\u200cروم", "李"])
def test_a_name_is_kept_as_typed(name):
    guest = who(as_guest())
    form = GuestNameForm({"name": name}, guest)
    assert form.is_valid()
    form.save(guest)
    assert guest.seats.get().name == name


def test_what_came_along_with_a_pasted_name_is_dropped():
    form = GuestNameForm({"name": "\ufeff\u202a Sam\u00a0\tLee\r\n\u202c"})
    assert form.is_valid()
    assert form.cleaned_data == {"name": "Sam Lee"}


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u3164", "\u2800", "a\0", "a" * 21])
def test_a_name_must_be_visible_and_short(name):
    assert "name" in GuestNameForm({"name": name}).errors


def test_guests_may_share_a_name_until_an_account_takes_it(client):
    guests = [as_guest("Sam"), as_guest("sam")]
    sign_up(client, "SAM")
    assert [who(guest).seats.get().name for guest in guests] == ["Sam (guest)", "sam (guest)"]


def test_an_account_may_restyle_its_own_name():
    client = as_user(account("ann"))
    edit_profile(client, display_name="ANN")
    assert who(client).name == "ANN"
