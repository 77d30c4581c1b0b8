"""The lists that a mission keeps, and what each may hold."""

from attrs import frozen

from fallen_tui.campaign.subjects import any_npc, random_tables
from fallen_tui.engine.arguments import Candidate, Options
from fallen_tui.model.game import Scene
from fallen_tui.model.mission import Mission
from fallen_tui.play.content_lists import all_encounters, catalogue, mission_moves


@frozen
class MissionList:
    field: str
    word: str  # what a command calls one of its things
    noun: str
    among: Options
    chapter: str  # in which each has its own page

    def keys(self, mission: Mission) -> list[str]:
        keys: list[str] = getattr(mission, self.field)
        return keys

    def held(self, scene: Scene, mission: Mission) -> list[Candidate]:
        """One that is missing from the table has no value."""
        known = {pick.id: pick for pick in self.among(scene, {})}
        return [
            known.get(key) or Candidate(key, key.replace("-", " ").capitalize(), None)
            for key in self.keys(mission)
        ]


ENCOUNTER_LIST = MissionList("encounters", "encounter", "encounter", all_encounters, "encounters")
CAST = MissionList("cast", "person", "person", any_npc, "people")
GEAR = MissionList("issued", "item", "item", catalogue, "items")
MOVES = MissionList("moves", "move", "Move", mission_moves, "moves")
TABLES = MissionList("tables", "table", "random table", random_tables, "tables")
MISSION_LISTS = (ENCOUNTER_LIST, CAST, GEAR, MOVES, TABLES)
