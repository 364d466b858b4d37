"""What a table does by itself. Each command was decided on when the table stood at `seq`."""

from followsuit.tables.commands import absence, dealing, moves
from followsuit.tables.commands.saving import changing_game
from followsuit.tables.live import LiveTable
from games.moves import Move, Verb


def computer_move(table_id: str, seq: int, move: Move) -> LiveTable:
    """For a computer's own seat, one that it is minding, or a person whose time has run out."""
    with changing_game(table_id, seq) as live:
        # Letting a request lapse is a fair way to decline it, and no sign of absence.
        if not live.computer_plays(move.seat) and move.verb is not Verb.DECLINE:
            absence.miss_turn(live, live.players[move.seat])
        moves.make(live, move, by_computer=True)
    return live


def deal_next(table_id: str, seq: int) -> LiveTable:
    with changing_game(table_id, seq) as live:
        dealing.next_deal(live)
    return live
