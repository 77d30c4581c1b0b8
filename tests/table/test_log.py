from fallen_tui.model.game import HOME


def test_each_line_names_who_did_it(box):
    box.do("new Cy playbook=scout", "new Di playbook=scout", "delete-character di", seat=HOME)
    box.do("new Ed playbook=scout")
    box.do("gain cy xp 1", seat="cy")
    assert [line.who for line in box.view().log] == ["Cy", "Di", "Table", "GM", "Cy"]
