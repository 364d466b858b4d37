"""Grammar for sentences about the table, which address one seat as "you"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_IRREGULAR = {"have": "has", "are": "is", "pass": "passes", "finish": "finishes", "go": "goes"}


@dataclass(frozen=True, slots=True)
class Voice:
    names: Sequence[str]
    you: int | None = None

    def subject(self, seat: int) -> str:
        """The name at the start of a sentence."""
        return "You" if seat == self.you else self.names[seat]

    def name(self, seat: int) -> str:
        """The name within a sentence."""
        return "you" if seat == self.you else self.names[seat]

    def verb(self, seat: int, plain: str) -> str:
        return plain if seat == self.you else _IRREGULAR.get(plain, f"{plain}s")

    def does(self, seat: int, verb: str) -> str:
        """Starts a sentence: "You take", "West takes"."""
        return f"{self.subject(seat)} {self.verb(seat, verb)}"

    def all_do(self, seats: Sequence[int], verb: str) -> str:
        """Starts a sentence: "West wins", "You and North win"."""
        first, *others = sorted(seats, key=lambda seat: seat != self.you)
        if not others:
            return self.does(first, verb)
        return f"{listed([self.subject(first), *map(self.name, others)])} {verb}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
