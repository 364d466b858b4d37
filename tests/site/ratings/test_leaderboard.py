import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from followsuit.accounts import lifecycle
from followsuit.accounts.models import User
from followsuit.ratings import leaderboard
from followsuit.ratings.models import Rating

pytestmark = pytest.mark.django_db


def rated_at(*values, game_key="hearts"):
    first = User.objects.count()
    users = User.objects.bulk_create(User(username=f"p{first + n}") for n in range(len(values)))
    Rating.objects.bulk_create(
        Rating(user=user, game_key=game_key, value=value, games=1)
        for user, value in zip(users, values, strict=True)
    )
    return users


def places():
    return [(each.place, each.rating.value) for each in leaderboard.top("hearts")]


def test_equal_ratings_share_a_place():
    users = rated_at(1400, 1550, 1600, 1550)
    rated_at(1900, game_key="taheet")
    assert places() == [(1, 1600), (2, 1550), (2, 1550), (4, 1400)]
    assert [leaderboard.standing("hearts", user).place for user in users] == [4, 2, 1, 2]


def test_banned_and_deleted_players_take_no_place():
    banned, deleted, honest = rated_at(1900, 1800, 1500)
    lifecycle.ban(banned)
    lifecycle.delete(deleted)
    assert places() == [(1, 1500)]
    assert leaderboard.standing("hearts", honest).place == 1


def test_your_place_is_shown_however_far_down_in_a_fixed_number_of_queries(
    client, django_assert_num_queries
):
    client.force_login(*rated_at(1200))
    assertContains(client.get("/leaderboard/"), "You are <b>1st</b>")
    with CaptureQueriesContext(connection) as queries:
        client.get("/leaderboard/")
    alone = len(queries)
    rated_at(*range(1300, 2301))
    with django_assert_num_queries(alone):
        page = client.get("/leaderboard/")
    assertContains(page, "You are <b>1,002nd</b>")
    assertContains(page, '<th scope="row">', count=leaderboard.SHOWN)


def test_a_name_is_shown_as_typed_and_links_to_the_profile(client):
    (user,) = rated_at(1500)
    user.display_name = "<i>שלום</i> 🂡"
    user.save()
    page = client.get("/leaderboard/hearts/")
    assertContains(page, "<bdi>&lt;i&gt;שלום&lt;/i&gt; 🂡</bdi>")
    assertContains(page, f'href="{user.get_absolute_url()}"')


def test_an_empty_leaderboard_says_so(client):
    rated_at(1500)
    page = client.get("/leaderboard/taheet/")
    assertContains(page, "Nobody has a rating at TAHEET yet")
    assertNotContains(page, "<table")


def test_an_unknown_game_has_no_leaderboard(client):
    assert client.get("/leaderboard/snap/").status_code == 404
