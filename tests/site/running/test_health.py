import time
from datetime import timedelta

import pytest
from django.utils import timezone

from followsuit.sockets.watch import watch
from followsuit.tables.models import Table
from tests.site.tables.playing import person, practice

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("late", "status", "told"), [(5, 200, "ok"), (60, 503, "1 overdue")])
def test_a_site_whose_tables_stand_still_is_not_ready(client, monkeypatch, late, status, told):
    monkeypatch.setattr(watch, "heard_at", time.monotonic() + 60)
    practice(person("you"))
    Table.objects.update(due_at=timezone.now() - timedelta(seconds=late))
    response = client.get("/readyz")
    assert (response.status_code, response.json()["deadlines"]) == (status, told)
