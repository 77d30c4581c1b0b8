"""What later actions would have done in passing, had an earlier one gone otherwise."""

from collections.abc import Collection

from attrs import Factory, define

from fallen_tui.merging.rebase import Rebase, Step, put, track_of, value_at
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import GM, Game, Scene
from fallen_tui.model.journal import Record
from fallen_tui.model.session import Memory, Session
from fallen_tui.play.actions.memories import of_a_fall, of_a_fight
from fallen_tui.rules import passing, tags, track
from fallen_tui.storage import file_kinds
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.storage.file_kinds import CAMPAIGN
from fallen_tui.table.past import Past

_FOLLOW_FROM_WOUNDS = ("died", "dying", "wounded", "fought")


@define
class FollowUps:
    """Conditions wear off, and the recap tells of wounds and fights as they now went."""

    past: Past
    content: Content
    names: Collection[str]  # the files that are played again
    sheets: Collection[str]  # those that the mended action has reached
    footing: dict[str, object] = Factory(dict)  # by record: all that its roll depended on

    def __call__(self, rebase: Rebase, step: Step, found: Plain) -> None:
        if (record := step.record) is None:
            return
        made = {(one.document, *one.path): one for one in step.changes}
        hurt = [name for name in self.sheets if (name, "track") in made and name in rebase.files]
        left = made[CAMPAIGN, "encounter"].before if (CAMPAIGN, "encounter") in made else ""
        if record.roll and record.roll.band:
            self._after_roll(rebase, record)
        elif named := [key for key in record.about if f"{key}.toml" in self.sheets]:
            # What was done for the dead, such as handing on their gear, leaned on the death.
            tracks = (track_of(found.get(f"{key}.toml")) for key in named)
            self.footing[record.id] = [track.state(one) == "dead" for one in tracks]
        if not (hurt or left):
            return
        game = self.past.game(rebase.files, self.names)
        memories = []
        for name in hurt:
            was = track.state(track_of(found.get(name)))
            memories += of_a_fall(game, game.characters[file_kinds.key_of(name)], was)
        about = {f"characters/{file_kinds.key_of(name)}" for name in hurt}
        if (fight := game.encounters.get(left)) and fight.ended:
            came_with = {p[2]: c.before for p, c in made.items() if p[1:2] == ("wounded",)}
            fight.wounded = {key: marks for key, marks in came_with.items() if marks}
            memories += of_a_fight(Scene(seat=GM, game=game, content=self.content), fight)
            about |= {f"encounters/{left}", *(f"characters/{key}" for key in game.characters)}
        self._retell(rebase, step, game, memories, about)
        if left:
            self._after_fight(rebase, game)

    def _after_roll(self, rebase: Rebase, record: Record) -> None:
        assert record.roll
        for name in (name for name in self.sheets if name in rebase.files):
            who = from_plain(rebase.files[name], Character)
            if name == f"{record.roll.who}.toml":
                borne = [tag.name for tag in who.tags]
                self.footing[record.id] = track.penalty(who.track), who.traits, borne, who.modifiers
            else:
                tags.after_other_move(who, self.content)
                rebase.files[name]["tags"] = to_plain(who)["tags"]

    def _after_fight(self, rebase: Rebase, game: Game) -> None:
        """What lasts only for a fight ends with it, unless another was taken up in its place."""
        if game.campaign.encounter:
            return
        team = {name: game.characters.get(file_kinds.key_of(name)) for name in self.sheets}
        passing.take_all(game.campaign, filter(None, team.values()), self.content)
        rebase.files |= {name: to_plain(who) for name, who in team.items() if who}
        rebase.files[CAMPAIGN]["owed"] = {}

    def _retell(
        self, rebase: Rebase, step: Step, game: Game, memories: list[Memory], about: set[str]
    ) -> None:
        """Put these in the place of what the step itself had the recap say."""
        number = game.campaign.session
        session = next((one for one in game.sessions.values() if one.number == number), None)
        name = f"sessions/{session.id if session else f'session-{number}'}.toml"
        if name not in self.names or not (memories or session):
            return
        begun = Session(number=number, date=step.record.at[:10] if step.record else "")
        kept = rebase.files.setdefault(name, to_plain(begun))["memories"]
        own = [one for one in step.changes if one.document == name and one.before is None]
        added = [key for one in own for key in one.path[1:2] or value_at(one.after, ("memories",))]
        told = [key for key in added if kept.get(key, {}).get("event") in _FOLLOW_FROM_WOUNDS]
        told = [key for key in told if kept[key]["about"] in about]
        for key in told:
            same = (kept[key]["event"], kept[key]["about"])
            memory = next((one for one in memories if (one.event, one.about) == same), None)
            put(kept, key, memory and to_plain(memory))
            memories = [one for one in memories if one is not memory]
        for memory in memories:
            put(kept, rebase.fresh_key((name, "memories", "1")), to_plain(memory))
