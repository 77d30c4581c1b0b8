"""A command's dice, which remember what they gave so that a correction gets the same."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

_FRACTION = 53  # the bits in what `random` returns


class Luck(Random):
    """Draws are kept by their size in bits, so that giving a die by hand shifts no other kind."""

    def __init__(self, source: Random, earlier: Mapping[str, Sequence[int]] | None = None) -> None:
        super().__init__(0)
        self._source, self.drawn = source, dict[str, list[int]]()
        self._earlier = {size: iter(values) for size, values in (earlier or {}).items()}

    def again(self, earlier: Mapping[str, Sequence[int]]) -> "Luck":
        """Return dice that give those draws first, and then fresh ones."""
        return Luck(self._source, earlier)

    def _draw(self, bits: int, fresh: Callable[[], int]) -> int:
        kept = next(self._earlier.get(str(bits), iter(())), None)
        value = fresh() if kept is None else kept % (1 << bits)
        self.drawn.setdefault(str(bits), []).append(value)
        return value

    def getrandbits(self, k: int, /) -> int:
        return self._draw(k, partial(self._source.getrandbits, k))

    def random(self) -> float:
        whole = 1 << _FRACTION
        return self._draw(_FRACTION, lambda: int(self._source.random() * whole)) / whole
