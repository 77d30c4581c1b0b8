"""Rated zones: Terrain, Resources, Threat and Borders, and the time that travel takes."""

from fallen_tui.battlefields.shared.rules.chart import (
    THREAT_PROMPT,
    ChartField,
    border_of,
    rating,
    terrain_of,
)
from fallen_tui.battlefields.shared.state import Scale, Zone, ZoneLink
from fallen_tui.battlefields.zones.state import Exposure, Journey, Traveller
from fallen_tui.model.game import GM
from fallen_tui.model.gear import Item
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import counted, listed
from fallen_tui.rules.battlefield import OFF_THE_BOARD, Event, Range

TIME_STEPS = {Scale.PERSONAL: "round", Scale.LOCATION: "scene", Scale.CAMPAIGN: "hour"}
AREAS = {
    Scale.PERSONAL: "a room",
    Scale.LOCATION: "a town or a complex",
    Scale.CAMPAIGN: "a city or a stretch of country",
}
MOST_EXPOSURES = 99


def threat_of(zone: Zone) -> str:
    return rating("Threat", zone.threat, zone.threat_is)


def crossing_time(zone: Zone, margin: int = 0) -> int:
    return max(1, zone.terrain - max(0, margin))


def travel_time(zone: Zone, link: ZoneLink) -> int:
    return crossing_time(zone) + link.border


