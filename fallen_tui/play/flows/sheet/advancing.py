"""Spending XP on an advance, and Rift on a mutation. Each can be read before it is taken."""

from collections.abc import Callable, Iterable, Iterator

from attrs import evolve, frozen

from fallen_tui.engine.asking import browse, form, later, menu, send, write
from fallen_tui.engine.steps import Flow, Option, Send
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.move import CUSTOM, RIFT, Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import listed, signed
from fallen_tui.play.words.sheet import advancing as words
from fallen_tui.rules.advancing import open_moves
from fallen_tui.rules.hx import RIFT_PER_MUTATION, XP_PER_ADVANCE
from fallen_tui.rules.miasma import moves_of, open_mutations
from fallen_tui.rules.roster import has_left, status
from fallen_tui.text.spans import MUTED, WARY, RichText, passage, plain, spaced

Way = tuple[Option, Send | Flow]

_RIFT_POWERS = "Anyone can learn a Rift power. Using one spends Rift."


@frozen
class _Terms:
    """What one character would pay, and in which of their counts."""

    view: View
    counter: str
    price: int

    @property
    def who(self) -> Character:
        return sitter(self.view)

    @property
    def held(self) -> int:
        return int(getattr(self.who, self.counter))

    def amount(self, number: int) -> str:
        return f"{number} {COUNTERS[self.counter].label}"

    @property
    def shortfall(self) -> str:
        name, short = self.who.name, self.price - self.held
        if has_left(self.who):
            return f"{name} has {status(self.who)}."
        return f"{name} is {self.amount(short)} short." if short > 0 else ""

    def page(self, title: str, ways: Callable[[], Iterable[Way]], leave: str = "") -> Flow:
        left = f"That would leave {self.who.name} {self.amount(self.held - self.price)}."
        after: RichText = (self.shortfall, WARY) if self.shortfall else left
        text = [f"Each costs {self.amount(self.price)}. ", after]
        title = f"{self.who.name} {title} · {self.amount(self.held)}"
        return browse(title, ways, text, leave=leave, named=True)

    def way(self, option: Option, taking: Send | Flow, obstacle: str = "") -> Way:
        """What the rules forbid is asked about once more, since the table may allow it."""
        if obstacles := [(one, WARY) for one in (obstacle, self.shortfall) if one]:
            anyway = _anyway(option, taking, spaced(obstacles, "\n"))
            return evolve(option, taking="take it, if the GM agrees…"), anyway
        return evolve(option, taking=f"take it, for {self.amount(self.price)}"), taking

    def another_price(self, page: Callable[[View, int], Flow]) -> Way:
        def asked() -> Flow:
            advice = f"How much {COUNTERS[self.counter].label} does the GM ask?"
            while (typed := (yield from write("Another price", advice))) is not None:
                if typed.strip().isdecimal() and len(typed.strip()) < 4:
                    return later(page, int(typed))
                advice = "Give a whole number from 0 to 999."
            return None

        why = "The price is a house rule. The GM may name another, or give it for nothing."
        return Option("", "Another price…", sections=passage(why)), asked()


def _anyway(option: Option, taking: Send | Flow, why: RichText) -> Flow:
    ways = [("Leave it", False), ("Take it anyway, since the GM agrees", True)]
    if not (yield from menu(plain(option.label), ways, why, leave="back")):
        return None
    return taking if isinstance(taking, Send) else (yield from taking)


def advance(view: View, price: int = XP_PER_ADVANCE) -> Flow:
    terms = _Terms(view, "xp", price)
    return terms.page("advances", lambda: _advances(terms))


def rift_powers(view: View) -> Flow:
    terms = _Terms(view, "xp", XP_PER_ADVANCE)
    if not (powers := [move for move in open_moves(view, terms.who) if move.playbook == RIFT]):
        raise Refusal(f"{terms.who.name} has every Rift power.")
    return terms.page("advances", lambda: _moves(terms, powers))


