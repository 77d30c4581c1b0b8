"""Making a Cleaner: steps 1 to 6, back and forward without loss."""

from collections.abc import Iterator

from attrs import asdict, field, frozen

from fallen_tui.campaign.roster.draft import SCORES, STEPS, SURPRISE, Draft, Step
from fallen_tui.campaign.roster.words import outcomes
from fallen_tui.engine.asking import menu, send, tell
from fallen_tui.engine.steps import BACK, Ask, AskKind, Flow, Option, Setting, Switch
from fallen_tui.model.content import Playbook
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.play.words.phrases import field_label, item_summary, with_origin
from fallen_tui.play.words.sheet.party import score_span
from fallen_tui.rules import creation
from fallen_tui.rules.roster import serving
from fallen_tui.text.spans import MUTED, WARY

_ADVICE = {
    Step.PLAYBOOK: "Your job. A team has one of each.",
    Step.LOOKS: "One to three words each, or none.",
    Step.NAME: "A first name only, and easy to say.",
    Step.TRAITS: "Raise traits until two are at +1. To raise a third, lower another to -1.",
    Step.KIT: "Pick one from each group.",
    Step.MOVES: "Pick two.",
}
LEAVING = "Leave creation?", [("Stay", False), ("Leave, and lose these answers", True)]
_SCORES = [Option(str(score), score_span(score, "")) for score in SCORES]


@frozen
class StepAsk(Ask):
    """The draft is there for a front end to show the sheet so far."""

    draft: Draft = field(kw_only=True)
    step: Step = field(kw_only=True)


def create(view: View, name: str = "", playbook: str = "", replaces: str = "") -> Flow:
    """Besides a step's own answers, `step=Kit` goes straight to another."""
    draft = Draft(playbook, name, replaces=replaces)
    while True:
        answer = yield question(view, draft, draft.step)
        if answer == BACK and draft.step == STEPS[0]:
            if not draft.begun or (yield from menu(*LEAVING)):
                return None
        elif answer == "enter" and draft.held_back(view):
            continue
        elif answer == "enter" and draft.step == STEPS[-1]:
            try:
                if made := (yield from finish(view, draft)):
                    return made
            except Refusal as error:
                yield from tell(str(error))
        elif answer in ("enter", BACK):
            draft.go(1 if answer == "enter" else -1)
        else:
            draft.take(view, answer)


def finish(view: View, draft: Draft) -> Flow:
    """If it sends nothing, the draft has turned to the step that needs changing."""
    recruit = draft.recruit(view)
    if not draft.complete(view, Step.NAME):
        draft.step = Step.NAME
        raise Refusal(draft.name_fault(view) or "Your Cleaner needs a name.")
    faults = "\n".join(creation.breaches(recruit, view.content, serving(view.game)))
    ways = [("Go back and change it", False), ("The table allows it: create the character", True)]
    if faults and not (yield from menu("Against the rules", ways, (faults, WARY))):
        draft.step = draft.at_fault(view)
        return None
    return send(
        "new", name=recruit.name, playbook=recruit.playbook, moves_=",".join(recruit.moves),
        kit=",".join(recruit.kit), **asdict(recruit.traits), **asdict(recruit.looks),
        replaces=draft.replaces or None,
    )  # fmt: skip


def question(view: View, draft: Draft, step: Step) -> StepAsk:
    """A step's sections are the Moves' outcomes, each under the key of its Move's switch."""
    book, recruit = draft.book(view), draft.recruit(view)
    faults = creation.trait_breaches(recruit.traits, book) if step == Step.TRAITS else []
    faults += [draft.name_fault(view)] if step == Step.NAME else []
    offered = creation.picks_of(book, view.content) if step == Step.MOVES else []
    moves = {f"move={move.id}": move for move in offered}
    switches = []
    for key, move in moves.items():
        rolled = move.trait.label if move.trait else "no roll", MUTED
        switches.append(Switch(key, move.name, move.id in recruit.moves, rolled, with_origin(move)))
    return StepAsk(
        step, [_onward(draft, step), Option(SURPRISE, "Surprise me")], AskKind.ADJUST,
        _ADVICE[step], switches, leave="back", settings=list(_settings(view, draft, step)),
        preview=(" ".join(faults), WARY), draft=draft, step=step, resumes="creation",
        sections=[section for key, move in moves.items() for section in outcomes(move, key)],
    )  # fmt: skip


def _onward(draft: Draft, step: Step) -> Option:
    if step != STEPS[-1]:
        return Option("enter", f"Next: {STEPS[STEPS.index(step) + 1]}")
    about = "This is the last step: it saves the character, who joins the team."
    return Option("enter", f"Create {draft.name or 'the character'}", about=about)


def _settings(view: View, draft: Draft, step: Step) -> Iterator[Setting]:
    book, recruit = draft.book(view), draft.recruit(view)
    match step:
        case Step.PLAYBOOK:
            yield Setting("playbook", step, book.id, list(_playbooks(view)))
        case Step.LOOKS:
            for look, words in asdict(draft.looks).items():
                yield Setting(look, field_label(look), words, _suggested(view, look), free=True)
        case Step.NAME:
            yield Setting("name", step, draft.name, _suggested(view, "names"), free=True)
        case Step.TRAITS:
            for trait in Trait:
                score, about = str(recruit.traits[trait]), _about_trait(view, trait, book)
                fixed = "fixed" if trait in book.fixed_traits else "", MUTED
                yield Setting(trait, trait.label, score, _SCORES, note=fixed, about=about)
        case Step.KIT:
            for index, choice in enumerate(book.kit_choices):
                items = [_kit_option(view, key) for key in choice.options]
                yield Setting(f"kit-{index}", choice.label, recruit.kit[index], items)


def _playbooks(view: View) -> Iterator[Option]:
    taken = {one.playbook: one.name for one in serving(view.game)}
    for book in view.content.playbooks.values():
        note = (f"taken by {taken[book.id]}", WARY) if book.id in taken else (book.role, MUTED)
        yield Option(book.id, book.name, note, about=f"{book.text} ({book.origin})")


def _suggested(view: View, topic: str) -> list[Option]:
    used = {one.name for one in view.game.characters.values()}
    return [Option(w, w) for w in creation.suggestions(view.content, topic) if w not in used]


def _kit_option(view: View, key: str) -> Option:
    if (item := view.content.items.get(key)) is None:
        return Option(key, key)
    summary = item_summary(item, view)
    return Option(key, item.name, about=f"{summary and summary + '. '}{item.notes} ({item.origin})")


def _about_trait(view: View, trait: Trait, book: Playbook) -> str:
    moves, rule = view.content.moves.values(), view.content.tags.get(trait)
    own = [one for one in moves if one.trait is trait and (one.basic or one.playbook == book.id)]
    names = ", ".join(move.name for move in sorted(own, key=lambda move: not move.playbook)[:5])
    return f"{rule.text if rule else ''} Rolled for: {names}."
