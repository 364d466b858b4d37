"""Opens replays and reviews through their pages."""

import json
import re

from django.test import Client

from followsuit.review.models import Replay
from followsuit.tables.models import Game
from tests.games.played import queen_record


def as_user(user):
    client = Client()
    client.force_login(user)
    return client


def paste(client, records):
    return client.post("/replays/", {"text": json.dumps(records)})


def uploaded(client, records):
    return Replay.objects.get(token=paste(client, records).url.split("/")[2])


def opened(client, table_id):
    """The replay of a table's first game, and the address that its Review button leads to."""
    game = Game.objects.get(table=table_id, number=1)
    address = client.get(f"/games/{game.pk}/review/").url
    return game.replay, address


def ask_for_review(client, replay, deal=1, seat=0, **fields):
    return client.post(f"/replays/{replay.token}/{deal}/{seat}/review/", fields)


def queen_puzzle(client):
    replay = uploaded(client, queen_record())
    ask_for_review(client, replay, keep="")
    return replay.uploader.puzzles.latest("pk")


def spoken_cards(html):
    return set(re.findall(r'aria-label="(\w+ of (?:club|diamond|heart|spade)s)', html.lower()))
