"""Finding what was written, in this family's journal and in those before it."""

import pytest

INTERPRETED = True
BRAILLE = "The plaster was covered in braille"


@pytest.fixture
def written(writer):
    writer.play(f"write this down: {BRAILLE}", "end of entry", "two of clubs")
    writer.play("write this down: My sister never answers my letters.")
    return writer


@pytest.mark.parametrize(
    "question",
    [
        "what did I write about the braille?",
        "Companion, remind me about the braille",
        "what did I write about the extra key?",
        "search the journal for writing for the blind",
    ],
)
def test_an_answer_is_found_by_its_words_its_experience_or_its_meaning(written, question):
    before = written.state
    written.play(question)
    assert BRAILLE in written.text
    assert "sister" not in written.text
    assert written.state == before


def test_what_was_never_written_is_not_found(written):
    written.play("what did I write about elephants?")
    assert written.text == "I can find nothing about that in the journal."


def test_an_earlier_family_is_searched_too_and_the_x_card_reaches_it(written):
    written.give_in()
    written.again().play("what did I write about the braille?")
    assert "From the Hale journal" in written.text
    written.play("X card", "what did I write about the braille?")
    assert BRAILLE not in written.text + written.chronicle
    assert "My sister" in written.chronicle
