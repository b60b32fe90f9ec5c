"""The real recognisers, behind the real endpointer. Speech is synthetic except where a test takes `recordings`."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from benchmarks.corpus import background, clips, in_condition
from benchmarks.speech import commands, hear
from benchmarks.speech.noises import table_noises
from benchmarks.speech.scenes import focus_at, outcome_of
from companion.core.moves import Move
from companion.language.templates.sentence_file import read_sentences
from companion.session.focus import Focus
from companion.speech.audio import HEARING_RATE, resampled, silence, write_audio
from tests.support.dialogue import Dialogue, companion, json_of

KOREAN = next(Path(sys.prefix, "test-models").glob("*/model"), None)


def acts(whisper, scene, samples):
    return [(move.intent, *move.slots.values()) for move in outcome_of(whisper, focus_at(scene, "open"), samples).acts]


@pytest.mark.parametrize(
    ("scene", "text", "meant"),
    [
        *[("human MC", f"turn to {n}", ("turn-to", n)) for n in (2, 4, 8, 12, 142)],
        *[("human MC", f"turn to {n}", ("turn-to", n)) for pair in range(3, 10) for n in (10 + pair, 10 * pair)],
        *[("draw", "ace of spades", ("card", "AS")), ("draw", "eight of spades", ("card", "8S"))],
        *[("draw", "I got the four of hearts", ("card", "4H")), ("virtual draw", "okay, draw please", ("draw",))],
    ],
)
def test_near_sounds_come_out_right(whisper, person, scene, text, meant):
    assert acts(whisper, scene, person.speech(text)) == [meant]


@pytest.mark.parametrize("text", ["banana", "I'd draw if I were you", "Yes, I had the pizza"])
def test_what_is_like_nothing_legal_is_not_snapped(whisper, person, text):
    assert acts(whisper, "virtual draw", person.speech(text)) == []


def test_noises_are_never_words(whisper):
    for name, samples in table_noises(each=4):
        outcome = outcome_of(whisper, focus_at("confirm", "open"), samples)
        assert (outcome.acts, outcome.asks) == ([], []), name


@pytest.mark.parametrize(("parts", "number"), [(("turn to", "seventeen"), 17), (("turn to twenty", "two"), 22)])
def test_it_waits_in_the_middle_of_a_sentence(whisper, person, parts, number):
    first, second = map(person.speech, parts)
    assert acts(whisper, "human MC", np.concatenate([first, silence(0.6, HEARING_RATE), second])) == [
        ("turn-to", number)
    ]


@pytest.mark.parametrize("gain", [0.02, 12])
def test_a_quiet_microphone_and_a_clipping_one(whisper, person, gain):
    assert acts(whisper, "draw", np.clip(person.speech("king of clubs") * gain, -1, 1)) == [("card", "KC")]


@pytest.mark.parametrize("name", ["Siobhan", "Xiomara", "Kwame"])
def test_names_that_no_dictionary_has(whisper, person, tmp_path, name):
    sentences = "intents: {helps: {data: [{sentences: ['{who} helps']}]}}\n"
    (tmp_path / "s.yaml").write_text(sentences + "lists: {who: {values: [Siobhan, Xiomara, Kwame, Tom]}}")
    aloud = {"Siobhan": "Shivawn", "Xiomara": "See-o-mara", "Kwame": "Kwah-may"}[name]
    outcome = outcome_of(whisper, Focus(0, read_sentences(tmp_path / "s.yaml")), person.speech(f"{aloud} helps"))
    assert outcome.acts == [Move("helps", {"who": name})]


def test_a_recording_as_a_json_line(person, tmp_path):
    write_audio(tmp_path / "a.wav", person.speech("queen of hearts"), HEARING_RATE)
    answer = Dialogue.begun("turn to 30").play({"audio": str(tmp_path / "a.wav")})
    assert (answer["heard"], answer["state"]["hand"]) == ("queen of hearts", ["QH"])


def test_hear_takes_any_format_and_lists_every_utterance(person, tmp_path):
    speech = np.concatenate([person.speech("open the door"), silence(1.5, HEARING_RATE), person.speech("ten of clubs")])
    forms = {
        "a.wav": (44_100, "FLOAT"),
        "b.wav": (8000, "PCM_16"),
        "c.flac": (48_000, "PCM_24"),
        "d.ogg": (22_050, None),
    }
    for name, (rate, subtype) in forms.items():
        soundfile.write(tmp_path / name, np.stack([resampled(speech, HEARING_RATE, rate)] * 2, axis=1), rate, subtype)
    results = json_of(companion("hear", "--sentences", hear.SENTENCES, *(tmp_path / name for name in forms)))
    both = [{"intent": "word", "command": "open the door"}, {"intent": "card", "card": "10C"}]
    assert [(result["understood"], result["all"]) for result in results] == [(both[0], both)] * 4


@pytest.mark.long
def test_real_people_through_the_hear_command(recordings):
    cases = [case for case in hear.labelled("held-out") if case[1] or case[0].path.parent.name == "words"]
    results = hear.heard([clip for clip, _ in cases], "clean", "whisper")
    right = [result["understood"] == meant for (_, meant), result in zip(cases, results, strict=True) if meant]
    taken = [result["understood"] for (_, meant), result in zip(cases, results, strict=True) if not meant]
    assert np.mean(right) >= 83 / 94
    assert sum(map(bool, taken)) <= 1


@pytest.mark.long
@pytest.mark.parametrize(("condition", "least"), [("clean", 0.92), ("room", 0.80), ("chatter", 0.75)])
def test_real_people_at_real_moments(recordings, whisper, condition, least):
    counts = commands.measure(whisper, list(commands.cases("held-out", ("cards", "commands", "numbers"))), condition)
    assert counts["right"] / counts.total() >= least


def test_a_real_kitchen_is_never_a_move(recordings, whisper):
    assert outcome_of(whisper, focus_at("draw"), background("noise")).acts == []


def test_real_cards_over_other_people_talking(recordings, whisper):
    ten, _, seven, *_ = clips("cards")
    for clip, card in ((ten, "10C"), (seven, "7C")):
        assert acts(whisper, "draw", in_condition(clip, "chatter")) == [("card", card)]


@pytest.mark.skipif(KOREAN is None, reason="script/test installs the Korean Vosk model")
def test_vosk_with_a_real_model(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    assert companion("models", "add", "korean", KOREAN).returncode == 0
    phrases = {"hello": "안녕하세요", "thanks": "감사합니다", "open": "문을 열어"}
    intents = "".join(f"  {intent}: {{data: [{{sentences: [{text}, zzzz]}}]}}\n" for intent, text in phrases.items())
    (tmp_path / "s.yaml").write_text(f"intents:\n{intents}", "utf-8")
    for intent, text in (phrases | {"other": "오늘 날씨가 정말 춥다"}).items():
        subprocess.run(["espeak-ng", "-v", "ko", "-s", "140", "-w", tmp_path / f"{intent}.wav", text], check=True)
    files = [tmp_path / f"{intent}.wav" for intent in (*phrases, "other")]
    results = json_of(companion("hear", "--recognizer", "korean", "--sentences", tmp_path / "s.yaml", *files))
    assert [result["understood"] for result in results] == [*({"intent": intent} for intent in phrases), None]


@pytest.mark.parametrize("speed", [1, 0.85])
def test_a_loud_last_word_is_not_cut_out_of_its_own_sentence(whisper, person, speed):
    """This voice says "hearts" 7 dB above "three of"."""
    assert acts(whisper, "draw", person.speech("three of hearts", speed)) == [("card", "3H")]
