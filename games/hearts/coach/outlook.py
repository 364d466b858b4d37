"""How the playouts of a move end, and so in what way it is worse than another."""

from collections.abc import Mapping
from enum import Flag, auto
from typing import NamedTuple


class Harm(Flag):
    QUEEN = auto()
    HEARTS = auto()
    LOST_MOON = auto()
    OTHERS_MOON = auto()
    LOST_JACK = auto()
    # While the J♦ is at stake a score doesn't show who took what, so these stand in for the others.
    BIG_SCORE = auto()
    # Whatever comes of taking tricks.
    TRICKS = QUEEN | HEARTS | BIG_SCORE


class Fault(NamedTuple):
    """A true sentence against a move, and the harms that it would account for."""

    harms: Harm
    text: str


# For each harm, the share of playouts that end as in `_ENDINGS`. For hearts, their mean number.
Outlook = Mapping[Harm, float]

# What each ending is worth in points, roughly, and its words.
_ENDINGS = {
    Harm.QUEEN: (13, "you are stuck with the Q♠"),
    Harm.BIG_SCORE: (13, "your score goes up by 10 or more"),
    Harm.OTHERS_MOON: (13, "someone else shoots the moon"),
    Harm.LOST_MOON: (-26, "you shoot the moon"),
    Harm.LOST_JACK: (-10, "the J♦ brings your score down"),
    Harm.HEARTS: (1, "hearts cost you"),
}


def main_harms(played: Outlook, better: Outlook) -> list[Harm]:
    """The harm that makes most of the gap between two moves, then any that make half as much."""
    gaps = {harm: _ENDINGS[harm][0] * (played[harm] - better[harm]) for harm in played}
    ranked = sorted(gaps, key=gaps.__getitem__, reverse=True)
    return [harm for harm in ranked if gaps[harm] > 0 and 2 * gaps[harm] >= gaps[ranked[0]]]


def is_telling(harm: Harm, played: Outlook, better: Outlook) -> bool:
    """Whether figures add to a reason. A count of hearts would only repeat the cost."""
    return harm is not Harm.HEARTS and abs(played[harm] - better[harm]) >= 0.1


def figures(harm: Harm, played: Outlook, better: Outlook, instead: str) -> str:
    if harm is Harm.HEARTS:
        amounts = f"{played[harm]:.1f} more points on average, against {better[harm]:.1f}"
    else:
        amounts = f"{played[harm]:.0%} of the time, against {better[harm]:.0%}"
    return f"In simulated deals {_ENDINGS[harm][1]} {amounts} after {instead}."
