"""Putting a backup in its file's place, so that it fits the table as that now stands."""

import copy
from contextlib import suppress
from typing import Any

from attrs import evolve

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.draft import copy_of
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Game, Scene
from fallen_tui.model.journal import Record
from fallen_tui.rules import passing
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.homebrew import in_force
from fallen_tui.rules.references import drop_references, ids_in, named_by, ties_of
from fallen_tui.rules.review import equip, on_a_mission
from fallen_tui.storage import changes, documents, file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import from_plain, to_plain
from fallen_tui.storage.file import File, read_bytes
from fallen_tui.storage.folder import Folder
from fallen_tui.storage.gaps import gaps_in
from fallen_tui.storage.parting import holds_secrets
from fallen_tui.table.loose_ends import adopt_homebrew
from fallen_tui.table.runner import changed_documents

# The keys by which other files name one, and which its deletion cleared.
_TIES = {"hx", "hx_reasons", "trust", "cards", "encounters", "cast", "front", "commander"}


def restore(folder: Folder, name: str, raw: bytes, record: Record, sequel: Record) -> list[str]:
    """Call this under the lock. `sequel` records what else changes, and the notes tell of it."""
    scan, owner = folder.scan, file_kinds.owner_of(name)
    file, old = scan.files.get(name), scan.models().get(owner)
    try:
        document = documents.load(name, raw)
    except Refusal:
        folder.put_back({name: raw}, record)
        return []
    sheet = scan.files.get(owner)
    if sheet and holds_secrets(sheet.document) and not sheet.fault:
        folder.save({owner: old}, None, {})  # Its secrets must not go with the text around them.
    files, model = _with_private_file(folder, File(name, raw, document))
    # Undo must not take a file that could not be read for one that was not there.
    if file is None or not file.fault:
        record.changes = changes.difference(owner, old, model)
    since = _records_since(folder, name, old, model) if owner == name else None
    content = in_force(builtin_content(), file_kinds.join(scan.models()))
    folder.put_back(files, record)
    folder.refresh(thorough=True)
    if owner != name:
        return []
    if holds_secrets(document) and not scan.sheet(name).private.fault and name in scan.models():
        folder.save({name: model}, None, {})
    before = file_kinds.join(folder.scan.models())
    game = _with_ties(copy_of(before), name, since or [])
    adopt_homebrew(game, content, content)
    notes = _bring_up_to_date(game, name, since, folder)
    changed = {
        other: model
        for other, model in changed_documents(before, game).items()
        if not folder.scan.files[other].fault
    }
    if changed:
        was = file_kinds.split(before)
        made = [c for one, new in changed.items() for c in changes.difference(one, was[one], new)]
        folder.save(changed, evolve(sequel, verb="restore", action=record.id, changes=made), {})
    return notes


def _with_private_file(folder: Folder, back: File) -> tuple[dict[str, bytes], Any]:
    """Return the files to put back, and the model that results. A sheet brings its private file."""
    assert back.raw is not None
    assert back.document
    files, owner = {back.path: back.raw}, file_kinds.owner_of(back.path)
    if file_kinds.class_of(owner) is not Character:
        return files, back.document.model
    pair = folder.scan.sheet(owner)
    pair = evolve(pair, sheet=back) if owner == back.path else evolve(pair, private=back)
    lost = pair.private.path
    if pair.private == File(lost) and (last := folder.backups.newest(lost)):
        with suppress(Refusal):
            raw = read_bytes(last.path)
            pair = evolve(pair, private=File(lost, raw, documents.load(lost, raw)))
            files[lost] = raw
    return files, pair.character() if pair.sheet.document else None


def _records_since(folder: Folder, name: str, now: object, then: object) -> list[Record] | None:
    """List the records since the file held that state, newest first, or None if unknown."""
    files, found = {name: to_plain(now)} if now else {}, list[Record]()
    secret: dict[str, Any] = {"private": None}  # A sheet's backup says nothing of that part.
    wanted = to_plain(then) | secret
    for record in folder.journal.backwards():
        if files.get(name, {}) | secret == wanted:
            break
        found.append(record)
        for change in (one for one in reversed(record.changes) if one.document == name):
            changes.apply(changes.restated(copy.deepcopy(changes.inverse(change)), files), files)
    return found if files.get(name, {}) | secret == wanted else None


def _with_ties(game: Game, name: str, since: list[Record]) -> Game:
    """Put back what named the file, where deleting it had cleared that."""
    models = file_kinds.split(game)
    deletions = (
        r
        for r in since
        if any(c.document == name and not c.path and c.after is None for c in r.changes)
    )
    for change in next((record.changes for record in deletions), []):
        if change.document in models and change.path and change.path[0] in _TIES:
            other = change.document
            files = {other: to_plain(models[other])}
            if changes.apply(changes.restated(changes.inverse(change), files), files):
                with suppress(Refusal):
                    models[other] = from_plain(
                        files[other], file_kinds.class_of(other), key=file_kinds.key_of(other)
                    )
    return file_kinds.join(models)


def _bring_up_to_date(
    game: Game, name: str, since: list[Record] | None, folder: Folder
) -> list[str]:
    content, model = in_force(builtin_content(), game), file_kinds.split(game)[name]
    notes = []
    if isinstance(model, Character):
        left = (c for r in since or () for c in r.changes if c.document == file_kinds.CAMPAIGN)
        fight_over = any(c.path in ([], ["encounter"]) and c.before for c in left)
        if fight_over or (since is None and not game.campaign.encounter):
            had = copy.deepcopy(model)
            passing.take_all(Campaign(), [model], content)
            if model != had:
                notes.append("What lasted only for a fight that is over is left out.")
        equip(content, model, current_mission(game) if on_a_mission(game) else None)
    if isinstance(model, Campaign):
        for key in ("encounter", "preparing"):
            if f"encounters/{getattr(model, key)}.toml" not in folder.scan.files:
                setattr(model, key, "")
    drop_references(game, _missing(Scene(seat=GM, game=game, content=content), folder))
    return notes


def _missing(scene: Scene, folder: Folder) -> dict[str, set[str]]:
    """Return the ids that name nothing. An unreadable file's id is not among them."""
    game, known = scene.game, ids_in(scene.game, scene.content)
    named: dict[str, set[Any]] = {part: set() for part in known}
    for mission in game.missions.values():
        for part, keys in named_by(mission).items():
            named[part] |= keys
    named["npcs"].update([game.campaign.commander], *(one.cast for one in game.fronts.values()))
    named["characters"] = {
        key for who in game.characters.values() for key in ties_of(who) - who.teammates.keys()
    }
    for fight in game.encounters.values():
        named["characters"] |= fight.positions.keys() - {*fight.foes, *fight.markers}
    named["characters"] &= set(map(file_kinds.key_of, folder.backups.names()))
    unread = {gap.key for gap in gaps_in(folder.scan)}
    return {part: named[part] - known[part] - unread - {""} for part in known}
