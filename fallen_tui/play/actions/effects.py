"""Carrying out the effects of an outcome or a choice."""

from attrs import define, evolve

from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.conditions import Modifier
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import Situation, roll_request
from fallen_tui.model.terms import Care
from fallen_tui.model.text import listed, sentence, slug
from fallen_tui.model.track import Lasting
from fallen_tui.play.actions.arrivals import break_group
from fallen_tui.play.actions.campaign import follow_through
from fallen_tui.play.actions.damage import hurt
from fallen_tui.play.actions.devices import expend_device, lay_device, lure_device
from fallen_tui.play.actions.escapes import catch, flee, let_go, put_out_eyes
from fallen_tui.play.actions.expiry import note_hit
from fallen_tui.play.actions.healing import (
    lift_mark,
    mend,
    set_downtime_box,
    set_one_use_boxes,
    treat,
    unjam,
)
from fallen_tui.play.actions.modifiers import (
    adjust,
    change_advantage,
    change_drugs,
    change_hold,
    take_modifier,
)
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.actions.strikes import resist_shift, shape, strike
from fallen_tui.play.actions.tags import gain_tag, lose_tag
from fallen_tui.play.actions.trades import mark_lasting
from fallen_tui.play.context import Play
from fallen_tui.rules import aim, healing, marking, needs, tags, track
from fallen_tui.rules.aim import foes_for, standing_foes, weapons_for
from fallen_tui.rules.attempt import known_moves
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import Blow, blow_of, foe_blow, foe_weaknesses
from fallen_tui.rules.roster import present


