"""Carrying out the effects of an outcome or a choice."""

from attrs import define, evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Blast, Care
from fallen_tui.model.text import listed, slug
from fallen_tui.rules import healing, tags
from fallen_tui.rules.attempt import known_moves, standing_foes, weapons_for
from fallen_tui.rules.damage import Blow, foe_blow, weapon_blow
from fallen_tui.verbs.devices import lure_device
from fallen_tui.verbs.foes import break_group, catch, put_out_eyes
from fallen_tui.verbs.healing import mend, treat
from fallen_tui.verbs.modifiers import advantage, change_hold, give
from fallen_tui.verbs.movement import resist_shift
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.sheet import adjust
from fallen_tui.verbs.tags import gain_tag, lose_tag
from fallen_tui.verbs.wounds import hurt


@define
class Effects:
    play: Play
    who: Character
    situation: Situation

    @property
    def foe(self) -> Foe | None:
        """The foe that was named, or else the only one there is."""
        encounter, standing = self.play.encounter, standing_foes(self.play)
        named = encounter.foes.get(self.situation.foe) if encounter else None
        if named and not named.hidden:
            return named
        return standing[0] if len(standing) == 1 else None

    @property
    def ally(self) -> Character:
        return self.play.game.characters.get(self.situation.ally, self.who)

    @property
    def weapon(self) -> Item | None:
        move = self.play.content.moves.get(self.situation.move)
        likely = weapons_for(self.play, self.who, move, self.foe)
        return self.who.gear.get(self.situation.weapon) or next(iter(likely), None)

    def apply(self, choice: Choice) -> None:
        if choice.needs_foe:
            self._on_foe(choice)
        self._on_ally(choice)
        self._on_self(choice)
        self._on_supplies(choice)
        if choice.resist:
            resist_shift(self.play, self.who, self.situation.shifted_from, choice.resist)
        if choice.lure:
            lure_device(self.play, self.who, choice.lure)
        if choice.gm_move:
            self.play.owe_gm(self.who, f"from {self.who.name}'s choice")
            self.play.say("The GM gets a Move.")
        if choice.roll:
            name = self.play.content.move_name(choice.roll)
            then = Choice(text=f"Roll {name}", roll=choice.roll)
            prompt = Prompt(id=choice.roll, text=f"Make the {name} Move.", choices=[then])
            self.play.ask(self.who, evolve(prompt, situation=evolve(self.situation)))

    def _on_foe(self, choice: Choice) -> None:
        play, foe = self.play, self.foe
        if foe is None and (standing := standing_foes(play)):
            raise Refusal(f"Say which foe with at=: {listed((f.id for f in standing), 'or')}.")
        if foe is None:
            play.warn("No foe is in sight, so apply that part by hand.")
            return
        if choice.deal is not None:
            hurt(play, foe, self._blow().plus(choice.deal, "by choice"))
        if choice.pierce:
            hurt(play, foe, Blow(harm=choice.pierce, raw=True))
        if choice.eyes:
            put_out_eyes(play, foe, choice.eyes)
        if choice.catch:
            catch(play, foe, choice.catch)
        if choice.advantage:
            advantage(play, foe, choice.advantage)
        for name in choice.foe_tags:
            gain_tag(play, foe, name)
        if choice.suffer is not None:
            hurt(play, self.who, foe_blow(foe).plus(choice.suffer, "by choice"))
        if choice.break_group:
            break_group(play, foe)

    def _blow(self) -> Blow:
        weapon, fire = self.weapon, self.situation.fire
        blow = weapon_blow(self.who, weapon, self.play.content).plus(int(bool(fire)), fire)
        if weapon and (sizes := [size for size in Blast if weapon.has(size)]):
            self.play.warn(f"{weapon.name} is {sizes[0].label}: the GM's blast hits the others.")
        # Automatic fire sprays a whole group, so its size is no protection.
        return evolve(blow, tags=blow.tags | {Blast.SAOE}) if fire == "auto" else blow

    def _on_ally(self, choice: Choice) -> None:
        play, ally = self.play, self.ally
        if choice.heal:
            trained = choice.care is Care.FIRST_AID and self.who.playbook == "hospitalier"
            care = Care.HOSPITALIER if trained else choice.care
            if wound := healing.most_urgent(ally.track, care):
                treat(play, ally, wound, min(choice.heal, wound.size), care)
            else:
                play.warn(f"{ally.name} has no wound to heal.")
        if choice.repair and not mend(play, ally, choice.repair):
            play.warn(f"{ally.name} has nothing to repair.")
        if choice.give:
            give(play, ally, "forward", choice.give, self.situation.move)
        for name in choice.cure:
            lose_tag(play, ally, name)

    def _on_self(self, choice: Choice) -> None:
        play, who, source = self.play, self.who, self.situation.move
        if choice.harm or choice.stress:
            hurt(play, who, Blow(harm=choice.harm, stress=choice.stress, raw=True))
        if choice.hold:
            extra = sum(m.extra_hold for m in known_moves(play, who) if source in m.boosts)
            change_hold(play, who, source or "hold", choice.hold + extra)
            play.say(f"{who.name} has {who.hold.get(source or 'hold', 0)} Hold.")
        if choice.forward:
            give(play, who, "forward", choice.forward, source)
        if choice.ongoing:
            give(play, who, "ongoing", choice.ongoing, source)
        for name in choice.tags:
            if slug(name) == "unstable" and who.augmented:
                play.say(f"{who.name} is Augmented, and stays steady.")
            else:
                gain_tag(play, who, name)

    def _on_supplies(self, choice: Choice) -> None:
        play, who, weapon = self.play, self.who, self.weapon
        for name in choice.weapon_tags:
            if weapon and not weapon.has(slug(name)):
                weapon.tags.append(name)
                play.say(f"{weapon.name} is {tags.label(name, play.content)}.")
        for item in who.gear.values() if choice.unjam else ():
            if item.has("jammed"):
                item.tags = [tag for tag in item.tags if slug(tag) != "jammed"]
                play.say(f"{item.name} works again.")
        if choice.drugs:
            self._drugs(choice.drugs)
        if choice.ammo < 0:
            # Spent Ammo is a fresh magazine going in; with none, the gun stays empty.
            gain_tag(play, who, "busy" if who.ammo >= -choice.ammo else "reload")
        for counter in ("ammo", "resources", "salvage", "rift", "xp"):
            if change := getattr(choice, counter):
                adjust(play, who, counter, change)

    def _drugs(self, change: int) -> None:
        kits = (item for item in self.who.gear.values() if "medkit" in (item.source, item.id))
        kit = next(kits, None)
        if kit is None or (kit.uses or 0) + change < 0:
            self.play.warn(f"{self.who.name} has no medkit with Drugs enough.")
        if kit:
            kit.uses = max(0, (kit.uses or 0) + change)
            self.play.say(f"{kit.name}: {kit.uses} Drugs.")
