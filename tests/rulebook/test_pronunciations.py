"""A rulebook's own list of pronunciations."""

import shutil

import pytest

from companion import places
from companion.app import engines
from companion.app.catalogue import game_ids
from companion.app.cli.check import faults_in, notes_on
from companion.kit.text.respelling import phonemes_for, respelt, syllables_in
from companion.rulebook.files import RulebookError
from companion.rulebook.pronunciations import (
    Pronunciations,
    book_pronunciations,
    known_names,
    read_pronunciations,
    unused_pronunciations,
)
from companion.speech.speaking.cache import NarrationCache
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.espeak import phonemes_of, sound_out
from companion.speech.speaking.phrases import Phrase
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.speaking.spoken_form import spoken_form

OURS = places.shipped("rulebooks")


@pytest.fixture
def book():
    return shutil.copytree(OURS / "gamebook" / "starter", places.home() / "rulebooks" / "mine")


@pytest.mark.parametrize(
    ("respelling", "phonemes"),
    [
        ("shih-VAWN", "ʃɪvˈɔːn"),
        ("shiv-awn", "ʃɪvˈɔːn"),
        ("MAR-a", "mˈɑːɹə"),
        ("zo-ee", "zˈoʊi"),
        ("kuh-THOO-loo", "kəθˈuːluː"),
        ("WIGHND", "wˈaɪnd"),
        ("zeh-LENK-uh", "zɛlˈɛŋkə"),
        ("LOO-ther", "lˈuːθɚ"),
        ("you-SOOF", "juːsˈuːf"),
        ("KNIGHT-lee", "nˈaɪtli"),
    ],
)
def test_the_key(respelling, phonemes):
    assert phonemes_for(respelling, sound_out) == phonemes


def test_phonemes_can_be_respelt_and_read_back():
    for way in (way for ways in known_names().values() for way in ways):
        phonemes = phonemes_for(way, sound_out)
        assert phonemes_for(respelt(syllables_in(phonemes)), sound_out).replace("ː", "") == phonemes.replace("ː", ""), (
            way
        )


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Job's job, JOB, and Jobs.", "{JOHB}'s job, {JOHB}, and {JOHB}'s."),
        ("Wind the clock in the wind.", "{WIGHND} the clock in the wind."),
        ("St. John III has 5 HP.", "{SIN-jin} the Third has five hit points."),
        ("Don't, Don.", "Don't, {DOHN}."),
        ("Mark left a mark.", "{MAHK} left a mark."),
    ],
)
def test_where_an_entry_applies(text, spoken):
    entries = {"Job": "JOHB", "wind the": "WIGHND the", "St. John": "SIN-jin", "HP": "hit points", "Don": "DOHN"}
    assert spoken_form(text, Pronunciations(entries | {"Mark": "MURK"}, names={"mark": "MAHK"})) == spoken


@pytest.mark.parametrize("game", [*game_ids(), "common"])
def test_each_of_our_entries_is_well_formed_and_in_its_book(game):
    assert read_pronunciations(OURS / game)
    assert game == "common" or not unused_pronunciations(OURS / game)


@pytest.mark.parametrize(
    ("game", "line", "phonemes"),
    [
        ("murderous-ghosts", "The skin winds on after them.", "wˈaɪndz"),
        ("murderous-ghosts", "Your spine bows.", "bˈaʊz"),
        ("murderous-ghosts", "There is no tear and no stitching.", "tˈɛɹ"),
        ("phasmagraph", "Close your eyes.", "klˈoʊz"),
        ("spooky-house", "The Ortegas move in.", "ɔːɹtˈeɪɡəz"),
        ("treachery-hill", "Mara ducks, and lives.", "lˈɪvz"),
        ("gamebook", "For something earlier, have me read it back.", "ɹˈiːd"),
    ],
)
def test_our_lists_mend_what_espeak_gets_wrong(game, line, phonemes):
    assert phonemes not in phonemes_of(spoken_form(line))[0]
    assert phonemes in phonemes_of(spoken_form(line, Pronunciations(book_pronunciations(OURS / game))))[0]


def test_a_copy_of_our_book_keeps_our_list_and_can_overrule_it():
    copy = places.home() / "rulebooks" / "spooky-house"
    copy.mkdir(parents=True)
    assert book_pronunciations(copy)["Elena"] == "eh-LAY-nuh"
    (copy / "pronunciations.yaml").write_text("Elena: EL-uh-nuh\n")
    assert book_pronunciations(copy)["Elena"] == "EL-uh-nuh"


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("Wren: REN\nNiamh: /niːv/\n", "line 2: 'Niamh' is wrong: write it in the letters a to z"),
        ("Niamh: N-EEV\n", "line 1: .* the syllable 'N' has no vowel"),
        ("Niamh: [NEEV, NEE-uv]\n", "line 1: 'Niamh' is wrong"),
        ("- Niamh\n", "one word to a line"),
        ("Niamh: NEEV\nNiamh: NEE-uv\n", "line 2: 'Niamh' is given twice"),
        ("'...': dots\n", "begins with a letter"),
    ],
)
def test_check_finds_a_fault_and_play_goes_on_without_the_list(book, written, fault):
    (book / "pronunciations.yaml").write_text(written, "utf-8")
    with pytest.raises(RulebookError, match=fault):
        faults_in(book)
    complaints = []
    assert engines.pronunciations_of("mine", complaints.append) == book_pronunciations(None)
    assert "pronunciations.yaml" in complaints[0]


def test_check_notes_an_entry_that_is_not_in_the_book(book):
    (book / "pronunciations.yaml").write_text("wheelhouse: WEEL-hows\nWhelhouse: WEEL-hows\n")
    assert (faults_in(book), notes_on(book)) == ([], ["Has a pronunciation, but is not in the book: Whelhouse"])


def test_a_changed_pronunciation_is_rendered_again_and_other_lines_are_not(tmp_path):
    cast, kept = Cast(NarrationCache(tmp_path)), []
    for entries in ({}, {"Niamh": "NEEV"}, {"Niamh": "NEEV", "Tadhg": "TIGHG"}):
        cast.pronunciations = Pronunciations(entries)
        assert cast.render("Niamh.", "rules").any()
        kept.append(sum(path.is_file() for path in tmp_path.rglob("*")))
    assert kept == [1, 2, 2]


def test_a_sentence_is_never_cut_within_an_entry():
    def first_part():
        return renderer.planner.split(phrase, 0.0, begun=False)[0].text

    renderer = ClipRenderer(Cast())
    phrase = Phrase("The long grey strip of skin slowly winds on spindles turning very quietly somewhere below.", "mc")
    assert first_part().endswith("winds,")
    renderer.cast.pronunciations = Pronunciations({"winds on": "WIGHNDZ on"})
    assert not first_part().endswith("winds,")
