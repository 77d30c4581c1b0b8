from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_an_emotion_an_advance_and_a_breach(box):
    fight = ambush(box)
    fight.do("rule emotions on", "gain ash xp 5", "hx ash bo 1", "trust ash bo")
    async with terminal(fight.table, "sheet ash") as ash:
        for keys, choice, then in [
            ("c n", "An emotion", "'Dread' tab '2' enter"),
            ("y n", "An advance", "end up up up up up up up up enter"),
            ("p enter", "Breach", ""),
        ]:
            await ash.press(keys)
            await ash.click(choice)
            await ash.press(then)
    who = fight.who("ash")
    assert (who.emotion, who.emotion_level) == ("Dread", 2)
    assert (who.xp, who.traits.calm, who.trust) == (0, 1, None)
