"""The smallest fight on a grid, for tests whose sums should be plain."""


def ambush(box):
    """Ash and Bo, without armour, against two Things."""
    box.sheet("Ash")
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Thing w=9 count=2 tags=swallow", "move bo hand")
    return box
