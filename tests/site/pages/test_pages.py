import re

import pytest
from django.template.loader import render_to_string
from django.test import Client

from tests.site.tables.playing import person, practice, room, seconds_left

pytestmark = pytest.mark.django_db


def preview(response):
    return dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', response.text))


def test_the_manifest_names_icons_that_exist(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]

    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(client.get(icon["src"]).status_code == 200 for icon in icons)


def test_invitations_and_lessons_have_link_previews(client):
    invitation = preview(client.get(f"/rooms/{room([person('host')])}/"))
    lesson = preview(client.get("/learn/hearts/tricks/", follow=True))

    assert invitation["title"] == "TAHEET room · Follow Suit"
    assert "invited" in invitation["description"]
    assert "a Hearts lesson" in lesson["title"]
    assert lesson["image"].startswith("http://testserver/")
    assert client.get(lesson["image"])["Content-Type"] == "image/png"


def test_a_guests_settings_are_remembered(client):
    client.post("/preferences/", {"theme": "dark"})
    client.post("/preferences/", {"sort": "rank"})
    assert client.post("/preferences/", {"theme": '"><script>'}).status_code == 400

    page = client.get("/").text
    assert 'data-theme="dark"' in page
    assert 'data-sort="rank"' in page


def test_a_players_pace_is_the_computers_too(settings):
    settings.PACE = 100
    normal = seconds_left(practice(person("steady")))
    fast = seconds_left(practice(person("hasty", preferences={"speed": "fast"})))

    assert fast == pytest.approx(normal / 2, abs=3)


@pytest.mark.parametrize("choices", [{"seats": 14}, {"level": "godlike"}, {"seats": "four"}])
def test_a_table_that_cannot_be_set_is_refused_in_words(client, choices):
    response = client.post("/play/taheet/", choices)

    assert response.status_code == 400
    assert "Choose one of the options for" in response.text


@pytest.mark.parametrize(
    ("referer", "offered"), [("http://testserver/lobby/", True), ("http://else.example/", False)]
)
def test_a_stale_page_can_be_reloaded_if_it_was_ours(referer, offered):
    headers = {"Host": "testserver", "Referer": referer}
    response = Client(enforce_csrf_checks=True).post("/play/hearts/", headers=headers)

    assert response.status_code == 403
    assert (f'href="{referer}"' in response.text) == offered


def test_an_unknown_host_is_a_bad_request(client, settings):
    settings.ALLOWED_HOSTS = ["testserver"]
    assert client.get("/", headers={"Host": "else.example"}).status_code == 400


@pytest.mark.parametrize(
    "page", ["account/account_inactive.html", "account/password_reset_done.html", "500.html"]
)
def test_the_operators_address_is_offered_if_there_is_one(settings, page):
    settings.CONTACT_EMAIL = ""
    assert "mailto:" not in render_to_string(page)

    settings.CONTACT_EMAIL = "q&a@example.com"
    html = render_to_string(page)
    assert '<a href="mailto:q%26a@example.com">q&amp;a@example.com</a>' in html
    assert '<a href="mailto:q%26a@example.com">Contact</a>' in html