def _advances(terms: _Terms) -> Iterator[Way]:
    view, who = terms.view, terms.who
    moves = open_moves(view, who)
    yield from _moves(terms, [move for move in moves if move.playbook == who.playbook])
    yield from (_trait(terms, trait) for trait in Trait)
    if others := [move for move in moves if move.playbook not in (who.playbook, RIFT)]:
        books = list(dict.fromkeys(_source(view, move) for move in others))
        yield _behind(terms, "Other playbooks…", others, "What the rest of a team knows.", books)
    if powers := [move for move in moves if move.playbook == RIFT]:
        names = [f"{move.name}: {move.in_short}" if move.in_short else move.name for move in powers]
        yield _behind(terms, "Rift powers…", powers, _RIFT_POWERS, names)
    ideas = [one for one in view.content.lists.get("advances", []) if one not in who.advances]
    about = "A Move that you write, or anything else that the GM agrees to."
    own = Option("", "Write your own…", about=about, sections=passage(about, ideas))
    yield own, terms.page("advances", lambda: _own_advances(terms, ideas), "back")
    yield terms.another_price(advance)


def _source(view: View, move: Move) -> str:
    named = {RIFT: "Rift powers", CUSTOM: "Written at this table"}
    return named.get(move.playbook) or f"{view.content.playbook_name(move.playbook)} Moves"


def _behind(terms: _Terms, label: str, moves: list[Move], about: str, points: list[str]) -> Way:
    option = Option("", label, about=about, sections=passage(about, points))
    return option, terms.page("advances", lambda: _moves(terms, moves), "back")


def _moves(terms: _Terms, moves: list[Move]) -> Iterator[Way]:
    view, who = terms.view, terms.who
    books = [move.playbook for move in moves]
    for move in sorted(moves, key=lambda move: books.index(move.playbook)):
        option = Option(
            "", move.name, words.rolled_at(view, who, move), about=move.in_short, means=move.id,
            heading=_source(view, move), sections=words.about_move(view, who, move),
        )  # fmt: skip
        yield terms.way(option, send("advance", who=who.id, move=move.id, xp=terms.price))


def _trait(terms: _Terms, trait: Trait) -> Way:
    view, who = terms.view, terms.who
    score, limit = who.traits[trait], words.over_the_limit(view, who, trait)
    change = words.before_and_after(signed(score), signed(score + 1))
    option = Option(
        "", trait.label, (f"{signed(score)}, the limit", MUTED) if limit else change,
        heading="Traits", sections=words.about_trait(view, who, trait),
    )  # fmt: skip
    return terms.way(option, send("advance", who=who.id, trait=trait, xp=terms.price), limit)


def _own_advances(terms: _Terms, ideas: list[str]) -> Iterator[Way]:
    who, price = terms.who.id, terms.price
    how = "Name it, pick its trait, and say what each result brings. The table keeps it."
    move = Option("", "A Move of your own…", sections=passage(how))
    yield terms.way(move, form("invent", who=who, xp=price))
    story = passage("It is written in the Story, and the GM makes it so. It changes no sums.")
    for idea in ideas:
        option = Option("", idea, heading="Something else", sections=[*passage(idea), *story])
        yield terms.way(option, send("advance", who=who, other=idea, xp=price))

    def written() -> Flow:
        gain = yield from write("An advance of your own", "What is gained?")
        return send("advance", who=who, other=gain, xp=price) if gain else None

    own = Option("", "In your own words…", heading="Something else", sections=story)
    yield terms.way(own, written())


def mutate(view: View, price: int = RIFT_PER_MUTATION) -> Flow:
    terms = _Terms(view, "rift", price)
    return terms.page("mutates", lambda: _mutations(terms))


def _mutations(terms: _Terms) -> Iterator[Way]:
    view, who = terms.view, terms.who
    for one in open_mutations(who, view.content):
        name = listed(move.name for move in moves_of(one, view.content))
        about, sections = one if name else "", words.about_mutation(view, who, one)
        option = Option("", name or one, about=about, heading="Mutations", sections=sections)
        yield terms.way(option, send("mutate", who=who.id, mutation=one, rift=terms.price))

    def written() -> Flow:
        text = yield from write("A mutation of your own", "What has the Rift changed?")
        return send("mutate", who=who.id, mutation=text, rift=terms.price) if text else None

    story = passage("It is written in the Story, and the GM says what it does.")
    yield terms.way(Option("", "In your own words…", sections=story), written())
    yield terms.another_price(mutate)
