"""How much worse one move is than another, as far as sampling can tell."""

from dataclasses import dataclass

from games.moves import Move


@dataclass(frozen=True, slots=True)
class Estimate:
    """`cost` is the expected loss against the best of the moves compared, which itself costs 0.

    Both moves are tried on the same sampled hands, and `error` is the standard error of that
    paired difference.
    """

    move: Move
    cost: float
    error: float
