"""A table's files as files: checking, sharing, importing and restoring them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from attrs import evolve, frozen

from fallen_tui.model.character import Character, private_file
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Problem, Scene
from fallen_tui.model.journal import Record
from fallen_tui.model.text import counted, fold, fresh_id, same_name
from fallen_tui.model.track import Row
from fallen_tui.rules.homebrew import needed_by
from fallen_tui.rules.references import ties_of
from fallen_tui.rules.track import row_text
from fallen_tui.seats.secrecy import without_secrets
from fallen_tui.storage import documents, editor, file_kinds, reader
from fallen_tui.storage.backups import Backup as Backup
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.copies import near_misses
from fallen_tui.storage.file import File, read_bytes
from fallen_tui.storage.folder import Folder
from fallen_tui.storage.private_files import SheetFiles, private_beside
from fallen_tui.table.loose_ends import loose_ends
from fallen_tui.table.restoring import restore

_SAVE_AS = dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "CSV")
_SAVE_AS |= dict.fromkeys((".docx", ".doc", ".odt", ".rtf", ".pages", ".pdf"), "Markdown or text")


def shared_text(who: Character, scene: Scene, *, private: bool = False) -> str:
    """Return the sheet with the homebrew that it needs.

    Only `private` keeps Loyalty and secrets in it.
    """
    brought = needed_by(who, scene.content, builtin_content())
    who = who if private else without_secrets(who)
    # Their ids may be others' at the next table, where their names will find them.
    team = {key: one.name for key, one in scene.game.characters.items()} | who.teammates
    names = {key: team[key] for key in sorted(ties_of(who)) if key in team}
    # A whole character who lacks their Loyalty must not pass for a new one at the next table.
    top = editor.head(private_file=False if private and not who.private else None)
    return editor.dump(evolve(who, prompts={}, cast=None, homebrew=brought, teammates=names), top)


def read_text(path: Path) -> str:
    if path.suffix.lower() == ".zip":
        raise Refusal(f"{path} is an archive. Open it on the home screen, or with `fallen unpack`.")
    if form := _SAVE_AS.get(path.suffix.lower()):
        raise Refusal(f"{path}: only text can be read. Save it as {form}, or copy and paste it.")
    try:
        return reader.plain_newlines(reader.decode(read_bytes(path)))
    except Refusal as error:
        raise Refusal(f"{path}: {error}.") from None


def with_its_private_file(path: Path, text: str) -> str:
    """A sheet that is taken straight from a table's folder brings its private file along."""
    files = SheetFiles("sheet.toml", File(path.name), private_beside(path))
    if (path.parent / files.private.path).exists():
        files.sheet.read(path.parent, files.name)
        files.private.read(path.parent, private_file("sheet"))
    if not (files.sheet.document and files.sheet.document.private_file):
        return text
    if files.private.fault:
        raise Refusal(f"{path.parent / files.private.path}: {files.private.fault}.")
    return files.whole_text()


def write_new(folder: Path, name: str, text: str) -> Path:
    """Write the text under this name, or one like it if that is taken."""
    stem, _, kind = name.rpartition(".")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {fold(path.stem) for path in folder.iterdir() if fold(path.suffix) == f".{kind}"}
        path = folder / f"{fresh_id(stem, taken, 'export')}.{kind}"
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"Cannot write in {folder}: {error.strerror}.") from None
    return path


def check_file(path: Path, scene: Scene) -> list[Problem]:
    """Check a file anywhere. Its folder, or else its keys, tell what kind it is."""
    try:
        raw = read_bytes(path)
        name = documents.name_for(path.resolve().parent.name, path.name, raw)
        document = documents.load(name, raw)
    except Refusal as error:
        return [Problem(str(path), str(error))]
    unknown = [Problem(str(path), note, fatal=False) for note in document.notes()]
    return [*unknown, *loose_ends(str(path), document.model, scene)]


def _is_ours(path: Path) -> bool:
    try:
        documents.load(documents.name_for("", path.stem, raw := read_bytes(path)), raw)
    except Refusal:
        return False
    return True


@frozen
class Archive:
    folder: Folder
    blank_record: Callable[[str], Record]
    restored: Callable[[], None]

    def check(self, scene: Scene) -> list[Problem]:
        scan = self.folder.scan
        ends = (p for name, model in scan.models().items() for p in loose_ends(name, model, scene))
        others = [
            Problem(n, f"{f.fault}; ignored", False)
            for n, f in scan.files.items()
            if f.foreign and not f.copy_of
        ]
        return [*scan.problems(), *ends, *others, *near_misses(self.folder.root, _is_ours)]

    def set_aside(self, copy: Problem) -> str:
        """Turn a conflict copy into one of its original's backups."""
        path = self.folder.root / copy.file
        with self.folder.locked():
            self.folder.backups.keep(copy.copy_of, read_bytes(path))
            path.unlink()
        return f"{copy.file} is now among the backups of {copy.copy_of}."

    def backups(self) -> dict[str, list[Backup]]:
        """List the backups of each file that has any, newest first."""
        # A deleted character's private file comes back with their sheet, and not alone.
        names = (
            name
            for name in filter(file_kinds.is_document, self.folder.backups.names())
            if (owner := file_kinds.owner_of(name)) == name or owner in self.folder.scan.files
        )
        return {name: copies for name in names if (copies := self._backups_of(name))}

    def _backups_of(self, name: str) -> list[Backup]:
        """What was last saved counts only once the file no longer holds it."""
        copies, last = self.folder.backups.of(name), self.folder.backups.last_saved(name)
        file = self.folder.scan.files.get(name)
        if last and (file is None or file.raw != read_bytes(last.path)):
            return [last, *copies]
        return copies

    def last_private(self, key: str) -> Backup | None:
        """Return the backup to bring back, if this character's private file is of no use."""
        lost = self.folder.scan.sheet(f"{key}.toml").character().private is None
        return self.folder.backups.newest(private_file(key)) if lost else None

    def glimpse(self, backup: Backup) -> str:
        """Return enough of a backup to tell it from the others."""
        try:
            model = documents.load(backup.name, read_bytes(backup.path)).model
        except Refusal:
            return "cannot be read"
        if isinstance(model, file_kinds.Claims):
            return "Loyalty and secrets, which are not shown"
        if isinstance(model, Character):
            rows = " over ".join(row_text(model, row) for row in Row)
            return f"{model.name}, XP {model.xp}, track {rows}"
        if isinstance(model, Encounter):
            return f"{model.name}, {counted(len(model.foes), 'foe')}"
        return ""

    def restore(self, backup: Backup) -> str:
        """What the file holds now becomes a backup in its turn."""
        name, raw = backup.name, read_bytes(backup.path)
        text = f"{name} is restored to its state of {backup.when}."
        with self.folder.locked():
            self.folder.refresh(thorough=True)
            record = evolve(self.blank_record(GM), verb="restore", text=text)
            record.public = None if file_kinds.class_of(name) is Character else ""
            notes = restore(self.folder, name, raw, record, self.blank_record(GM))
            self.restored()
        return " ".join([text, *notes]) + self._namesakes(name, raw)

    def _namesakes(self, name: str, raw: bytes) -> str:
        with suppress(Refusal):
            if isinstance(back := documents.load(name, raw).model, Character):
                for other in self.folder.scan.models().values():
                    twin = isinstance(other, Character) and same_name(other.name, back.name)
                    if twin and other.id != back.id:
                        return f" Two are now called {back.name}: @{back.id} and @{other.id}."
        return ""
