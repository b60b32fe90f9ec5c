"""A player can correct how their name is said."""

import pytest

from companion import places
from companion.core.errors import CompanionError
from companion.core.moves import Move
from companion.rulebook.pronunciations import Pronunciations
from companion.session.commands.names import pronounce
from companion.speech.speaking.espeak import phonemes_of
from companion.speech.speaking.spoken_form import spoken_form
from companion.storage.settings import SettingsFile
from tests.support.dialogue import Dialogue, templates_only


def alone(name="Niamh", **setup):
    table = Dialogue(language=templates_only(), **setup)
    table.play(f"my name is {name}")
    return table


def castle():
    return Dialogue("treachery-hill", players=["Kwame", "Ines", "Mara", "Tom"], language=templates_only())


def sound(table, name):
    return "".join(phonemes_of(spoken_form(name, Pronunciations({}, table.session.spoken_names))))


def test_a_respelling_changes_the_speech_and_not_the_text():
    table = alone("Kwame")
    table.play("say my name like KWAH-may")
    assert table.text.startswith("Kwame. I will say it that way.")
    assert "kwah" not in table.text.lower()
    assert (table.state["name"], sound(table, "Kwame's")) == ("Kwame", "kwˈɑːmeɪz")


def test_ordinary_words_serve_as_a_recogniser_writes_them():
    table = alone("Saoirse")
    table.play("Pronounce it like, sear shah.")
    assert sound(table, "Saoirse") == "sˈɪɹ ʃˈɑː"


@pytest.mark.parametrize(
    ("name", "rhyme", "phonemes"), [("Niamh", "leave", "nˈiːv"), ("Mara", "Sarah", "mˈɛɹə"), ("Zoe", "go", "zˈoʊ")]
)
def test_a_rhyme(name, rhyme, phonemes):
    table = alone(name)
    table.play(f"my name rhymes with {rhyme}")
    assert sound(table, name) == phonemes


@pytest.mark.parametrize("complaint", ["you are saying my name wrong", "say my name like Niamh"])
def test_other_ways_are_offered_and_only_a_yes_keeps_one(complaint):
    table = alone()
    table.play(complaint)
    assert (table.moves, sound(table, "Niamh")) == (["yes", "no"], "nˈiːv")
    table.play("no")
    assert sound(table, "Niamh") == "nˈiːəv"
    assert not table.session.settings.now.names
    table.play("yes")
    assert table.session.settings.now.names == {"niamh": "NEE-uhv"}


def test_offers_all_differ_and_come_to_an_end():
    table = alone("Nadia")
    heard = [sound(table, "Nadia")]
    table.play("you are saying my name wrong")
    while "names.no-more" not in table.ids:
        heard.append(sound(table, "Nadia"))
        table.play("no")
    assert 4 <= len(set(heard)) == len(heard) <= 7
    assert sound(table, "Nadia") == heard[0]


def test_an_offer_lapses_when_the_game_goes_on():
    table = alone()
    move = table.moves[0]
    table.play("you are saying my name wrong", move)
    assert not table.session.spoken_names


def test_undo_takes_back_the_correction_and_then_moves():
    table = alone()
    table.play("say my name like NEEV", "say my name like NEE-uv", "repeat", "undo")
    assert (sound(table, "Niamh"), table.state["name"]) == ("nˈiːv", "Niamh")
    table.play("undo")
    assert (table.state["name"], sound(table, "Niamh")) == (None, "nˈiːv")


def test_undo_after_a_move_is_for_the_move():
    table = alone()
    move = table.moves[0]
    table.play("say my name like NEEV", move, "undo")
    assert sound(table, "Niamh") == "nˈiːv"


def test_it_is_remembered_and_can_be_put_back_on_a_later_evening():
    alone("Kwame", keeping=True).play("say my name like KWAH-may", "say my name like kwah-MAY")
    table = alone("Kwame", keeping=True)
    assert sound(table, "Kwame") == "kwɑːmˈeɪ"
    table.play("say my name another way")
    assert table.ids == ["names.as-spelled"]
    table.play("yes")
    assert SettingsFile.at_home().now.names == {}


def test_in_company_it_is_the_speakers_name_or_it_asks_whose():
    table = castle()
    table.play("say my name like ee-NES", player="Ines")
    table.play("pronounce Marra like MAIR-uh", "louder")
    assert not table.say("say my name like KWAH-may")["accepted"]
    assert table.ids == ["names.whose"]
    table.play("Kwame")
    assert table.session.spoken_names == {"ines": "ee-NES", "mara": "MAIR-uh", "kwame": "KWAH-may"}


def test_a_seat_corrects_its_own_name_in_private_and_undoes_it_without_the_table():
    table = castle()
    table.play({"say": "say my name like ee-NES", "seat": "Ines"})
    assert {cue["to"] for cue in table.last["cues"]} == {"Ines"}
    table.play({"say": "undo", "seat": "Ines"})
    assert not table.session.spoken_names


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("pronounce Bartholomew like BART", "names.unknown"),
        ("say my name like 42", "names.unsayable"),
        ("say my name like n-v", "names.unsayable"),
        (f"say my name like {'na' * 50}", "names.unsayable"),
    ],
)
def test_what_cannot_be_used_is_refused(said, line):
    table = alone()
    assert not table.say(said)["accepted"]
    assert (table.ids, table.session.spoken_names) == ([line], {})


def test_a_fault_in_the_settings_names_its_line():
    places.home().mkdir(parents=True, exist_ok=True)
    (places.home() / "settings.yaml").write_text("speed: 1\nnames:\n  Niamh: /ni:v/\n")
    with pytest.raises(CompanionError, match=r"line 3: .*letters a to z"):
        SettingsFile.at_home()


def test_a_name_slot_with_only_the_commands_own_words_means_the_players_name():
    table = alone()
    pronounce(table.session, Move("pronounce", {"name": "my name", "words": "NEEV"}))
    assert table.session.spoken_names == {"niamh": "NEEV"}
