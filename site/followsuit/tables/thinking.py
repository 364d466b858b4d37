"""Runs the computer's thinking away from the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random

from followsuit.tables.live import LiveTable
from games.contract import Advice, Level

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 2.0

_threads = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinking")


async def advise(live: LiveTable, seat: int, level: Level) -> Advice:
    """The move for a seat, from its view alone. If it fails or is late, a rule of thumb serves."""
    view, voice = live.view(seat), live.voice(seat)
    # The same question gets the same answer, so pressing Hint again doesn't change the hint.
    seed = f"{live.table.pk} {live.snapshot.deal_id} {live.state.trick_number} {seat}"

    def think(level: Level) -> Advice:
        return live.rules.advise(view, level, Random(seed), voice)

    if level is not Level.CHALLENGE:
        return think(level)
    try:
        thought = asyncio.get_running_loop().run_in_executor(_threads, think, level)
        return await asyncio.wait_for(thought, PATIENCE_SECONDS)
    except TimeoutError:
        logger.warning("The computer ran late at table %s", live.table.pk)
    except Exception:
        logger.exception("The computer failed at table %s", live.table.pk)
    return think(Level.STANDARD)
