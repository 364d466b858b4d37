import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from followsuit.coins import grants
from followsuit.coins.models import Account
from tests.site.ranked import accounts, ended, room, start


@pytest.fixture
def ann(client):
    (ann,) = accounts("ann")
    client.force_login(ann)
    return ann


def test_a_visitor_is_invited_to_sign_up(client):
    assertContains(client.get("/coins/"), "Create an account")
    assert not Account.objects.exists()


def test_a_new_account_finds_its_grant_and_nobody_elses_entries(client, ann):
    ended(accounts("bob"), [1], stake=77)
    page = client.get("/coins/")
    assertContains(page, '<b id="balance">1,000</b>')
    assertContains(page, "Starting grant", count=1)
    assertNotContains(page, "−77")


def test_a_stake_in_play_is_shown(client, ann):
    start(room([ann, *accounts("bob")], stake=50))
    assertContains(client.get("/coins/"), "and 50 staked in play")


def test_a_long_ledger_is_paged_in_a_fixed_number_of_queries(
    client, ann, django_assert_num_queries
):
    grants.collect(ann)
    client.get("/coins/")
    with CaptureQueriesContext(connection) as queries:
        client.get("/coins/")
    with_one_entry = len(queries)
    for _ in range(30):
        ended([ann], [1], stake=10)
    with django_assert_num_queries(with_one_entry):
        assertContains(client.get("/coins/"), "−10", count=25)
    assertContains(client.get("/coins/?page=2"), "−10", count=5)
    assertContains(client.get("/coins/?page=nonsense"), "Page 1 of 2")
    assertContains(client.get(f"/coins/?page={'9' * 30}"), "Page 2 of 2")
