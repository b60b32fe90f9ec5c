"""The last thing said can be heard again: slowly, spelled, or one sentence at a time."""

import pytest

from companion.app import engines
from companion.core.cues import Cue
from companion.speech.sound import RATE

PASSAGE = (Cue("a", "The door is shut. It belongs to Siobhan."), Cue("b", "You knock. Well?"))


@pytest.fixture
def told(table):
    table.session.note_narration(PASSAGE)
    return table


def test_slowly_is_the_same_words_at_a_lower_pace(told):
    cues = told.play("say that again slowly")["cues"]
    assert [(cue["text"], cue["pace"] < 0.8) for cue in cues] == [(cue.text, True) for cue in PASSAGE]
    assert "pace" not in told.play("repeat")["cues"][0]


@pytest.mark.parametrize(
    ("said", "letters"), [("spell that", "S, I, O, B, H, A, N."), ("how do you spell nock", "K, N, O, C, K.")]
)
def test_spelling(told, said, letters):
    told.play(said)
    assert told.text.endswith(letters)


def test_lines_are_gone_through_one_at_a_time_afterwards(told):
    heard = [told.play(line)["cues"][0]["text"] for line in ["go back a line"] * 3 + ["next line"]]
    assert heard == ["Well?", "You knock.", "It belongs to Siobhan.", "You knock."]


@pytest.mark.parametrize(
    ("said", "rest"),
    [
        ("go back a line", "It belongs to Siobhan. You knock. Well?"),
        ("repeat that sentence", "You knock. Well?"),
        ("skip that sentence", "Well?"),
    ],
)
def test_over_the_narration_it_reads_on_from_there(told, said, rest):
    told.session.table.last.cut_off = PASSAGE[1:]
    told.play(said)
    assert told.text == rest


@pytest.mark.parametrize("rate", [100, 500])
def test_the_voice_speaks_at_the_rate_that_is_asked_for(table, rate):
    table.play(f"speak at {rate} words a minute")
    text = "This is the canteen. An iron weight with a ring handle sits on the floor, stamped twenty pounds."
    renderer, _ = engines.stage(table.session.settings.now)
    seconds = sum(len(clip.samples) for clip in renderer.clips([Cue("a", text, "player")])) / RATE
    assert len(text.split()) / seconds * 60 == pytest.approx(rate, rel=0.2)
    assert not table.say("speak at 50 words a minute")["accepted"]
