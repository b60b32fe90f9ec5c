import pytest

from companion.rulebook.direction import Part, directed
from companion.rulebook.files import MOST_BYTES, RulebookError
from companion.rulebook.lines import Teller, read_lines

CLEAN = "voice: mc\nlines:\n  door:\n    say: [Café, no]\n"


def lines_of(tmp_path, content):
    (tmp_path / "l.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_lines(tmp_path / "l.yaml", slots=["name"])


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(CLEAN.replace(*change) for change in [("\n", "\r\n"), ("\n", "\r"), ("  ", "\t"), ("lines", "Lines")]),
        *(CLEAN.replace(*change) for change in [("é", "e\u0301"), (": ", ":\xa0")]),
        *(f"---\n{CLEAN}---\n", f"```yaml\n{CLEAN}```\n", f"{CLEAN}    tags:\n"),
    ],
)
def test_a_file_as_people_save_it(tmp_path, content):
    assert lines_of(tmp_path, content)["door"].say == ("Café", "no")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "    colour: red\n", r"l\.yaml, line 5: 'colour' means nothing here"),
        (CLEAN + "    tags: [gore]\n", "line 3: .*needs a substitute"),
        (CLEAN + "  door: again\n", "line 5: 'door' is given twice"),
        (CLEAN + "  hall: Hello {nome}.\n", r"line 5: nothing fills \{nome\}"),
        (CLEAN + "  hall: Hello {name.__class__}.\n", "line 5: .*stray"),
        (CLEAN + "  hall: <ghost>Hello.\n", "line 5: .*never closed"),
        (CLEAN + "  hall: [one\n", "line 6: this is not valid YAML"),
        (CLEAN + "  a: &a [x]\n  b: *a\n", "line 6: aliases"),
        ("a: " + "[" * 40 + "]" * 40, "nested more than"),
        ("#" * (MOST_BYTES + 1), "over 4 MB"),
        ("", "'voice' is missing"),
    ],
    ids=range(11),
)
def test_a_fault_names_the_file_the_line_and_the_cause(tmp_path, content, message):
    with pytest.raises(RulebookError, match=message):
        lines_of(tmp_path, content)


@pytest.mark.parametrize("words", ["She says: run.", '"Run," she says.', "'Tis late, isn't it?"])
def test_words_that_yaml_trips_on_are_only_words(tmp_path, words):
    assert lines_of(tmp_path, f"{CLEAN}  hall: {words}\n  stair: {words}\n")["stair"].say == (words,)


def test_one_tab_among_spaces(tmp_path):
    assert lines_of(tmp_path, CLEAN.replace("    say", "\tvoice: ghost\n    say"))["door"].voice == "ghost"


def test_a_tag_builds_no_object(tmp_path):
    assert lines_of(tmp_path, CLEAN + "  hall: !!python/name:os.system ls\n")["hall"].say == ("ls",)


def test_direction():
    assert directed("A. <pause 2><sound knock>B. <ghost><slow>C.</slow></ghost>") == (
        Part("A."),
        Part("B.", sound="knock", pause=2),
        Part("C.", voice="ghost", pace=0.82),
    )


def test_wordings_are_dealt_without_repeats_and_players_words_stay_text(tmp_path):
    teller = Teller(lines_of(tmp_path, "voice: mc\nlines:\n  a: [One, Two, '{Name}']\n"), seed=5)
    said = {cue.text for _ in range(3) for cue in teller.say("a", name="<ghost>{name}</ghost>")}
    assert said == {"One", "Two", "<ghost>{name}</ghost>"}
