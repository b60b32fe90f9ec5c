"""The free transcript: the language model settles what Whisper is unsure of, and never overrules what it is sure of."""

import json
import math

import numpy as np
import pytest

from companion.speech.recognisers.whisper.tokens import Vocabulary
from companion.speech.recognisers.whisper.transcript import Transcript, TranscriptSearch
from companion.speech.recognisers.whisper.trigrams import Trigrams

WORDS = ["draw", "a", "card", "car", "xylophone"]
END = "END"


@pytest.fixture
def transcribe(tmp_path):
    file = tmp_path / "vocabulary.json"
    tokens = [f"\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}{word}" for word in WORDS]
    file.write_text(json.dumps({"tokens": tokens, "start": [], "previous": 0, "no_speech": 0, "suppress": []}))

    def run(steps, trigrams):
        vocabulary = Vocabulary(file)
        search, live = TranscriptSearch(vocabulary, trigrams, ()), [Transcript(())]
        for step in steps:
            row = np.log([step.get(word, 1e-9) for word in (*WORDS, END)])
            live = search.advance(live, [row] * len(live))
        best = search.best(live)
        return vocabulary.text(best.tokens), best

    return run


def ending(**last):
    return [{"draw": 1}, {"a": 1}, last, {END: 1}]


def test_a_close_call_goes_to_what_players_say_and_keeps_whispers_score(transcribe):
    text, best = transcribe(ending(car=0.6, card=0.4), Trigrams())
    assert (text, best.ended) == ("draw a card", True)
    assert best.score == pytest.approx(math.log(0.4))


def test_without_a_language_model_the_likeliest_token_is_taken(transcribe):
    assert transcribe(ending(car=0.6, card=0.4), None)[0] == "draw a car"


def test_an_unexpected_word_that_was_clearly_said_stands(transcribe):
    assert transcribe(ending(xylophone=0.98, card=0.02), Trigrams())[0] == "draw a xylophone"


def test_the_end_of_a_sentence_is_not_dropped_for_being_unexpected(transcribe):
    assert transcribe(ending(xylophone=0.6, END=0.4), Trigrams())[0] == "draw a xylophone"


def test_a_loop_is_stopped_and_marked(transcribe):
    text, best = transcribe([{"draw": 1}] * 40, Trigrams())
    assert len(text.split()) < 25
    assert not best.ended
