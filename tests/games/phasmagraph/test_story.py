"""How answers are spoken, read back and exported."""

from tests.games.phasmagraph.seances import (
    asked,
    inner,
    solo,
)
from tests.support.dialogue import Sure


def test_the_story_is_read_and_exported_with_the_players_words_as_text():
    table = asked("Who are you, really, my *dear* <b>old</b> friend?")
    table.play("five of hearts, thief", Sure("goodbye"))
    assert "Thief." in table.text
    written = table.session.play.game.chronicle(inner(table))
    assert "my \\*dear\\* &lt;b&gt;old&lt;/b&gt; friend? **THIEF**" in written


def test_a_word_is_echoed_if_the_table_heard_it_and_spelled_if_not():
    table = asked()
    table.play("five of hearts, thief")
    assert table.last["cues"][0].items() >= {"voice": "whisper", "text": "Thief."}.items()
    table.play("What did you take?", {"say": "five of clubs, money", "seat": "Tom"})
    letters = [cue for cue in table.last["cues"] if cue["id"] == "answer.letters"]
    assert " ".join(cue["text"] for cue in letters) == "M. O. N. E. Y."
    assert {(cue["voice"], cue["sound"], cue["to"]) for cue in letters} == {("spirit", "planchette", "table")}


def test_the_letters_can_be_left_out_and_brought_back():
    table = solo()
    table.play("stop spelling everything out", "What do you want from me?")
    assert "answer.word" in table.ids
    assert "answer.letters" not in table.ids
    table.play("undo", "spell the answers", "What do you want from me?")
    assert "answer.letters" in table.ids
