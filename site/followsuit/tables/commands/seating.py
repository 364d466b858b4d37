"""Who sits where: joining, leaving, and the Host's say over both."""

from contextlib import suppress
from itertools import count

from django.utils import timezone

from followsuit.accounts.models import User
from followsuit.board.avatars import BIRDS
from followsuit.board.catalog import PRESENTERS
from followsuit.coins import stakes
from followsuit.tables.commands.saving import changing_room, save_game
from followsuit.tables.errors import NotAllowed, Stale
from followsuit.tables.live import with_game
from followsuit.tables.models import Player, Seat, Table

MOST_ROOMS = 20
MOST_PRACTICE_GAMES = 50


def join(table_id: str, user: User) -> None:
    with suppress(Stale), changing_room(table_id) as table:
        if table.seats.filter(user=user).exists():
            raise Stale
        sit_down(table, user)


def leave(table_id: str, user_id: int | None) -> None:
    """Leaving a table that has closed, or at which one has no seat, changes nothing."""
    with suppress(Stale, NotAllowed), changing_room(table_id) as table:
        if (seat := table.seats.filter(user=user_id or 0).first()) is None:
            raise Stale
        vacate(table, seat)


def add_computer(table_id: str, user_id: int | None) -> None:
    with changing_room(table_id) as table:
        _check_between_games(table, user_id)
        if table.seats.count() >= table.size:
            raise NotAllowed("Every seat is taken.")
        add_computers(table, 1)


def remove(table_id: str, user_id: int | None, seat_id: int) -> None:
    """Whoever the Host removes can't come back to this table."""
    with changing_room(table_id) as table:
        _check_between_games(table, user_id)
        if seat := table.seats.filter(pk=seat_id).first():
            if seat.user_id not in (None, user_id):
                table.barred.add(seat.user_id)
            vacate(table, seat)


def resize(table_id: str, user_id: int | None, size: int) -> None:
    with changing_room(table_id) as table:
        _check_between_games(table, user_id)
        if size not in table.rules.seats:
            raise NotAllowed(f"{table.rules.title} can't be played with {size}.")
        if size < table.seats.count():
            raise NotAllowed("More players than that are seated. Remove some first.")
        table.size = size


def clear(table_id: str) -> None:
    """A moderator's way to close a room. Nobody wins a Ranked game, so its stakes go back."""
    with suppress(NotAllowed), changing_room(table_id) as table:
        if table.is_ranked:
            Player.objects.filter(game__table=table, game__ended_at=None).update(forfeited=True)
        for seat in table.seats.exclude(user=None):
            vacate(table, seat)


def check_host(table: Table, user_id: int | None) -> None:
    if user_id is None or table.host_id != user_id or table.is_practice:
        raise NotAllowed("Only the Host can do that.")


def why_not_join(table: Table, user: User | None, seats: list[Seat]) -> str | None:
    """`user` is None for a visitor who would become a guest."""
    if table.is_practice:
        return "Nobody can join a Practice table."
    if user and table.barred.filter(pk=user.pk).exists():
        return "The Host has removed you from this table."
    if table.is_ranked and (user is None or user.is_guest):
        return "Ranked rooms are for players with an account."
    if user and user.played.filter(game__table=table, game__ended_at=None).exists():
        return "You have had a hand in this game already. You can join the next."
    if any(seat.user_id is None for seat in seats):
        return None
    if table.playing:
        return "A game is under way. You can watch, and join when it ends if there is room."
    return "Every seat is taken." if len(seats) >= table.size else None


def sit_down(table: Table, user: User) -> None:
    """Takes an empty seat between games, and otherwise a computer's."""
    seats = list(table.seats.all())
    if reason := why_not_join(table, user, seats):
        raise NotAllowed(reason)
    if user.seats.exclude(table__kind=Table.Kind.PRACTICE).count() >= MOST_ROOMS:
        raise NotAllowed(f"You have seats in {MOST_ROOMS} rooms already. Leave one first.")
    if table.is_ranked:
        stakes.check_affordable(user, table.stake)
    if table.playing or len(seats) >= table.size:
        seat = _best_computer_seat(table, seats)
    else:
        seat = Seat(table=table, position=_free_position(seats))
    seat.user, seat.name, seat.avatar, seat.seen_at = user, user.name, user.avatar, timezone.now()
    table.host_id = table.host_id or user.pk
    _hand_over(table, seat)


