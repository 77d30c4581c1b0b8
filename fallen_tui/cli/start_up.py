"""Process-wide settings that shorten start-up. Only the `fallen` command may make them."""

import atexit
import gc

_MORE_THAN_STARTING_MAKES = 300_000  # objects


def hurry() -> None:
    # Nearly all that start-up makes is kept to the end, so looking for garbage is a waste.
    usual = gc.get_threshold()
    gc.set_threshold(_MORE_THAN_STARTING_MAKES)
    gc.callbacks.append(lambda *_: gc.set_threshold(*usual))
    atexit.register(gc.freeze)


def started() -> None:
    """Collect garbage as usual from here on, without going over what start-up made."""
    gc.freeze()
    gc.collect()
