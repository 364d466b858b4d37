from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from followsuit.accounts.models import User
from followsuit.coins import grants, ledger, stakes
from followsuit.coins.models import Account
from tests.site.coins.books import lose_all_but
from tests.site.ranked import accounts, room, start


def test_the_starting_grant_is_given_once():
    (ann,) = accounts("ann")
    assert [grants.collect(ann), grants.collect(ann)] == [1000, 1000]


def test_signing_up_brings_the_starting_grant(client):
    password = "queen of spades 13"
    form = {"username": "ann", "password1": password, "password2": password}
    client.post(reverse("account_signup"), form)
    assert ledger.balance(User.objects.get(username="ann")) == 1000


def test_a_guest_has_no_coins():
    assert grants.collect(User.objects.create(username="guest", is_guest=True)) == 0
    assert not Account.objects.exists()


def test_reading_a_balance_grants_nothing():
    assert ledger.balance(*accounts("ann")) == 0
    assert not Account.objects.exists()


def test_only_someone_who_is_low_is_topped_up():
    ann, bob = accounts("ann bob")
    lose_all_but(ann, 99)
    lose_all_but(bob, 100)
    assert [grants.collect(ann), grants.collect(bob)] == [200, 100]


def test_there_is_one_top_up_a_day(monkeypatch):
    (ann,) = accounts("ann")
    lose_all_but(ann, 0)
    lose_all_but(ann, 5)
    assert grants.collect(ann) == 5
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert grants.collect(ann) == 200


def test_staked_coins_dont_make_anyone_low():
    ann, bob = accounts("ann bob")
    start(room([ann, bob], stake=1000))
    assert (grants.collect(ann), ledger.held(ann)) == (0, 1000)


def test_a_top_up_counts_staked_coins_and_still_buys_a_seat():
    ann, bob = accounts("ann bob")
    lose_all_but(ann, 150)
    start(room([ann, bob], stake=99))
    lose_all_but(ann, 0)
    assert grants.collect(ann) == 101 >= min(stakes.STAKES)