def vacate(table: Table, seat: Seat) -> None:
    """During a game a computer takes the hand. The last person out closes the table."""
    if table.playing and not table.is_ranked:
        seat.user, seat.seen_at = None, None
        seat.name, seat.avatar = _unused_computers(table)[0]
        _hand_over(table, seat)
    else:
        if table.snapshot:
            _walk_out(table, seat)
        seat.delete()
    people = table.seats.exclude(user=None).order_by("-seen_at")
    if not people.filter(user=table.host_id).exists():
        table.host_id = people.values_list("user", flat=True).first()
    close_if_deserted(table)


def close_if_deserted(table: Table) -> None:
    """A game under way is first played out by computers, so that it is settled like any other."""
    if not table.playing and not table.seats.exclude(user=None).exists():
        table.closed_at, table.code = timezone.now(), None
        table.seats.all().delete()


def make_way_for_practice(user: User) -> None:
    """At the limit the game left longest is given up, so that a new one is never refused."""
    unfinished = Table.objects.filter(kind=Table.Kind.PRACTICE, seats__user=user, playing=True)
    latest_first = unfinished.order_by("-changed_at").values_list("pk", flat=True)
    if spare := list(latest_first[MOST_PRACTICE_GAMES - 1 :]):
        Table.objects.filter(pk__in=spare).update(closed_at=timezone.now(), due_at=None)
        Seat.objects.filter(table__in=spare).delete()


def add_computers(table: Table, number: int) -> None:
    if number and table.is_ranked:
        raise NotAllowed("A Ranked room has no computer players.")
    seats = list(table.seats.all())
    for name, avatar in _unused_computers(table)[:number]:
        seats.append(
            Seat.objects.create(
                table=table, position=_free_position(seats), name=name, avatar=avatar
            )
        )


def _check_between_games(table: Table, user_id: int | None) -> None:
    check_host(table, user_id)
    if table.playing:
        raise NotAllowed("That has to wait until this game is over.")


def _free_position(seats: list[Seat]) -> int:
    taken = {seat.position for seat in seats}
    return next(position for position in count() if position not in taken)


def _unused_computers(table: Table) -> list[tuple[str, int]]:
    # Names such as West make sense only where everyone sees the table from the same seat.
    if table.is_practice:
        names = PRESENTERS[table.game_key].computer_names
        return [(name, avatar) for avatar, name in enumerate(names, 1)]
    seats = list(table.seats.all())
    used = {seat.name for seat in seats if seat.user_id is None}
    pictures = {0, *(seat.avatar for seat in seats)}
    birds = [(name, avatar) for avatar, name in enumerate(BIRDS) if name not in used]
    return sorted(birds, key=lambda bird: bird[1] in pictures)


def _best_computer_seat(table: Table, seats: list[Seat]) -> Seat:
    computers = [seat for seat in seats if seat.user_id is None]
    if not table.playing:
        return computers[-1]
    live = with_game(table)
    still_in = {player.seat_id for player in live.players if not live.is_done(player.position)}
    return max(computers, key=lambda seat: seat.pk in still_in)


def _hand_over(table: Table, seat: Seat) -> None:
    """Saves a seat's new occupant, who takes on its hand if a game is under way."""
    seat.games = seat.wins = 0
    seat.save()
    if not table.playing:
        return
    live = with_game(table)
    old = next((player for player in live.players if player.seat_id == seat.pk), None)
    if old is None:
        return
    if live.is_done(old.position):
        # A finish belongs to whoever earned it.
        old.left, old.seat = True, None
        old.save()
        return
    new = Player(pk=old.pk, game_id=old.game_id, position=old.position, seat=seat)
    new.user, new.name, new.avatar = seat.user, seat.name, seat.avatar
    new.save()
    live.players[new.position] = new
    if new.position in live.state.waiting:
        live.snapshot.clock.decision = ""
    save_game(live)


def _walk_out(table: Table, seat: Seat) -> None:
    live = with_game(table)
    for player in live.players:
        if player.seat_id == seat.pk:
            player.left = True
            player.forfeited |= not live.is_done(player.position)
            player.save(update_fields=["left", "forfeited"])
    save_game(live)