@define
class Effects:
    play: Play
    who: Character
    situation: Situation
    wound: int = 0  # which of the ally's to heal; by default the most urgent
    other: Foe | None = None  # which foe is let go; by default the nearest to getting away

    @property
    def move(self) -> Move | None:
        return self.play.content.moves.get(self.situation.move)

    @property
    def foe(self) -> Foe | None:
        """Return the foe that was named, or else the only one that the Move could be for."""
        encounter, foes = self.play.encounter, foes_for(self.play, self.move)
        named = encounter.foes.get(self.situation.foe) if encounter else None
        if named and (self.play.seat == GM or not self.play.is_unseen(named)):
            return named
        return foes[0] if len(foes) == 1 else None

    @property
    def ally(self) -> Character:
        return self.play.game.characters.get(self.situation.ally, self.who)

    @property
    def weapon(self) -> Item | None:
        named = self.who.gear.get(self.situation.weapon)
        return named or next(iter(weapons_for(self.play, self.who, self.move, self.foe)), None)

    def involved(self) -> needs.Involved:
        return needs.Involved(who=self.who, foe=self.foe, ally=self.ally, weapon=self.weapon)

    def apply(self, choice: Choice) -> None:
        if choice.needs or choice.tags:
            self.play.warn(*needs.of_choice(self.play, self.move, choice, self.involved()))
        self._on_device(choice)
        if choice.needs_foe:
            self._on_foe(choice)
        self._on_ally(choice)
        self._on_track(choice)
        self._on_self(choice)
        self._on_supplies(choice)
        follow_through(self.play, self.who, self.move, choice)
        if choice.resist:
            self._resist(choice.resist)
        if choice.gm_move:
            self.play.owe_gm(self.who, f"from {self.who.name}'s choice")
            self.play.say("The GM gets a Move.")
        if choice.roll:
            name = self.play.content.move_name(choice.roll)
            prompt = roll_request(choice.roll, name, sentence(f"Roll {name}"))
            self.play.ask(self.who, evolve(prompt, situation=evolve(self.situation)))

    def _on_device(self, choice: Choice) -> None:
        play, who = self.play, self.who
        if choice.device or choice.shapes or choice.lure or choice.expend or choice.resist:
            play.need_the_fight()
        if choice.device:
            lay_device(play, who, choice.device)
        if choice.shapes:
            shape(play, who, choice, self.situation)
        if choice.lure:
            lure_device(play, who, choice.lure)
        if choice.expend:
            expend_device(play, who, self.foe)

    def _resist(self, blocks: int) -> None:
        """Hold or a Move without a roll may answer a Shift that is still waiting."""
        start = self.situation.shifted_from
        for prompt in list(self.who.prompts.values()):
            if prompt.situation.shifted_from and not start:
                start = self.who.prompts.pop(prompt.id).situation.shifted_from
        resist_shift(self.play, self.who, start, blocks)

    def _on_foe(self, choice: Choice) -> None:
        self.play.need_the_fight()
        play, foe = self.play, self.foe
        if foe is None and (foes := standing_foes(play)):
            raise Refusal(f"Name the foe, with {listed((f'at={f.id}' for f in foes[:8]), 'or')}.")
        if foe is None:
            play.warn("No foe is in sight, so apply that part by hand.")
            return
        if choice.deal is not None:
            strike(play, self.who, foe, self.weapon, self.situation, choice.deal)
            note_hit(play, self.who, foe, self.weapon)
        if choice.pierce:
            hurt(play, foe, blow_of(choice.pierce_as, choice.pierce, raw=True))
        if choice.eyes:
            put_out_eyes(play, foe, choice.eyes)
        self._on_escape(choice, foe)
        if choice.study:
            weak = listed(name or "anything" for name in foe_weaknesses(foe))
            play.say(f"{foe.name} is Vulnerable to {weak or 'nothing in particular'}.", about=foe)
        if choice.advantage:
            change_advantage(play, foe, choice.advantage)
        for name in choice.foe_tags:
            gain_tag(play, foe, name)
        if choice.suffer is not None:
            if aim.foe_hindrances(play, foe, self.who):
                play.warn(f"{foe.name}'s attack does not reach {self.who.name} from there.")
            hurt(play, self.who, foe_blow(foe).plus(choice.suffer, "by choice"))
        if choice.break_group:
            break_group(play, foe)

    def _on_escape(self, choice: Choice, foe: Foe) -> None:
        if choice.catch > 0:
            if not foe.escape:
                self.play.warn(f"{foe.name} was not fleeing.")
            catch(self.play, foe, choice.catch)
        elif choice.catch:
            flee(self.play, foe, -choice.catch)
        if choice.let_go:
            let_go(self.play, foe, self.other)

    def _on_ally(self, choice: Choice) -> None:
        play, ally = self.play, self.ally
        if choice.heal:
            self._heal(choice.heal, choice.care)
        if choice.repair and not mend(play, ally, choice.repair):
            play.warn(f"{ally.name} has nothing to repair.")
        if choice.give:
            take_modifier(play, ally, Modifier(value=choice.give, source=self.situation.move))
        self._end_tags(ally, choice.cure)
        if choice.block_tags:
            play.unread.need("characters")
            play.need_the_fight()
        board = battlefield(play)
        for one in present(play.game) if choice.block_tags else ():
            placed = board.present(one.id) and board.present(ally.id)
            if one is ally or (placed and board.beside(one.id, ally.id)):
                for name in choice.block_tags:
                    gain_tag(play, one, name)

    def _end_tags(self, who: Character, names: list[str]) -> None:
        ended = [name for name in names if lose_tag(self.play, who, name)]
        if names and not ended:
            labels = listed((tags.label(name, self.play.content) for name in names), "or")
            self.play.warn(f"{who.name} did not have {labels}.")

    def _heal(self, amount: int, care: Care) -> None:
        play, ally = self.play, self.ally
        care = healing.care_by(self.who, care)
        wounds = track.wounds(ally.track)
        if self.wound > len(wounds):
            raise Refusal(f"{ally.name} has no wound number {self.wound}.")
        wound = wounds[self.wound - 1] if self.wound else healing.most_urgent(ally.track, care)
        lasting = [box for box, mark in ally.track.lasting().items() if healing.lifts(care, mark)]
        if wound:
            treat(play, ally, wound, min(amount, wound.size), care)
        elif lasting:
            lift_mark(play, ally, lasting[-1], by=care)
        else:
            play.warn(f"{ally.name} has no wound to heal.")

    def _on_track(self, choice: Choice) -> None:
        play, who = self.play, self.who
        if choice.harm or choice.stress:
            hurt(play, who, Blow(harm=choice.harm, stress=choice.stress, raw=True))
        if choice.disability:
            mark_lasting(play, who, Lasting(choice.disability), [])
        if choice.box:
            set_downtime_box(play, who, choice.box)
        if choice.one_use:
            set_one_use_boxes(play, who, max(who.track.one_use_stress, choice.one_use))
        before = standing(who)
        if saved := sum(marking.rub_out_harm(who.track) for _ in range(choice.shrug)):
            play.say(f"{who.name} rubs out {saved} Harm.")
        elif choice.shrug:
            play.warn(f"{who.name} has no Harm to rub out. Take the blow first.")
        if choice.fatal:
            marking.kill(who)
        report(play, who, before)

    def _on_self(self, choice: Choice) -> None:
        play, who, source = self.play, self.who, self.situation.move
        if choice.hold:
            extra = sum(m.extra_hold for m in known_moves(play, who) if source in m.boosts)
            change_hold(play, who, source or "hold", choice.hold + extra)
            play.say(f"{who.name} has {who.hold.get(source or 'hold', 0)} Hold.")
        if choice.forward:
            take_modifier(play, who, Modifier(value=choice.forward, source=source, on=choice.on))
        if choice.ongoing:
            lasting = Modifier(kind="ongoing", value=choice.ongoing, source=source, on=choice.on)
            take_modifier(play, who, lasting)
        self._end_tags(who, choice.shed)
        for name in choice.tags:
            if slug(name) == "unstable" and who.augmented:
                play.say(f"{who.name} is Augmented, and stays steady.")
            else:
                gain_tag(play, who, name)

    def _on_supplies(self, choice: Choice) -> None:
        play, who, weapon = self.play, self.who, self.weapon
        if choice.weapon_tags and weapon is None:
            play.warn(f"{who.name} has no weapon for that to fall on.")
        for name in choice.weapon_tags:
            if weapon and not weapon.has(slug(name)):
                weapon.tags.append(name)
                play.say(f"{weapon.name} is {tags.label(name, play.content)}.")
        if choice.unjam and not unjam(play, who):
            play.warn(f"{who.name} has nothing that is Jammed.")
        if choice.drugs:
            change_drugs(play, who, choice.drugs)
        move = self.move
        if choice.ammo < 0 and (self.situation.weapon or (move and move.target == "foe")):
            # Ammo fired off is a fresh magazine going in; with none, the gun stays empty.
            gain_tag(play, who, "busy" if who.ammo >= -choice.ammo else "reload")
        for counter in COUNTERS:
            if change := getattr(choice, counter, 0):
                adjust(play, who, counter, change)
