"""Built-in content that the first release did not have.

Scripts shorten names, as in `roll ash read`. What a short form picked then, it must pick now, so
these are reached only by one that picks nothing older.
"""

from fallen_tui.model.content import TagRule
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Creature
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move

_LATER = {
    Creature: "city-gendarmes city-marksman debt-collectors directors-guard pacifier profiler "
    "rival-captain rival-cleaners watch-drone",
    Encounter: "below-stairs high-water lamp-street request-stop siding-twelve station-one "
    "station-three station-two the-back-stairs the-city-gate the-collection "
    "the-cordon the-dusk-tide the-engine-hall the-glasshouse the-last-dance "
    "the-level-crossing the-long-lawn the-mast the-schoolroom the-terminus "
    "the-weighbridge the-welcome",
    Item: "claim-flare dress-cane dress-cape fire-bottles live-wire recall-beacon "
    "rift-candles trolley-hook wax-earplugs",
    Move: "agitate built-to-last bulwark butchery call-in-a-kindness clairvoyance "
    "crackdown crowd-pleaser daydreamer drill fake-the-feed falsify-the-report "
    "family-likeness fawn-on-the-rich gills give-a-dose glass-scales gloom "
    "go-deeper go-to-ground guest-eye ichor jump-aboard knock-on-the-door "
    "lantern-bones listen-to-the-dark make-small-talk mind-the-guest name-names "
    "night-vigil odd-knuckles open-a-kitchen open-channel other-heart own-gravity "
    "peddle petition play-to-the-gallery quick-shadow read-the-timetable refuse "
    "regrow shore-up stand-watch steal-a-march strip-the-wreck unblinking unmake "
    "unmapped unwind whoever-is-hurt wring-dry",
    TagRule: "deep-set experimental far hooded near powered short",
}
_IDS = {(kind, key) for kind, keys in _LATER.items() for key in keys.split()}


def came_later(entry: object, key: str) -> bool:
    return (type(entry), key) in _IDS
