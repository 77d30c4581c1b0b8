"""No garbage collection until the first paint, since nearly all that start-up makes is kept."""

import atexit
import gc

_MORE_THAN_STARTING_MAKES = 300_000  # objects


def postpone_garbage_collection() -> None:
    """The first collection ends this, so a long run with no screen still frees its memory."""
    usual = gc.get_threshold()
    gc.set_threshold(_MORE_THAN_STARTING_MAKES)
    gc.callbacks.append(lambda *_: gc.set_threshold(*usual))
    atexit.register(gc.freeze)  # nor is there any point in collecting on the way out


def resume_garbage_collection() -> None:
    gc.freeze()  # so as not to go over what start-up made
    gc.collect()
