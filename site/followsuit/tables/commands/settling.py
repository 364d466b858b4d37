"""The end of a game: results and the table's tally, and in a Ranked room coins and ratings."""

from datetime import datetime, timedelta

from followsuit.coins import stakes
from followsuit.ratings import rating
from followsuit.tables import history, statements
from followsuit.tables.live import Aftermath, LiveTable
from followsuit.tables.models import Game
from followsuit.tables.signals import announce_room_changed

FORFEIT_AFTER = timedelta(minutes=2)


def settle(live: LiveTable, now: datetime) -> None:
    """Takes effect once, however often it is called."""
    table, game_id = live.table, live.snapshot.game_id
    if not Game.objects.filter(pk=game_id, ended_at=None).update(ended_at=now):
        return
    game = Game.objects.get(pk=game_id)
    for player in live.players:
        long_gone = player.away_since is not None and now - player.away_since >= FORFEIT_AFTER
        player.forfeited |= table.is_ranked and long_gone
    forfeited = {player.position for player in live.players if player.forfeited}
    results = live.rules.results(live.state, history.events(game), forfeited)

    seats = {seat.pk: seat for seat in table.seats.all()}
    for player, result in zip(live.players, results, strict=True):
        player.place, player.won, player.tally = result.place, result.won, result.tally
        statements.update(player, "forfeited", "place", "won", "tally")
        if seat := seats.get(player.seat_id or 0):
            seat.games += 1
            seat.wins += result.won
            seat.ready = not table.is_ranked
            statements.update(seat, "games", "wins", "ready")
    if table.is_ranked:
        stakes.pay_out(game_id)
        rating.rate(game_id, table.game_key)
    live.aftermath = Aftermath.of(table, game_id)
    announce_room_changed(table)
