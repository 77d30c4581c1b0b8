"""`fallen do`, as scripts rely on it."""

import json


def test_results_go_to_stdout_and_warnings_to_stderr(pair, fallen):
    done = fallen("do", "set ash body 5")
    assert (done.status, done.out) == (0, "Ash's Body goes from +1 to +5.\n")
    assert done.err.startswith("warning: Traits run from")
    assert fallen("do", "--json", "set ash body 6").json()["warnings"] == [done.err[9:-1]]


def test_a_roll_as_json(pair, fallen):
    result = fallen("do", "--json", "--as", "ASH", "roll body dice=3,4").json()
    keys = ("dice", "modifier", "total", "band", "narrate", "warnings")
    assert [result[key] for key in keys] == [[3, 4], 1, 8, "partial", False, []]


def test_a_roll_lists_its_choices_each_time(pair, fallen):
    pair.do("encounter Gate", "foe Rat w=9")
    for _ in range(2):
        assert "`choose ash N`" in fallen("do", "roll ash exchange-violence dice=6,6").out
    assert "choose" not in fallen("do", "gain ash xp").out


def test_a_command_may_be_several_arguments(pair, fallen):
    fallen("do", "hx", "ash", "bo", "-1")
    fallen("do", "forward", "ash", "1", "source=the high ground")
    assert pair.who("ash").hx == {"bo": -1}
    assert [m.source for m in pair.who("ash").modifiers.values()] == ["the high ground"]


def test_piped_commands_go_on_past_a_refusal(pair, fallen):
    lines = "\ufeffgain ash xp\r\n\n# a remark\nsecret ash whisper\ngain ash xp\n"
    done = fallen("do", "--json", "-", stdin=lines)
    assert (done.status, pair.who("ash").xp) == (1, 2)
    assert len([json.loads(line) for line in done.out.splitlines()]) == 2
    assert done.err.startswith("fallen: line 4: ")
    assert "whisper" not in done.err


def test_a_line_past_the_limit_is_refused_and_the_next_is_run(box):
    lines = ["say " + "x" * 3_000_000, "say " + "“" * 100_000, "say" + " a" * 70_000, "say Done"]
    done = box.fallen("do", "-", stdin="\n".join(lines))
    causes = [
        "limit of 1,100,000 characters",
        "limit of 50,000 characters",
        "limit of 60,000 words",
    ]
    for number, (line, cause) in enumerate(zip(done.stderr.splitlines(), causes, strict=True), 1):
        assert line.startswith(f"fallen: line {number}:")
        assert cause in line
    assert (done.returncode, done.stdout) == (1, 'GM: "Done"\n')