class RatedField(ChartField):
    @property
    def journey(self) -> Journey:
        return self.encounter.section(Journey) or Journey()

    def lay_out(self) -> None:
        super().lay_out()
        self.encounter.keep(self.journey)

    def traveller(self, token: str) -> Traveller:
        self.lay_out()
        return self.journey.travellers.setdefault(token, Traveller())

    def duration(self, steps: int) -> str:
        return counted(steps, TIME_STEPS[self.chart.scale])

    def has_ratings(self) -> bool:
        return True

    def size_objections(self, terrain: int) -> list[str]:
        if self.chart.scale is Scale.PERSONAL and terrain > 1:
            return ["A room is rarely over Terrain 1. Split the zone, or change the map's Scale."]
        return []

    def quickest(self, start: str, end: str) -> list[str]:
        def cost(zone: str, link: ZoneLink) -> tuple[int, int]:
            time = travel_time(self.chart.zones[zone], link)
            return time, time * self.chart.zones[zone].threat

        return self.way(start, end, cost)

    def range(self, token: str, other: str, weapon: Item | None = None) -> Range:
        start, end = self.position(token), self.position(other)
        if start is None or end is None:
            return OFF_THE_BOARD
        way = self.quickest(start, end)
        if not way:
            return Range(text="no links lead from one to the other")
        time = sum(travel_time(*leg) for leg in self.legs(way))
        far = f"{counted(len(way) - 1, 'zone')} away, {self.duration(time)} at the quickest"
        facts = {"zones": len(way) - 1, "time": time}
        return Range(text=far if time else "the same zone", facts=facts)

    def objections(self, token: str, place: str, *, crossing: bool = False) -> list[str]:
        """A plain move skips Borders and time. `crossing` is for one that was rolled for."""
        found, here = super().objections(token, place), self.position(token)
        if crossing or not here or token in self.encounter.markers:
            return found
        legs = self.legs(self.way(here, place, lambda _, link: (1, link.border)))
        if borders := [border_of(ln) for _, ln in legs if ln.border]:
            advice = "In the battlefield's controls, Cross rolls for it and Route takes the time."
            return [*found, f"That skips {listed(borders)}. {advice}"]
        if legs and self.scene.seat != GM and self.chart.scale is not Scale.PERSONAL:
            return [*found, "That lets no time pass. Route, in the battlefield's controls, does."]
        return found

    def move(self, token: str, place: str) -> list[Event]:
        zone, news = self.zone_of(token), super().move(token, place)
        walks = zone is not None and zone.id != place and token not in self.encounter.markers
        if zone and walks and zone.terrain and self.chart.scale is Scale.PERSONAL:
            terrain = terrain_of(zone)
            cost = f"In a fight, crossing {terrain} may cost an action."
            news.append(Event(cost, (token,)))
        return news

    def place(self, token: str, place: str | None = None) -> None:
        """Whoever is put somewhere by hand is there from now, and not from when they last moved."""
        before = self.position(token)
        super().place(token, place)
        keeps_time = self.spare(token) or token in self.journey.travellers
        if self.position(token) != before and keeps_time:
            record = self.traveller(token)
            record.reached, record.margin = self.journey.time, 0

    def remove(self, token: str) -> None:
        super().remove(token)
        self.journey.travellers.pop(token, None)

    # Each token has got to a step of its own, and the journey to the latest of them.
    # The steps between are reckoned as spent where the token stands, until it travels.

    def reached(self, token: str) -> int:
        record = self.journey.travellers.get(token, Traveller())
        if record.reached is not None:
            return record.reached
        return self.journey.time if record.travelled else self.journey.leg

    def spare(self, token: str) -> int:
        """Return the steps that others have used, and this token has not."""
        return max(0, self.journey.time - self.reached(token))

    def end_round(self) -> list[Event]:
        return self.wait(1) if self.chart.scale is Scale.PERSONAL else []

    def wait(self, steps: int) -> list[Event]:
        """Everyone catches up, and then the steps pass for all."""
        self.lay_out()
        exposed = self._pass_until(self.journey.time + steps)
        self.journey.leg = self.journey.time
        for record in self.journey.travellers.values():
            record.reached = None
        return self._threats(exposed)

    def travel(self, tokens: list[str], stages: list[tuple[str, int]]) -> list[Event]:
        """Each stage is the zone reached and the steps that it takes.

        They set out from their own step, so it makes no odds who gave their order first.
        """
        arrival, exposed = max(map(self.reached, tokens)), []
        for place, steps in stages:
            arrival += steps
            exposed += self._pass_until(arrival)
            arrival = max(arrival, *(self.traveller(token).defended for token in tokens))
            for token in tokens:
                self.place(token, place)
                self.arrive(token, arrival)
        return self._threats(list(dict.fromkeys([*tokens, *exposed])))

    def arrive(self, token: str, step: int) -> list[Event]:
        """Record that the token has been in its zone since that step, or its last roll."""
        record = self.traveller(token)
        record.reached = step = max(step, record.defended)
        record.exposures = [one for one in record.exposures if one.step <= step]
        return self._threats([token] if self._expose(token, step) else [])

    def search(self, token: str) -> bool:
        """Return False if the token has searched in this step, and has no later one to spare."""
        record, step = self.traveller(token), self.reached(token)
        again = record.searched is not None and record.searched >= step
        if again and not self.spare(token):
            return False
        record.searched = record.reached = step + 1 if again else step
        return True

    def _pass_until(self, time: int) -> list[str]:
        """Return the tokens that spend that time under a Threat."""
        for token, record in self.journey.travellers.items():
            if record.travelled:
                record.reached, record.travelled = self.reached(token), False
        before, self.journey.time = self.journey.time, max(time, self.journey.time)
        return [token for token in self.fighters() if self._expose(token, before)]

    def _expose(self, token: str, since: int) -> bool:
        zone, steps = self.zone_of(token), range(since + 1, self.journey.time + 1)
        if zone is None or not zone.threat or not steps or not self.standing(token):
            return False
        record = self.traveller(token)
        record.exposures += [Exposure(zone=zone.id, step=step) for step in steps[:MOST_EXPOSURES]]
        del record.exposures[MOST_EXPOSURES:]
        return True

    def owed(self, token: str) -> list[Zone]:
        """Return the zone of each Threat that the token has yet to roll for, oldest first."""
        record = self.journey.travellers.get(token, Traveller())
        return [self.chart.zones[one.zone] for one in record.exposures if self._stands(one)]

    def defend(self, token: str) -> None:
        """Strike off the oldest Threat owed."""
        self.drop_lapsed()
        record = self.traveller(token)
        record.defended = record.exposures.pop(0).step

    def _proviso(self, token: str) -> str:
        """Rolls for the steps that they have to spare are owed only if they stay."""
        record, reached = self.journey.travellers[token], self.reached(token)
        later = sum(one.step > reached for one in record.exposures if self._stands(one))
        name = self.scene.name_of(token)
        return (
            f" {name} can still spend {self.duration(later)} of that travelling." if later else ""
        )

    def _stands(self, exposure: Exposure) -> bool:
        zone = self.chart.zones.get(exposure.zone)
        return bool(zone and zone.threat)

    def drop_lapsed(self) -> None:
        """Nothing is owed to a zone that has lost its Threat, or left the map."""
        for record in self.journey.travellers.values():
            record.exposures = list(filter(self._stands, record.exposures))

    def threat_prompt(self, token: str) -> Prompt | None:
        owed = self.owed(token)
        if not owed:
            return None
        threats = ", ".join(dict.fromkeys(f"{threat_of(zone)} in {zone.name}" for zone in owed))
        text = f"{counted(len(owed), 'roll')} to defend against {threats}."
        advice = "Use Defend, in the battlefield's controls."
        return Prompt(id=THREAT_PROMPT, text=f"{text}{self._proviso(token)} {advice}")

    def _threats(self, exposed: list[str]) -> list[Event]:
        news = []
        for token in exposed:
            if owed := self.owed(token):
                rolls = counted(len(owed), "roll")
                threats = listed(dict.fromkeys(map(threat_of, owed)))
                text = f"{self.scene.name_of(token)} faces {threats}: {rolls} owed."
                news.append(Event(text + self._proviso(token), (token,), self.threat_prompt(token)))
        return news
