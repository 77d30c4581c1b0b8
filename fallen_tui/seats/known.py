"""What players may know, field by field. A field on neither list reaches none of them.

A battlefield classifies its own state, in its own folder.
"""

from fallen_tui.model.campaign import Campaign, Clock, Deed
from fallen_tui.model.character import Card, Character, Looks, LoyaltyChange, Private, Traits
from fallen_tui.model.conditions import Hit, Modifier, Tag
from fallen_tui.model.content import Content, KitChoice, Playbook, Stage, TagRule
from fallen_tui.model.encounter import Encounter, LooseBlast, Marker, Spotlight
from fallen_tui.model.foe import Creature, Foe
from fallen_tui.model.game import Game
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.move import Choice, Move, Outcome
from fallen_tui.model.needs import Needs
from fallen_tui.model.prompt import Cast, Prompt, Situation
from fallen_tui.model.track import Lasting, Mark, Track
from fallen_tui.seats.allow_list import allow, for_players

__all__ = ["for_players"]

# The table.
allow(Game, "characters encounters campaign", withheld="homebrew")
allow(
    Campaign,
    "encounter rules mission gm_clock stack stack_rerolls owed clocks deeds",
    withheld="preparing notes",
)
allow(Clock, "id name filled segments objective hidden")
allow(Deed, "id tally amount why who mission")

# A sheet. Whose `private` a seat gets is decided in secrecy.py.
allow(
    Character,
    "id name nickname playbook rank xp rift ammo resources salvage credits tokens trust emotion "
    "emotion_level moves advances mutations tags notes traits track looks hold modifiers gear "
    "hx hx_reasons cards prompts cast last_hit used_in homebrew private",
)
allow(Traits, "alert calm mind body resolve presence")
allow(Looks, "dress face eyes first_impression demeanour")
allow(Card, "id text kind author played")
allow(Private, "loyalty history secrets confided_to")
allow(LoyaltyChange, "date place change why mission")
allow(Tag, "name stage busy_over extra_over due")
allow(Modifier, "id kind value source on until")
allow(Hit, "encounter foe weapon moves")
allow(Track, "marks overflow downtime_box one_use_stress")
allow(Mark, "injury row wound")
allow(Lasting, "kind")
allow(Item, "id name source origin harm stress armour tags uses use stowed notes")
allow(Prompt, "id text choices picks situation from_roll")
allow(Situation, "move foe ally weapon fire doubles shifted_from")
allow(Cast, "trait dice worst added situation")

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
    withheld="notes specials",
)
allow(
    Foe,
    "source number damage eyes_lost advantage escape side hidden met masked_as",
    withheld="waiting alias",
)

# The rules. The bestiary and ready encounters hold the GM's notes, and perhaps a hidden foe.
allow(Content, "playbooks moves tags items grids lists", withheld="creatures encounters")
allow(
    Playbook,
    "id name origin role text fixed_traits hx_points free_moves kit kit_choices ammo resources",
)
allow(KitChoice, "label options")
allow(
    TagRule,
    "id name origin kind aliases text until penalty busy stops extra twice stages clears "
    "doubles doubles_on used used_on certain inflicts within needs eases from_hiding",
)
allow(Stage, "text penalty choices")
allow(
    Choice,
    "text needs deal pierce pierce_as advantage foe_tags break_group eyes catch let_go study "
    "heal care repair give cure block_tags suffer harm stress shrug disability fatal hold "
    "forward ongoing on tags shed weapon_tags unjam ammo resources salvage drugs rift xp resist "
    "roll gm_move device lure expend resize spare shape",
)
allow(
    Move,
    "id name origin playbook summary text trait target attack blast hx comms beside trusted "
    "needs success partial miss spend spend_needs boosts bonus extra_hold remote melee_harm "
    "stars_ignored use",
)
allow(Outcome, "choices picks")
allow(
    Needs,
    "tags not_tags playbook weapon gear after foe not_foe within melee sight answers teammate "
    "ally once",
)
allow(Grid, "id name origin note start backdrop blocks links blasts")
allow(Block, "id name distance column row width height target sight solid note")
allow(Link, "start end stars shaft")
