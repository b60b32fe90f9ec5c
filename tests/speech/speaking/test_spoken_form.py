"""What is written is said as a person would read it."""

import random
import re
import sys
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from companion.core.cues import Cue
from companion.rulebook.gamebook.prose import Prose
from companion.rulebook.length_limits import sentences_of
from companion.rulebook.pronunciations import Pronunciations
from companion.session.safety.screening import Struck
from companion.speech.speaking.espeak import phonemes_of
from companion.speech.speaking.kokoro_symbols import symbols_of
from companion.speech.speaking.spoken_form import as_text, spoken_form
from companion.speech.speaking.written.number_words import cardinal
from companion.storage.strikes import fingerprint

LINES = Path(__file__).with_name("spoken_forms.txt").read_text("utf-8").splitlines()
CASES = [line.rsplit(" => ", 1) for line in LINES if not line.startswith("#")]


def sounds(text, accent="en-us"):
    return " ".join(phonemes_of(spoken_form(text), accent))


@pytest.mark.parametrize(("written", "spoken"), CASES)
def test_spoken_form(written, spoken):
    assert spoken_form(written) == spoken


@pytest.mark.parametrize(
    ("written", "phonemes"),
    [
        ("-2", "mˈaɪnəs tˈuː"),
        ("0\N{EN DASH}4", "zˈiəɹoʊ tə fˈɔːɹ"),
        ("< 7", "lˈɛs ðɐn sˈɛvən"),
        ("> 7", "mˈɔːɹ ðɐn sˈɛvən"),
        ("Aldric III", "ˈɔːldɹɪk ðə θˈɜːd"),
        ("Ⅳ", "fˈɔːɹ"),
        ("IT IS COMING FOR US.", "ɪɾ ɪz kˈʌmɪŋ fɔːɹ ˌʌs."),
        ("Grrr. Mmm.", "ɡˈɜː. həm."),
        ("Room 4A is shut", "ɹˈuːm fˈɔːɹ ˈeɪ ɪz ʃˈʌt"),
        ("a DNA test", "ɐ diɛnˈeɪ tˈɛst"),
        ("the MC's turn", "ðɪʲ ɛmsˈiːz tˈɜːn"),
        ("9 a.m. sharp", "nˈaɪn ˈeɪˈɛm ʃˈɑːɹp"),
    ],
)
def test_the_phonemes_that_result(written, phonemes):
    assert sounds(written) == phonemes


@pytest.mark.parametrize("accent", ["en-us", "en-gb-x-rp"])
def test_each_respelling_takes_the_place_of_its_stand_in(accent):
    text = "The {EE-fuh}, a {NEEV}, ex-{NEEV}-like, in the {NEEV} {AWN-yuh}'s. {EE-fuh}? Of {AWN-yuh}!"
    said = " ".join(phonemes_of(text, accent))
    assert re.findall("ˈiːfə|nˈiːv|ˈɔːnjəz?", said) == ["ˈiːfə", *["nˈiːv"] * 3, "ˈɔːnjəz", "ˈiːfə", "ˈɔːnjə"]
    assert "θ" not in said


def test_a_voice_that_takes_text_gets_no_braces_or_capitals():
    assert as_text(spoken_form("Niamh's room, 4A.", Pronunciations({"Niamh": "NEEV"}))) == "neev's room, four eigh."


@pytest.mark.parametrize(
    "sentences",
    [
        ["Sgt. Hale waits at St. Agnes with Tom Ash Jr. at 9 a.m. sharp.", "Go."],
        ["He lives on Baker St.", "The door is open."],
        ["It was 9 p.m.", "Mara left at 6 a.m. Monday."],
        ["Ask Dr. J. R. Hale, at No. 5, on Oct. 31.", "See p. 12."],
        ["No.", "17."],
        ["So am I.", "Tom picks B.", "Mara picks A."],
        ["It is a 10 ft. pole.", "Take it."],
    ],
)
def test_an_abbreviation_ends_no_sentence(sentences):
    assert sentences_of(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("You have:\nrope\n2 candles\na key\nThe door behind you has swung shut.", "rope, two candles, a key; The"),
        ("- a coil of rope, much longer than you need\n- a lamp", "you need, a lamp"),
        ("You walk down the long hall until it opens\nonto a yard.", "opens onto"),
        ("You walk to the\nold well\nand look in.", "the old well and"),
    ],
)
def test_a_list_has_a_pause_after_each_line_and_prose_has_none(written, spoken):
    assert spoken in spoken_form(written)


