"""A character is two files: the sheet, and a file of the same name in `private/`.

The model and the journal know only the whole.
A sheet says `private_file = true` once it has one, so that its loss is noticed, and `false` while
the Loyalty is not known at this table. A sheet that says neither is new, and starts at 9.
"""

from pathlib import Path

from attrs import asdict, fields, frozen

from fallen_tui.model.character import Character, Private, private_file
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Problem
from fallen_tui.model.text import fold
from fallen_tui.storage import documents, editor
from fallen_tui.storage.documents import Document
from fallen_tui.storage.file import File
from fallen_tui.storage.file_kinds import PRIVATE, Claims, PrivateFile, key_of
from fallen_tui.storage.parting import holds_secrets, parted
from fallen_tui.storage.toml_text import comments, with_orphans

Write = tuple[File, File]  # a file as it is, and as it will be


def private_part(who: Character | None) -> Claims | None:
    if who and who.private:
        return PrivateFile(**asdict(who.private, recurse=False), claimed=who.claims)
    return Claims(claimed=who.claims) if who and who.claims else None


def private_beside(sheet: Path) -> File:
    """Find the private file of a sheet that may be anywhere, whatever the case of its name."""
    name = private_file(fold(sheet.stem))
    paths = (f"{PRIVATE.folder}/{one.name}" for one in (sheet.parent / PRIVATE.folder).glob("*"))
    return File(next((path for path in paths if fold(path) == name), name))


@frozen
class SheetFiles:
    name: str  # gives the character's id
    sheet: File
    private: File

    @property
    def _kept(self) -> Document | None:
        return None if self.private.fault else self.private.document

    def character(self) -> Character:
        """A sheet may still have secrets inside it, and they are added to its private file's."""
        assert self.sheet.document
        who: Character = self.sheet.document.model
        private, kept = who.private, self._kept.model if self._kept else Claims()
        if isinstance(kept, Private):
            own = Private(**{field.name: getattr(kept, field.name) for field in fields(Private)})
            private = own.joined(private) if private else own
        elif self.sheet.document.private_file is None and not self.private.fault:
            private = private or Private()
        return who.with_secrets(private, who.claims | kept.claimed)

    def warnings(self) -> list[Problem]:
        if (sheet := self.sheet.document) is None:
            return []
        name, inline = fold(self.private.path), sheet.model.private
        has_file = self._kept and isinstance(self._kept.model, Private)
        if inline and has_file:
            text = (
                f"has a [private] section as well as {name}. The next save adds it to that file, "
                "whose Loyalty stands unless the section has the longer history"
            )
            return [Problem(fold(self.sheet.path), text, fatal=False)]
        if sheet.private_file and not (inline or has_file or self.private.fault):
            text = (
                f"{sheet.model.name}'s Loyalty and secrets are missing. Put the file back or "
                "restore a backup, or their player can set the Loyalty again in the sheet's Story"
            )
            return [Problem(name, text, fatal=False)]
        return []

    def saved(
        self, who: Character | None, sheet: Document | None = None, private: Document | None = None
    ) -> list[Write]:
        """Return the writes that save or delete the character.

        `sheet` and `private` are texts to start from, in place of what the two files hold now.
        """
        was = self.character() if self.sheet.document else None
        sheet, part = sheet or self.sheet.document, private_part(who)
        private = private or (self._kept if was else None)
        due, remarks = part != private_part(was), list[str]()
        if sheet and not was and sheet.private_file is None and self.private.raw is None:
            due = part != PrivateFile()  # A text that is written by hand needs no second file yet.
        if who and sheet and holds_secrets(sheet):
            sheet, moved, remarks = parted(self.name, sheet)
            if moved and private:
                remarks += _left_behind(moved, private, part)
            due, private = True, private or moved
        if self.private.fault and (due or who is None):
            raise Refusal(f"{self.private.path}: {self.private.fault}. Nothing was changed.")
        writes = []
        if due and part:
            writes.append((self.private, self._private_saved(part, private, remarks)))
        elif (due or who is None) and self.private.raw is not None:
            writes.append((self.private, File(self.private.path)))
        if who is None:
            return [*writes, (self.sheet, File(self.sheet.path))]
        if who.private:
            has_file: bool | None = True if due or private else None
        else:
            has_file = sheet.private_file if sheet and was and not was.private else False
        public = who.with_secrets(None, {})
        now, head = self.sheet.document, editor.head(private_file=has_file)
        if not (writes and now and (now.model, now.head) == (public, head)):
            saved = documents.save(self.name, public, sheet, has_file)
            writes.append((self.sheet, File(self.sheet.path, *saved)))
        return writes

    def _private_saved(self, part: Claims, old: Document | None, remarks: list[str]) -> File:
        name = private_file(key_of(self.name))
        raw, document = documents.save(name, part, old)
        if remarks:
            raw = document.source.encode(with_orphans(document.source.text, remarks))
            document = documents.load(name, raw)
        return File(self.private.path, raw, document)

    def whole_text(self) -> str:
        """Return both files as one sheet, for another table to part again."""
        sheet, kept = self.sheet.document, self._kept
        assert sheet
        if kept is None:
            return sheet.source.text
        _, saved = documents.save(self.name, self.character(), sheet, sheet.private_file)
        whole = saved.source.text
        remarks = [*comments(kept.source.text), *editor.as_comments(kept.own_keys)]
        return with_orphans(whole, [*comments(whole), *remarks])


def _left_behind(moved: Document, private: Document, part: Claims | None) -> list[str]:
    """Keep as comments what a sheet's own [private] has and the joined file will lack."""
    remarks = list(editor.as_comments(moved.own_keys) - editor.as_comments(private.own_keys))
    if isinstance(part, Private) and part.loyalty != moved.model.loyalty:
        remarks.append(f"# loyalty = {moved.model.loyalty}")
    return remarks
