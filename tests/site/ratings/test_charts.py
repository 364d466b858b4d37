import pytest
from django.template import Context, Template

from followsuit.ratings import rating
from followsuit.ratings.chart import Chart
from followsuit.ratings.templatetags import ratings
from tests.site.ranked import accounts, ended


def charts(person):
    return Template("{% load ratings %}{% rating_charts p %}").render(Context({"p": person}))


def test_a_line_runs_from_left_to_right_and_up_for_a_gain():
    chart = Chart([1500, 1540, 1475])
    assert chart.axis == (1550, 1500, 1450)
    assert chart.points == ["0.0,50.0", "50.0,10.0", "100.0,75.0"]


@pytest.mark.parametrize("values", [[1500, 1437], [1500, 1490, 1555], [1510, 1520], [1450, 1550]])
def test_every_tick_is_round_and_the_line_stays_between_them(values):
    top, middle, bottom = Chart(values).axis
    assert top % 50 == middle % 50 == bottom % 50 == 0
    assert top - middle == middle - bottom
    assert bottom < min(values) <= max(values) < top


def test_a_rating_that_never_moved_is_a_level_line():
    assert Chart([1500, 1500]).points == ["0.0,50.0", "100.0,50.0"]


@pytest.mark.django_db
def test_someone_unrated_has_no_chart():
    html = charts(*accounts("ann"))
    assert html.count("Unrated") == 2
    assert "<svg" not in html


@pytest.mark.django_db
def test_the_latest_games_are_charted_in_two_queries(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(ratings, "GAMES_CHARTED", 3)
    users = accounts("ann bob")
    for game_key in ["hearts"] * 5 + ["taheet"]:
        rating.rate(ended(users, [1, 2], game_key=game_key).pk, game_key)
    after = [change.after for change in users[0].ratings.get(game_key="hearts").changes.all()]
    with django_assert_num_queries(2):
        html = charts(users[0])
    assert f"From {after[1]} to {after[4]} over the last 3 games" in html
    assert "5 rated games" in html
    assert "1 rated game " in html