PARTS = [
    *sorted({part for written, _ in CASES for part in written.split()}),
    *"-+<>=/*$£%.,:;'\"(){}[]#&^~|\\\n\t\0½Ⅷↂ²٣é李\u01c2\u0301\ud800\ufb01",
    *("0", "00", "1,000", "9" * 20, "1/0", "0/0", "0th", "d0", "24:00", "31/31/31", "2020-01-00", "IIII", "Niamh"),
]


def test_any_text_has_a_spoken_form_with_no_digit_or_sign_left():
    rng, own = random.Random(21), Pronunciations({"Niamh": "NEEV", "4C": "the cell"})
    for _ in range(2000):
        text = "".join(rng.choice(PARTS) + rng.choice(["", " ", " "]) for _ in range(rng.randint(1, 8)))
        spoken = as_text(spoken_form(text, own))
        assert not re.search(r"[0-9+<>=%&{}\[\]*\u01c2\u2160-\u216f]", spoken), text
        assert "θɹˈɪmp" not in "".join(phonemes_of(spoken_form(text, own))), text


def test_nothing_that_carries_meaning_is_dropped():
    """Each word, number and sign of a random text is in its spoken form, in order."""
    rng = random.Random(21)
    forms = {
        "{a}": "{a}",
        "-{a}": "minus {a}",
        "+{a}": "plus {a}",
        "< {a}": "less than {a}",
        ">{a}": "more than {a}",
        "{a}\N{EN DASH}{b}": "{a} to {b}",
        "${b}": "{b} dollar",
        "{a}%": "{a} percent",
        "{a}d{b}-{a}": "{a} dee {b} minus {a}",
        "{b} kg": "{b} kilogram",
        "({a})": "{a}",
        "{a} = {b}": "{a} equals {b}",
    }
    for _ in range(500):
        written, wanted = [], []
        for form in rng.choices(list(forms), k=4):
            a, b, word = rng.randint(1, 49), rng.randint(51, 999), rng.choice(["lamp", "DOOR", "*cold*", "Wren,"])
            written += [form.format(a=a, b=b), word]
            wanted += [forms[form].format(a=cardinal(a), b=cardinal(b)) + "s?", word.strip("*,")]
        assert re.fullmatch(r"(?i)\W*" + r"\W+".join(wanted) + r"\W*", spoken_form(" ".join(written))), written


def test_the_rules_do_no_more_steps_for_each_part_of_a_longer_text():
    """Calls are counted, since a test is not timed. `benchmarks.spoken_form` times the patterns themselves."""

    def calls(text):
        count = [0]
        sys.setprofile(lambda *_: count.__setitem__(0, count[0] + 1))
        try:
            spoken_form(text)
        finally:
            sys.setprofile(None)
        return count[0]

    text = " ".join(written for written, _ in CASES) + " "
    spoken_form(text)
    assert calls(text * 4) <= 4.1 * calls(text)


def test_a_books_paragraph_keeps_the_pauses_of_its_list():
    assert TypeAdapter(Prose).validate_python("You find:\nrope\na lamp\n\nGo on.") == (
        "You find: rope, a lamp",
        "Go on.",
    )


def test_what_was_struck_when_an_abbreviation_ended_a_sentence_stays_struck():
    struck = Struck(("e", fingerprint(part)) for part in ("Dr. Voss drowned at St.", "Agnes."))
    cue = Cue("e", "Dr. Voss drowned at St. Agnes. It rains.")
    assert struck.left_of(cue, cue.text) == "It rains."


def test_kokoro_has_the_respellings_in_both_accents():
    spoken = spoken_form("Niamh's room, 4A.", Pronunciations({"Niamh": "NEEV"}))
    assert symbols_of(spoken, british=False) == "nˈivz ɹˈum, fˈɔɹ ˈA."
    assert symbols_of(spoken, british=True).startswith("nˈiːvz ")
