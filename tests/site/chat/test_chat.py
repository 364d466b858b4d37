import pytest

from followsuit.accounts import lifecycle
from followsuit.chat.models import Message, Report
from followsuit.chat.silences import unheard
from followsuit.tables.models import Table
from tests.site.tables.playing import people, person, room

pytestmark = pytest.mark.django_db


@pytest.fixture
def users():
    return people(2)


@pytest.fixture
def table(users, client):
    client.force_login(users[0])
    return room(users)


@pytest.fixture
def insult(users, table):
    return Message.objects.create(table_id=table, user=users[1], text="<b>rude</b>")


def say(client, table, text):
    return client.post(f"/tables/{table}/chat/", {"text": text})


@pytest.mark.parametrize(
    ("text", "reason"), [("  ", "Type a message"), ("x" * 201, "200 characters"), ("\0", "Null")]
)
def test_a_bad_message_is_refused_with_the_reason(client, table, text, reason):
    assert reason in say(client, table, text).text
    assert not Message.objects.exists()


def test_chat_is_rate_limited(client, table):
    answers = [say(client, table, "Hello!").text for _ in range(9)]

    assert "Wait a few seconds" in answers[-1]
    assert Message.objects.count() == 8


def test_a_spectator_cannot_write(client, table):
    client.force_login(person("spectator"))
    assert say(client, table, "Play the queen").status_code == 404


@pytest.mark.parametrize(("how", "elsewhere"), [("mute", False), ("block", True)])
def test_a_mute_is_for_one_table_and_a_block_for_all(client, users, table, insult, how, elsewhere):
    client.post(f"/tables/{table}/chat/{insult.pk}/{how}/")

    assert unheard(users[0].pk, table) == {users[1].pk}
    assert bool(unheard(users[0].pk, "another")) == elsewhere

    client.post(f"/chat/silenced/{users[0].silences.get().pk}/lift/")
    assert unheard(users[0].pk, table) == set()


def test_a_block_follows_a_guest_into_an_account(client, users, table):
    guest, account = person("guest-1", is_guest=True), person("account")
    said = Message.objects.create(table_id=table, user=guest, text="rude")
    client.post(f"/tables/{table}/chat/{said.pk}/block/")

    lifecycle.merge(guest.pk, account)

    assert unheard(users[0].pk, table) == {account.pk}
    assert lifecycle.export(account)["chat"][0]["text"] == "rude"


def test_a_moderator_reads_a_report_and_bans_its_author(client, admin_client, users, table, insult):
    for _ in range(2):
        client.post(f"/tables/{table}/chat/{insult.pk}/report/")
    report = Report.objects.get()
    page = admin_client.get(f"/admin/chat/report/{report.pk}/change/").text
    assert "&lt;b&gt;rude&lt;/b&gt;" in page
    assert "<b>rude" not in page

    admin_client.post(
        "/admin/chat/report/", {"action": "ban_authors", "_selected_action": report.pk}
    )

    users[1].refresh_from_db()
    assert not users[1].is_active
    assert not users[1].seats.exists()
    assert Report.objects.get().handled


def test_a_moderator_closes_a_room(admin_client, table):
    assert admin_client.get(f"/admin/tables/table/{table}/change/").status_code == 200
    admin_client.post("/admin/tables/table/", {"action": "close", "_selected_action": table})

    assert Table.objects.get().closed_at


def test_lifting_a_mute_leaves_a_block(client, users, table, insult):
    for how in ("mute", "block"):
        client.post(f"/tables/{table}/chat/{insult.pk}/{how}/")

    client.post(f"/chat/silenced/{users[0].silences.get(table=table).pk}/lift/")

    assert unheard(users[0].pk, table) == {users[1].pk}
