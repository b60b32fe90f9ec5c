import shutil
from argparse import Namespace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.app.catalogue import open_game
from companion.app.cli import books
from companion.app.cli.check import faults_in
from companion.app.cli.flags import with_flags
from companion.importing.sources import read_draft
from companion.rulebook.decoding import decoded, text_of
from companion.rulebook.files import RulebookError, parse_yaml
from companion.rulebook.gamebook.book_file import read_gamebook
from companion.speech.sound.soundscapes import read_soundscapes
from companion.speech.speaking.roles import read_cast
from companion.storage.settings import SettingsFile

CASES = Path(__file__).parent / "cases"


def parsed(text):
    return parse_yaml(Path("a.yaml"), text).data


@pytest.fixture
def book(home):
    books.new_book(Namespace(id="mine"))
    return home / "rulebooks" / "mine" / "book.yaml"


def test_a_hash_and_a_comma_in_a_books_words_are_read():
    entry = read_gamebook(CASES / "hash-book.yaml").entries["1"]
    assert entry.text == ("The key to room #4 is under the mat. Do not open it.",)
    assert (entry.choices[0].label, entry.choices[0].to) == ("go in, quietly", "2")


@pytest.mark.parametrize(
    "words",
    [
        "Room #4",
        "try locker #12, then #13",
        "#4 is the last door.",
        "It is shut.  #4 is next.",
        "She posts it under #haunted and waits.",
        "Press the # key, and wait.",
        "The key to room # 4 is gone.",
        "<ghost>Come to #9.</ghost>",
    ],
)
def test_a_hash_among_words_is_a_word(words):
    assert parsed(f"a: {words}\nb:\n  - {words}\n  - x\nc: '{words}'\nd: >-\n  {words}\n") == {
        "a": words,
        "b": [words, "x"],
        "c": words,
        "d": words,
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: The key to room\n  #4 is here.", "The key to room #4 is here."),
        ("a: The key\n  to room #4\n  is here.", "The key to room #4 is here."),
        ("a: {label: room #4, to: 2}", {"label": "room #4", "to": "2"}),
        ("a: {label: stop, look, listen, to: 2, if: }", {"label": "stop, look, listen", "to": "2"}),
        ("é: “x”\na: {b: , c: ü, d}", {"c": "ü, d"}),
        ("a: no", "no"),
        ("a: 007", "007"),
        ("a: 12:30", "12:30"),
        ("a: It ends. # a note", "It ends."),
        ("a: take the lamp  # for later", "take the lamp"),
        ("a: gore, fire # ours", "gore, fire"),
        ("a: USB Audio # The good one.", "USB Audio"),
        ("a: 2 #3 was too hard", "2"),
        ("a: ghost #for now", "ghost"),
        ('a: "Go." #1 of 2', "Go."),
        ("a: [x] #1 of 2", ["x"]),
        ("a: #1 in the old book\n  b: c", {"b": "c"}),
        ("a: #1 in the old book\n- b", ["b"]),
        ("a: go in\n#2: An old entry\n", "go in"),
    ],
)
def test_words_stay_words_and_comments_stay_comments(text, value):
    assert parsed(text)["a"] == value


def test_check_names_a_hash_that_could_be_either(book):
    book.write_text(
        "entries:\n  1:\n    text: >-\n      a # sign\n"
        "    choices:\n      - to: 2\n        label: press the # key\n  2: End.\n"
    )
    assert [fault[:60] for fault in faults_in(book.parent)] == [
        "In book.yaml, line 7 stops at a '#', after 'press the'; put "
    ]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("text: !Run now", "line 3: YAML drops a first word with '!'"),
        ("text: &then nothing", "line 3: YAML drops a first word with '&'"),
        ("text: {Later}", "line 3: 'Later' has no value"),
        ("choices: [{to: 1, go in}]", "line 3: 'go in' has no value"),
        ("text: One.\n    Text: Two.", "line 2: .*'Text' is given twice"),
        ("txet: One.", "line 3: 'txet' means nothing here; the nearest is 'text'"),
        ("text: Hi.\n    voice: gohst", "line 4: 'gohst' is no role; the nearest is 'ghost'"),
        ("text:\n    - Hi.\n    - <wisper>Go.</wisper>", "line 5: 'wisper' is no role; the nearest is 'whisper'"),
        ("soundscape: strom", "line 3: 'strom' is no soundscape; the nearest is 'storm'"),
    ],
)
def test_what_cannot_be_read_right_is_an_error_with_its_line(book, entry, message):
    book.write_text(f"entries:\n  1:\n    {entry}\n")
    with pytest.raises(RulebookError, match=message):
        open_game("mine")


def test_each_slip_in_a_cast_is_an_error(home):
    home.mkdir()
    cast = Path(shutil.copy(CASES / "typo-cast.yaml", home / "cast.yaml"))
    with pytest.raises(RulebookError, match="line 1: 'piper-jon' is no voice model; the nearest is 'piper-john'"):
        read_cast()
    cast.write_text(cast.read_text().replace("piper-jon", "System"))
    with pytest.raises(RulebookError, match=r"line 2: 'ghost-mann' is no role.*the nearest is 'ghost-man'"):
        read_cast()


