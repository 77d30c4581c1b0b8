"""Files that a command is given, or gives back, as text."""

from attrs import asdict

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.storage import documents, editor, reader
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.copies import stated_id
from fallen_tui.storage.documents import Document
from fallen_tui.storage.file import File
from fallen_tui.storage.private_files import SheetFiles
from fallen_tui.storage.spelling import canonical, dotted


def _read(name: str, text: str, noun: str, *, whole: bool = False) -> Document:
    """With `whole`, a known key that cannot be read refuses the file, and is not just left out."""
    try:
        document = documents.load(name, text.encode())
        for own in document.own_keys:
            if whole and own.misfit:
                raise Refusal(f"{dotted((*own.path, own.key))}: {own.misfit}")
    except Refusal as error:
        raise Refusal(f"That {noun} cannot be imported: {error}.") from None
    return document


def holds_a_mission(text: str) -> bool:
    """A sheet has a name at its top, whatever else its owner has put in it."""
    try:
        keys = set(map(canonical, reader.read(text.encode()).data))
    except Refusal:
        return "[missions." in text
    return "missions" in keys and "name" not in keys


def _folder_for(text: str) -> str:
    """Say where a text belongs if it is no sheet. A mission has a name and a playbook too."""
    try:
        data = {canonical(key): value for key, value in reader.read(text.encode()).data.items()}
    except Refusal:
        return ""
    playbook = canonical(str(data.get("playbook", "")))
    if playbook in builtin_content().playbooks or data.keys() & {"traits", "track", "looks"}:
        return ""
    return documents.name_for("", "brought", text.encode()).rpartition("/")[0]


class TomlIntake:
    def read_sheet(self, text: str) -> tuple[Character, list[str]]:
        if folder := _folder_for(text):
            raise Refusal(
                f"That is not a character sheet. Copy it into the table's {folder} folder instead."
            )
        sheet = _read("sheet.toml", text, "sheet")
        who = SheetFiles("sheet.toml", File("", document=sheet), File("")).character()
        who.id = stated_id(sheet.source.data)
        return who, list(sheet.notes("left out"))

    def read_homebrew(self, text: str) -> tuple[Content, list[str]]:
        document = _read("homebrew/brought.toml", text, "file", whole=True)
        return document.model, list(document.notes("left out"))

    def built_in(self) -> Content:
        return builtin_content()

    def homebrew_text(self, content: Content) -> str:
        builtin = builtin_content()
        own = {
            section: {k: v for k, v in entries.items() if getattr(builtin, section).get(k) != v}
            for section, entries in asdict(content, recurse=False).items()
        }
        return editor.dump(Content(**own) | Content(missions=content.missions))
