"""What players may know of the game's reference material, field by field."""

from fallen_tui.model.content import Content, KitChoice, Playbook, Stage, TagRule
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.mission import CommanderMove, ReviewResult
from fallen_tui.model.move import Choice, Move, Needs, Outcome
from fallen_tui.model.session import Question
from fallen_tui.seats.allow_list import allow

# What is withheld holds the GM's notes, and perhaps a hidden foe or a person's secret.
allow(
    Content,
    "playbooks moves tags items grids results commander_moves questions lists",
    withheld="creatures encounters missions fronts npcs tables",
)
allow(
    Playbook,
    "id name origin role text fixed_traits hx_points free_moves kit kit_choices ammo resources",
)
allow(KitChoice, "label options")
allow(
    TagRule,
    "id name origin kind aliases text until penalty busy stops extra twice stages clears "
    "doubles doubles_on used used_on certain inflicts within needs eases hinders from_hiding "
    "from_book",
)
allow(Stage, "text penalty choices")
allow(
    Choice,
    "text needs deal pierce pierce_as advantage foe_tags break_group eyes catch let_go study "
    "heal care repair give cure block_tags suffer harm stress shrug disability fatal hold "
    "forward ongoing on tags shed weapon_tags unjam ammo resources salvage drugs rift xp resist "
    "credits loyalty draw roll gm_move hope despair miasma rating device lure expend resize "
    "spare shape deed box one_use",
)
allow(
    Move,
    "id name origin playbook summary text trait target attack blast hx comms beside trusted "
    "needs success partial miss spend spend_needs boosts bonus extra_hold remote melee_harm "
    "stars_ignored use downtime mutation from_book hinders",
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
allow(Item, "id name source origin harm stress armour tags uses use price rating stowed notes")
allow(ReviewResult, "id name origin text share rating xp promotions bounty merit")
allow(
    CommanderMove,
    "id name origin text team rating ranks award strips_awards profile findings effect",
)
allow(Question, "id text origin when xp hx")
