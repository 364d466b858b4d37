"""Sets up the interpreter of a server, in which any pause holds up every table."""

import gc

ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000


def shorten_pauses() -> None:
    """Call it once the code is loaded."""
    # Modules and classes are never garbage, yet they are most of what a full collection walks.
    gc.collect()
    gc.freeze()
    # At Python's 700, whatever a socket keeps until its next message is soon counted as old,
    # and that brings on full collections.
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
