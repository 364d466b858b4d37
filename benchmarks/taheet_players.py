"""How long TAHEET Stages last among computers, and how long one seat's review takes."""

from random import Random
from statistics import fmean
from time import thread_time

from games.arena import at_level
from games.contract import Level
from games.taheet import TAHEET, bots
from games.taheet.state import SEAT_COUNTS, Stage

STAGES = 20
REVIEWED_SEATS = (2, 4, 6, 13)


def played(level: Level, seats: int, number: int) -> list[Stage]:
    rng, player = Random(f"{seats} {number}"), at_level(TAHEET, level)
    stages = [TAHEET.start(TAHEET.shuffle(rng, seats, number), {})]
    while (stage := stages[-1]).turn is not None:
        stages.append(TAHEET.apply(stage, player(TAHEET.view(stage, stage.turn), rng))[0])
    return stages


def length(level: Level, seats: int) -> str:
    games = [played(level, seats, number) for number in range(STAGES)]
    tricks = [stages[-1].trick_number - 1 for stages in games]
    run = max(stage.pick_ups_in_a_row for stages in games for stage in stages)
    return f"{fmean(tricks):.0f} / {max(tricks)} / {run}"


def review_seconds(stages: list[Stage]) -> float:
    """For the loser, who plays to the end."""
    began = thread_time()
    for stage in stages:
        if (seat := stage.turn) is not None and seat == stages[-1].loser:
            moves = TAHEET.moves(stage, seat)
            if len(moves) > 1:
                bots.evaluate(TAHEET.view(stage, seat), Random(0), moves)
    return thread_time() - began


def main() -> None:
    print(f"Mean tricks / most tricks / most pick-ups in a row, over {STAGES} Stages")
    print("seats", *Level, sep=" | ")
    for seats in SEAT_COUNTS:
        print(seats, *(length(level, seats) for level in Level), sep=" | ", flush=True)
    for seats in REVIEWED_SEATS:
        times = [review_seconds(played(Level.STANDARD, seats, number)) for number in range(10)]
        print(f"Review at {seats} seats: mean {fmean(times):.2f} s, most {max(times):.2f} s")


if __name__ == "__main__":
    main()
