"""A table's set-up is played once, and copied for each later test that asks for the same."""

_PLAYED = {}


def prepared(box, sheets, *lines):
    """For an empty table. `sheets` gives each name's playbook, and the lines roll no dice."""
    key = (*sheets.items(), *lines)
    if key in _PLAYED:
        for name, raw in _PLAYED[key].items():
            (box.root / name).parent.mkdir(exist_ok=True)
            (box.root / name).write_bytes(raw)
        box.table.refresh(thorough=True)
        return box
    for name, playbook in sheets.items():
        box.sheet(name, playbook)
    box.do(*lines)
    paths = [*box.files(), box.table.folder.journal.path]
    _PLAYED[key] = {path.relative_to(box.root): path.read_bytes() for path in paths}
    return box
