"""Hearing the journal again, and asking the house what it holds."""

from tests.games.spooky_house.player import Player


def test_earlier_entries_are_read():
    player = Player.moved_in(cards="virtual")
    for words in ("Apples fell.", "Bells rang."):
        player.until("write")
        player.play(words)
        player.deal(1)
    for said, heard in {"read me the whole journal": [True, True], "read the entry before that": [True, False]}.items():
        player.play(said)
        assert ["Apples" in player.text, "Bells" in player.text] == heard


def test_asking_the_house(writer):
    writer.play("Martha wore it round her neck.", "who lives here?")
    assert "Martha, 34, and Tom, 9" in writer.text
    writer.until("check-in")
    owner = next(p["name"] for p in writer.state["family"] if "the extra key" in p["memories"][0]["experiences"])
    writer.play(f"what does {owner} remember?")
    assert "the extra key" in writer.text
    assert "round her neck" in writer.text
    writer.play(f"what happened in {writer.state['year']}?")
    assert "Hale family moved in" in writer.text
    writer.play("what happened in 1066")
    assert "Nothing is written for 1066" in writer.text
    writer.play("who haunts this place?")
    assert "Nobody" in writer.text
    assert "Nobody called Zed" in writer.refused("what does Zed remember")
