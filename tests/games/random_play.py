"""Whole deals played at random."""

from games.record import Replay, Step

# A TAHEET Stage burns two cards or loses a holder at least every 51 tricks, so none is longer.
MOST_MOVES = 51 * (26 + 13) * 3 * 13


def random_move(game, state, rng):
    """Mostly a move that is due, and now and then one that is only allowed, such as a request."""
    seat = rng.choice(sorted(state.waiting))
    if rng.random() < 0.1:
        seat = rng.randrange(len(state.hands))
    moves = game.moves(state, seat)
    if rng.random() < 0.8:
        moves = [move for move in moves if move.cards] or moves
    return rng.choice(moves) if moves else random_move(game, state, rng)


def play_out(game, start, rng):
    state, steps = start, []
    while state.waiting:
        assert len(steps) < MOST_MOVES, "the deal never ends"
        move = random_move(game, state, rng)
        state, events = game.apply(state, move)
        steps.append(Step(move, events, state))
    return Replay(game, start, tuple(steps))


def random_deal(game, seats, setup, rng):
    return play_out(game, game.start(game.shuffle(rng, seats, rng.randrange(13)), setup), rng)
