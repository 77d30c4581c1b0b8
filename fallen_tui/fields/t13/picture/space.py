"""The lines under a T13 action space."""

from collections.abc import Iterator

from fallen_tui.drawing.boxes import Note
from fallen_tui.fields.shared.picture.captioned import CaptionedPainter
from fallen_tui.fields.shared.rules.lengths import length
from fallen_tui.fields.t13.rules.space import SpaceField
from fallen_tui.words.roles import BAD, MUTED
from fallen_tui.words.tokens import badges


class SpacePainter(CaptionedPainter):
    board: SpaceField

    def notes(self) -> list[Note]:
        board, badge, space, found = self.board, badges(self.scene), self.board.space, list[Note]()
        for pair in space.engagements:
            if board.standing(pair.one) and board.standing(pair.other):
                leaving = f", {badge[pair.leaving]} disengaging" if pair.leaving in badge else ""
                found.append((f"{badge[pair.one]} {pair.level} {badge[pair.other]}{leaving}", BAD))
        found += self.ground_notes()
        return found + [(space.description, f"italic {MUTED}")] * bool(space.description)

    def ground_notes(self) -> Iterator[Note]:
        yield str(self.board.footing()).capitalize(), MUTED

    def pressing(self) -> bool:
        return bool(self.board.space.engagements)

    def where(self, token: str) -> str:
        return self.board.place_name(token)

    def about(self, token: str) -> str:
        board, badge = self.board, badges(self.scene)
        if token not in badge or not board.present(token):
            return ""
        where, ranges = self.where(token), []
        for enemy in board.enemies(token):
            facts = board.measure(token, enemy).facts
            if "difficulty" in facts:
                far = f" {length(facts['metres'])}" if "metres" in facts else ""
                ranges.append(f"{badge[enemy]}{far} Diff {facts['difficulty']}")
        text = " to ".join([where, ", ".join(ranges)]).strip() if ranges else where
        return text and f"{badge[token]} {text}"