def test_so_is_a_slip_for_a_soundscape(tmp_path):
    (tmp_path / "soundscapes.yaml").write_text("marsh: {room: 1}\nstorms: {room: 1}\n")
    with pytest.raises(RulebookError, match=r"line 2: 'storms' is no soundscape.*the nearest is 'storm'"):
        read_soundscapes(tmp_path / "soundscapes.yaml")


def test_a_role_or_a_soundscape_of_ones_own_is_no_slip(book, home):
    (home / "cast.yaml").write_text("ferryman: {model: system}\nghost-man2: {model: piper-john}\n")
    (home / "soundscapes.yaml").write_text("marsh: {room: 1}\n")
    book.write_text("soundscape: marsh\nentries:\n  1: <ghost-man2>Go.</ghost-man2>\n")
    assert {"ferryman", "ghost-man2"} <= set(read_cast())
    assert open_game("mine").book.file.soundscape == "marsh"
    assert faults_in(book.parent) == []


def test_an_unknown_recogniser_is_an_error_with_its_line(home):
    home.mkdir()
    (home / "settings.yaml").write_text("speed: 1\nrecognizer: wisper-small\n")
    with pytest.raises(RulebookError, match="line 2: 'wisper-small' is no recogniser; the nearest is 'whisper-small'"):
        with_flags(Namespace(), SettingsFile.at_home().now)
    assert with_flags(Namespace(recognizer="vosk"), SettingsFile.at_home().now).recognizer == "vosk"


def numbered(numbers, heading="{}\n\n"):
    return "".join(
        f"{heading.format(n)}A room. Turn to {to}.\n\n" for n, to in zip(numbers, [*numbers[1:], 1], strict=True)
    )


def test_a_book_of_10499_entries_is_refused(tmp_path):
    (tmp_path / "big.txt").write_text(numbered(range(1, 10_500)))
    with pytest.raises(RulebookError, match="line 39997: it has an entry 10000, and entries are numbered up to 9,999"):
        read_draft(tmp_path / "big.txt")


@pytest.mark.parametrize("heading", ["{}\n\n", "{}. ", "## Section {}\n\n"])
def test_so_is_any_entry_numbered_past_the_limit(tmp_path, heading):
    (tmp_path / "b.txt").write_text(numbered([1, 2, 3, 20_500], heading))
    with pytest.raises(RulebookError, match=r"line \d+: it has an entry 20500"):
        read_draft(tmp_path / "b.txt")


def test_a_big_number_in_the_story_is_no_entry(tmp_path):
    (tmp_path / "b.txt").write_text(
        "1\n\nThe safe says:\n\n48213\n\nYou count to 10,000. Turn to 2.\n\n2\n\nThe end.\n"
    )
    assert list(read_draft(tmp_path / "b.txt").entries) == ["1", "2"]


def test_a_written_book_has_the_same_limit(book):
    book.write_text("entries:\n" + "".join(f"  {n}: End.\n" for n in range(1, 10_500)))
    with pytest.raises(RulebookError, match="line 10002: it has over 10,000 entries"):
        read_gamebook(book)


def test_an_old_macs_text():
    assert read_draft(CASES / "macroman.txt").entries["1"].text == (
        "The café\u2019s door is “shut” — Zoë waits. Turn to 2.",
    )


@pytest.mark.parametrize(
    "text", ["name: Zoë\nspeed: 1.2\n", "It\u2019s £5 — “cheap”, she says…\n", "players: [José, Björn]\n"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_even_a_few_words_are_read_however_they_were_saved(text, encoding):
    assert text_of(text.encode(encoding)) == text


NAMES = [
    "Zoë",
    "José",
    "Søren",
    "Łukasz",
    "李明",
    "Siobhán",
    "François",
    "Müller",
    "Tom",
    "Þóra",
    "Ελένη",
    "Иван",
    "O\u2019Neil",
    "Nguyễn",
]
FILES = ("name: {}\n", "speaker: “{}\u2019s AirPods”\n", "1\n\n“No,” says {}. “Run—” Turn to 2.\n")


@given(st.sampled_from(FILES), st.lists(st.sampled_from(NAMES), min_size=1, max_size=4))
def test_utf_8_is_read_as_it_was_written(file, names):
    text = file.format(", ".join(names))
    assert decoded(text.encode()).text == text


@given(st.text("“”\u2018\u2019—…é♥ a:\n"))
def test_so_is_utf_8_that_is_mostly_punctuation(text):
    assert decoded(text.encode()).text == text


@given(st.binary())
def test_any_bytes_have_a_reading(raw):
    assert isinstance(text_of(raw), str)


@pytest.mark.parametrize(
    ("declared", "saved", "words"),
    [("iso-8859-2", "iso-8859-2", "Łucja"), ("iso-8859-1", "cp1252", "It\u2019s"), ("utf-8", "utf-8", "café")],
)
def test_a_page_is_read_as_browsers_read_it(declared, saved, words):
    assert words in text_of(f'<meta charset="{declared}"><p>{words} waits.</p>'.encode(saved))
