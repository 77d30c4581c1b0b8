"""show and log."""


def test_a_character_as_json(pair, fallen):
    pair.do("harm ash 4", "hx ash bo 1", "trust ash bo", "tag ash Winded")
    shown = fallen("show", "a", "--json").json()
    promised = {
        "id": "ash",
        "name": "Ash",
        "playbook": "fusilier",
        "traits": {"alert": 0, "calm": 0, "mind": 0, "body": 1, "resolve": 0, "presence": 0},
        "xp": 0,
        "hx": {"bo": 1},
        "trust": "bo",
        "tags": ["winded"],
        "track": {
            "top": "X|..|..|..",
            "bottom": ".|XX|X.|..",
            "penalty": -1,
            "state": "up",
            "wounds": [{"size": 1, "complex": False}, {"size": 3, "complex": False}],
        },
    }
    assert {key: shown[key] for key in promised} == promised


def test_loyalty_is_shown_to_its_own_seat_alone(pair, fallen):
    pair.do("loyalty ash -1", seat="ash")
    for command in (["show", "ash"], ["show", "ash", "--json"], ["log"], ["log", "--json"]):
        assert "loyalty" in fallen(*command, "--as", "ash").out.lower()
        assert "loyalty" not in (fallen(*command).out + fallen(*command, "--as", "bo").out).lower()
    assert "Loyalty" not in fallen("log", "--markdown", "--as", "ash").out


def test_the_table_as_json(pair, fallen):
    assert fallen("show", "--json").json()["encounter"] is None
    pair.do("rule gm-clock on", "encounter Gate", "foe Rat w=2", "foe Ape w=3 hidden", "harm rat 2")
    shown = fallen("show", "--json").json()
    assert ([who["id"] for who in shown["characters"]], shown["gm_clock"]) == (["ash", "bo"], 1)
    assert shown["encounter"]["positions"]["ash"] == "removed"
    foes = [
        [f[k] for k in ("name", "damage", "escape", "state")] for f in shown["encounter"]["foes"]
    ]
    assert foes == [["Rat", 2, 0, "out"], ["Ape", 0, 0, "up"]]
    for flags in ([], ["--json"]):
        assert "Ape" not in fallen("show", "--as", "ash", *flags).out


def test_the_log_and_its_search(pair, fallen):
    pair.do("gain ash xp", "gain bo xp", "undo")
    lines = fallen("log", "--json").json()
    assert [(line["who"], line["undone"]) for line in lines[:2]] == [("GM", False), ("GM", True)]
    assert fallen("log", "--search", "ASH").out == "2030-05-04 20:00  GM: Ash has 1 XP (+1).\n"
    assert fallen("log", "--markdown", "--search", "XP").out.count("- ") == 1


def test_one_broken_sheet_does_not_stop_the_table(pair, fallen):
    pair.write("bo.toml", "oops")
    done = fallen("show")
    assert (done.status, "Ash" in done.out, "bo.toml: line 1" in done.err) == (0, True, True)
    assert fallen("do", "harm ash 1").status == 0
    for who in ("bo", "table/bo.toml"):
        done = fallen("show", who)
        assert (done.status, "bo.toml: line 1" in done.err) == (1, True)


def test_reading_writes_nothing(box, fallen):
    path = box.write("ash.toml", "Name = “Ash”\r\nplaybook = 'Technician'".encode("utf-16"))
    before = box.files()
    for command in (
        "show",
        "show ash",
        "log",
        "check",
        "share ash",
        "export ash",
        "do odds ash body",
    ):
        assert fallen(*command.split()).status == 0
    assert (list(box.root.iterdir()), box.files()) == ([path], before)


def test_a_recap_is_of_the_campaign_a_session_or_a_mission(pair, fallen):
    pair.do("hope 1 why=First", "session Second night", "hope 1 why=Later")
    assert all(word in fallen("log", "--markdown").out for word in ("First", "Later"))
    page = fallen("log", "--html", "--session", "2").out
    assert ("<h1>Session 2: Second night</h1>" in page, "First" in page) == (True, False)
    assert fallen("log", "--markdown", "--mission", "1").out.startswith("# Mission 1")
    assert "no session 3" in fallen("log", "--markdown", "--session", "3").err
    assert "add --markdown or --html" in fallen("log", "--session", "1").err
