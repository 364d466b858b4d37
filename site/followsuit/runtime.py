"""Sets up the interpreter of a server, in which any pause holds up every table."""

import gc
import sys

ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000
SECONDS_A_THREAD_MAY_RUN = 0.001


def shorten_pauses() -> None:
    """Call it once the code is loaded."""
    # Modules and classes are never garbage, yet they are most of what a full collection walks.
    gc.collect()
    gc.freeze()
    # At Python's 700, whatever a socket keeps until its next message is soon counted as old,
    # and that brings on full collections.
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    # A move gives up Python's lock at every query and every send. While another thread is
    # rendering a page, each would wait Python's 5 ms to get it back.
    sys.setswitchinterval(SECONDS_A_THREAD_MAY_RUN)
