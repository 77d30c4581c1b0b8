"""What players may know, field by field. A field on neither list reaches none of them.

A battlefield classifies its own state, in its own folder.
"""

from fallen_tui.model.campaign import Campaign, Deed, Endgame
from fallen_tui.model.character import (
    Card,
    Character,
    Declaration,
    DowntimeMade,
    JournalEntry,
    Looks,
    LoyaltyChange,
    OwedLoyalty,
    Private,
    Traits,
)
from fallen_tui.model.clock import Clock
from fallen_tui.model.conditions import Hit, Modifier, Tag
from fallen_tui.model.encounter import Encounter, LooseBlast, Marker, Spotlight
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.front import Front, Role, Stake, Threat
from fallen_tui.model.game import Game
from fallen_tui.model.mission import Mission, MissionPlaybook, Review
from fallen_tui.model.npc import Npc
from fallen_tui.model.prompt import Prompt, RolledDice, Situation
from fallen_tui.model.session import Memory, Session
from fallen_tui.model.track import Lasting, Mark, Track
from fallen_tui.seats import known_content
from fallen_tui.seats.allow_list import allow, for_players

__all__ = ["for_players", "known_content"]

# The table.
allow(Game, "characters encounters missions fronts npcs sessions campaign", withheld="homebrew")
allow(
    Campaign,
    "encounter rules mission session rating commander gm_clock stack stack_rerolls owed clocks "
    "deeds downtime_limit endgame",
    withheld="preparing notes",
)
allow(Clock, "id name filled segments objective hidden steps")
allow(Deed, "id tally amount why who mission session")
allow(Endgame, "date announced_by future")

# The campaign. Which parts have been revealed is decided in revealed.py.
allow(
    MissionPlaybook,
    "id name origin briefing quota pay issued moves objectives",
    withheld="summary notes encounters tables front cast",
)
allow(Mission, "number review", withheld="playbook")
allow(Review, "result date miasma pay rating xp remarks promoted")
allow(
    Front,
    "id name origin hidden drive drive_hidden threats stakes cast clocks",
    withheld="notes",
)
allow(Threat, "id name impulse hidden")
allow(Stake, "id question answer hidden")
allow(Role, "id hidden")
allow(Npc, "id name origin kind hidden about met rating", withheld="secret stats")
allow(Session, "id number title date closed left_open memories")
allow(Memory, "id kind text date mission hidden")

# A sheet. Whose `private` a seat gets is decided in secrecy.py.
allow(
    Character,
    "id name nickname playbook rank xp rift ammo resources salvage credits tokens trust emotion "
    "emotion_level moves advances mutations tags notes traits track looks hold modifiers gear "
    "hx hx_reasons hx_placed cards prompts cast last_hit used_in homebrew private awards profiled "
    "loyalty_owed downtime questions_due journal declared epilogue teammates",
)
allow(Traits, "alert calm mind body resolve presence")
allow(Looks, "dress face eyes first_impression demeanour")
allow(Card, "id text kind author played")
allow(Private, "loyalty history secrets confided_to journal")
allow(JournalEntry, "id text date session mission")
allow(OwedLoyalty, "id change why claimed")
allow(DowntimeMade, "mission moves")
allow(Declaration, "score history")
allow(LoyaltyChange, "date place change why mission")
allow(Tag, "name stage busy_over extra_over due")
allow(Modifier, "id kind value source on until")
allow(Hit, "encounter foe weapon moves")
allow(Track, "marks overflow downtime_box one_use_stress")
allow(Mark, "injury row wound")
allow(Lasting, "kind")
allow(Prompt, "id text choices picks situation from_roll")
allow(Situation, "move foe ally weapon fire doubles shifted_from")
allow(RolledDice, "trait dice worst added situation")

# A fight. Which foes a seat gets is decided there too.
allow(
    Encounter,
    "id name field ended round positions foes markers spotlight blasts sections",
    withheld="notes copies set_aside",
)
allow(Marker, "id name kind owner item linked npc")
allow(Spotlight, "moves last")
allow(LooseBlast, "size harm stress tags struck")
allow(
    Creature,
    "id name origin nature group boxes armour size attack shift tags vulnerable",
    withheld="miasma notes specials",
)
allow(
    Foe,
    "source number damage eyes_lost advantage escape harvested side hidden met masked_as",
    withheld="waiting alias",
)
