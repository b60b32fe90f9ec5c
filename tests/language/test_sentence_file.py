import random

import hassil
import pytest
import yaml

from companion.language.templates.matching import match
from companion.language.templates.sentence_file import read_sentences
from companion.rulebook.files import RulebookError

SENTENCES = """
language: en
intents:
  Light:
    data:
      - sentences: ["[un]light <the> {thing} wick[s]", "({thing:also};lamp)"]
        slots: {room: 3}
  Count:
    data:
      - sentences: ["count {few}"]
expansion_rules:
  the: "(the|a)"
lists:
  thing:
    values: [candle, {in: "(oil|old) lantern", out: lantern}]
  few:
    range: {from: 2, to: 5}
""".replace("{thing} wick[s]", "{thing} wick[s]")


def grammar_of(tmp_path, text):
    (tmp_path / "s.yaml").write_text(text)
    return read_sentences(tmp_path / "s.yaml")


def test_it_agrees_with_hassil_on_every_sentence_that_hassil_lists(tmp_path):
    grammar, intents = grammar_of(tmp_path, SENTENCES), hassil.Intents.from_dict(yaml.safe_load(SENTENCES))
    listed = list(hassil.sample_intents(intents, language="en"))
    assert len(listed) > 30
    for intent, sentence in listed:
        theirs, ours = hassil.recognize(sentence, intents), match(grammar, sentence).move
        assert (ours.intent, ours.slots) == (intent, {name: slot.value for name, slot in theirs.entities.items()})
    assert match(grammar, "count six") is None


def test_whatever_steering_leads_to_is_understood(tmp_path):
    grammar, whim = grammar_of(tmp_path, SENTENCES.replace("{few}", "{number} {card}")), random.Random(0)
    for _ in range(200):
        place, words = grammar.steering.start, []
        while not grammar.steering.is_sentence(place):
            words.append(whim.choice(sorted(grammar.steering.next_words(place))))
            place = grammar.steering.after(place, words[-1])
        assert match(grammar, " ".join(words)), words


def test_bare_yes_and_no_are_words(tmp_path):
    grammar = grammar_of(tmp_path, "intents:\n  no:\n    data:\n      - sentences: [no, off]\n")
    assert match(grammar, "no").move.intent == "no"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("count {few}", "count {many}", r"line 10: there is no list \{many\}"),
        ("count {few}", "count (up", "line 10: .*lacks a closing"),
        ('"(the|a)"', '"<the>"', "leads back to itself"),
    ],
)
def test_faults_have_their_line(tmp_path, old, new, message):
    with pytest.raises(RulebookError, match=message):
        grammar_of(tmp_path, SENTENCES.replace(old, new))
