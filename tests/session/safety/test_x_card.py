"""The X card removes what the table just heard, from everywhere, and nothing else."""

import random
from dataclasses import replace

import numpy as np
import pytest

from companion import places
from companion.app import cli
from companion.app.catalogue import about_of, game_ids
from companion.core.cues import audible
from companion.kit.text.quotation import quotes
from companion.rulebook.length_limits import sentences_of
from companion.session.position import CUES
from companion.speech.speaking.cache import NarrationCache, empty_narration_cache
from tests.support.dialogue import Dialogue, companion, story_just_heard
from tests.support.outputs import Watched

DOG, ROSES = "The dog died under the stairs.", "I planted roses."
LATER = {"wait": 10}
GUESTS = ("Mara", "Tom", "Anna", "Leo")


def house(*lines):
    table = Watched("spooky-house")
    table.play("make it all up", "no", *lines)
    return table


def two_entries():
    return house("turn them all", DOG, "end of entry", "draw", ROSES)


def castle(*lines):
    table = Watched("treachery-hill", seed=4, players=GUESTS)
    table.play(*["choose for me"] * 4, "we are ready", *lines)
    return table


def seance():
    table = Watched("phasmagraph", "human-medium", cards="real", players=("Ada", "Tom", "Ben"))
    table.play("Ada is the Medium", "is anybody there", "Tom lays a card", "do you have a message for us")
    table.play("Ben lays a card", "How did you die?", "Tom plays the seven of clubs, drowned")
    table.play("Who do you miss?", "Ben plays the six of hearts, mother")
    return table


def told(table, prefix=""):
    return [cue["text"] for cue in table.last["cues"] if cue["voice"] != "rules" and cue["id"].startswith(prefix)]


@pytest.fixture
def book(home):
    source = home.with_name("stair.txt")
    source.write_text(
        "1\n\nThe stair is slick with something warm. If you go down, turn to 2.\n\n"
        "2\n\nA lamp hangs at the turn. If you go down, turn to 3.\n\n3\n\nYou reach the beach. The end.\n"
    )
    assert cli.main(["import", str(source)]) == 0
    return "stair"


class TestWhatGoes:
    def test_an_entry_that_is_read_back_and_not_the_latest(self, home):
        table = two_entries()
        table.play("read me the first entry", "X card")
        assert table.holding(home, DOG) == []
        assert ROSES in table.state["entry"]
        assert all(ROSES in export for export in table.exports().values())

    def test_the_players_own_sentence_and_not_its_scene_or_its_neighbour(self, home):
        table = house("draw")
        scene = told(table)[0]
        table.play(ROSES, DOG, "X card")
        assert (table.holding(home, DOG), table.state["entry"]) == ([], ROSES)
        assert ("export", scene) in table.holding(home, scene)

    def test_a_scene_and_not_what_was_written_before_it(self, home):
        table = house("draw", ROSES, "draw")
        scene = told(table)[0]
        table.play("X card")
        assert table.holding(home, scene) == []
        assert ROSES in table.exports()["export"]

    def test_a_sentence_that_was_scratched_and_said_back(self, home):
        table = house("draw", ROSES, DOG, "scratch that", "X card")
        assert (table.holding(home, DOG), table.state["entry"]) == ([], ROSES)

    def test_of_a_whole_journal_only_the_last_entry(self, home):
        table = two_entries()
        table.play("read the whole journal", "X card")
        assert (table.ids[0], table.holding(home, ROSES)) == ("session.x-card-part", [])
        assert DOG in table.exports()["export"]

    def test_of_a_reading_that_is_cut_short_only_what_was_reached(self, home):
        table = house("turn them all", DOG, "We buried him by the wall.", "end of entry", "draw", ROSES)
        table.play("read the whole journal")
        passage = table.session.table.last
        passage.cut_off = passage.cues[[cue.text for cue in passage.cues].index(DOG) :]
        table.play("X card")
        assert table.holding(home, DOG) == []
        assert all(kept in table.exports()["export"] for kept in ("by the wall", ROSES))

    def test_a_seances_story_that_is_read_back(self, home):
        table = seance()
        table.play("read the story", "X card", "rule out drowning")
        assert table.holding(home, "drowned", "How did you die") == []

    def test_a_seances_last_answer_alone(self, home):
        table = seance()
        table.play("X card")
        assert table.holding(home, "mother") == []
        assert [answer["word"] for answer in table.state["answers"]] == ["DROWNED"]

    def test_a_word_that_was_struck_can_be_another_seances_answer(self):
        seance().play("read the story", "X card", "allow drowning")
        again = seance()
        assert "Mother." in again.text
        again.play("read the story")
        assert all(words in again.text for words in ("Round one", "Drowned.", "Mother."))

    def test_a_theme_that_is_ruled_out_later_leaves_the_export_and_the_boards(self):
        table = seance()
        table.play("rule out drowning")
        assert [answer["word"] for answer in table.state["answers"]] == ["MOTHER"]
        assert ("DROWNED" in table.exports()["export"], "MOTHER" in table.exports()["export"]) == (False, True)
        table.play("allow drowning")
        assert "DROWNED" in table.exports()["export"]

    def test_a_hazard_with_the_helping_that_followed_it(self, home):
        table = castle()
        table.play(next(move for move in table.moves if move.startswith("we go")))
        hazard, helper = told(table, "hazard."), next(move for move in table.moves if move.endswith("helps"))
        table.play(helper)
        helping = told(table)
        assert hazard
        table.play("X card")
        assert table.holding(home, *hazard, *helping) == []
        assert (table.state["challenge"], {guest["strain"] for guest in table.state["guests"].values()}) == (None, {0})
        assert not any(line.startswith("challenge.") for line, _ in table.user_data.saves.struck("treachery-hill"))

    def test_the_character_that_was_just_given(self, home):
        table = Watched("treachery-hill", players=GUESTS)
        table.play("my character is Lady Winter, a retired soprano", "my character is Bob Snell, who skins cats")
        table.play("X card")
        assert table.holding(home, "skins cats", "Bob Snell") == []
        assert table.state["guests"]["Mara"]["character"] == "Lady Winter"

    def test_an_answer_that_was_confided(self, home):
        table = Watched(seed=44)
        table.play("my name is Sam", "sorrow", "my brother Eustace", "X card")
        assert table.holding(home, "Eustace") == []
        assert table.state["name"] == "Sam"

    def test_a_personal_question_is_not_put_again(self):
        table = Watched(seed=44)
        table.play("my name is Sam", "sorrow")
        question = table.ids[-2:]
        asked = next(id for id in question if id.startswith("prompt."))
        table.play("X card")
        assert asked not in table.ids
        assert asked not in Dialogue.begun("sorrow", seed=44, keeping=True).session.play.now.state.told

    def test_a_readers_note(self, home, book):
        table = Watched(book)
        table.play("note that the key is brass", "note that Uncle Edwin drank", "X card")
        assert (table.holding(home, "Uncle Edwin"), table.state["notes"]) == ([], ["the key is brass"])

    @pytest.mark.parametrize("line", ["take the badger skull", "bookmark this as the badger skull"])
    def test_a_readers_name_for_a_thing_or_a_place(self, home, book, line):
        table = Watched(book)
        table.play("take the lamp", line, "X card")
        assert (table.holding(home, "badger"), table.state["carrying"]) == ([], ["lamp"])

    def test_a_sentence_that_was_corrected_and_both_its_words(self, home):
        table = house("draw", ROSES, "The marmot sang.", "change marmot to badger", "X card")
        assert (table.holding(home, "marmot", "badger"), table.state["entry"]) == ([], ROSES)

    def test_not_the_players_words_once_something_else_has_been_heard(self):
        table = house("draw", DOG, "end of entry", "who lives here", "X card")
        assert (table.ids[0], table.state["entry"]) == ("session.x-card-nothing", DOG)

    def test_an_ending(self, home):
        table = Watched(seed=202)
        table.play("Dex", "turn to 52")
        ending = told(table)
        table.play("X card")
        assert (len(ending) > 0, table.holding(home, *ending), table.text) == (True, [], "That is gone.")

    def test_after_a_restart(self, home):
        house("draw", ROSES, DOG).user_data.saves.close()
        assert Dialogue.resumed().play("read that back", "X card")["state"]["entry"] == ""
        assert DOG.encode() not in b"".join(file.read_bytes() for file in home.glob("games.sqlite*"))

    def test_the_narration_cache_and_a_rendering_that_is_under_way(self, tmp_path, monkeypatch):
        cache, sound = NarrationCache(tmp_path / "narration"), np.ones(9, np.float32)
        monkeypatch.setattr(places, "models", lambda: tmp_path)
        assert cache.get("old") is None
        cache.put("old", sound)
        assert cache.get("old") is not None
        empty_narration_cache()
        cache.put("under way", sound)
        assert list(tmp_path.glob("narration/*")) == []


class TestPressesTogether:
    def test_count_once(self):
        table = seance()
        table.play("X card", {"wait": 1}, "X card", {"say": "X card", "seat": "Tom"})
        assert [answer["word"] for answer in table.state["answers"]] == ["DROWNED"]
        assert len(table.user_data.saves.strikes()) == 1

    def test_a_later_press_takes_what_has_been_heard_since(self, home):
        table = house("draw")
        scene = told(table)[0]
        table.play(DOG, "X card", LATER, "X card")
        assert table.holding(home, DOG, scene) == []


class TestNeverSilenced:
    def test_the_question_of_a_name(self):
        first = Dialogue(seed=202, keeping=True)
        first.play("X card")
        for table in (first, Dialogue(seed=202, keeping=True)):
            assert "prompt.start" in table.ids
            table.play("repeat")
            assert "What is your name?" in table.text

    def test_a_books_way_on(self, book):
        first = Dialogue(book, keeping=True)
        first.play("X card")
        for table in (first, Dialogue(book, keeping=True)):
            assert ("slick" in table.text, "go down" in table.text) == (False, True)
            table.play("repeat")
            assert ("slick" in table.text, "go down" in table.text) == (False, True)
        table.play("turn to 2")
        assert "A lamp hangs at the turn. If you go down, turn to 3." in table.text

    def test_that_a_guest_has_died(self):
        def killing():
            table = castle("set Tom's strain to five", "Mara assaults Tom")
            assert "Tom is dead." in table.text
            return table

        killing().play("X card")
        killing()


class TestRestoring:
    def test_the_list_gives_themes_and_no_words(self):
        table = Watched(seed=44)
        table.play("my name is Sam")
        heard = told(table)
        table.session.heard[-1] = replace(
            last := table.session.heard[-1], cues=tuple(replace(cue, tags=("vermin",)) for cue in last.cues)
        )
        table.play("X card", "what is struck")
        assert "One: vermin" in table.text
        listed = companion("struck").stdout
        assert "1. Murderous Ghosts: vermin" in listed
        assert not any(sentence in table.text + listed for text in heard for sentence in sentences_of(text))
        table.play(table.moves[0], "restore the rats")
        assert (table.user_data.saves.strikes(), table.session.settings.now.ruled_out) == ([], ())

    def test_at_once_everything_is_back(self):
        table = two_entries()
        before = table.state, table.exports()
        table.play("read me the first entry", "X card", "restore the last X card")
        assert (table.ids[0], table.state, table.exports()) == ("session.restored", *before)
        assert ROSES not in table.play("undo")["state"]["entry"]

    @pytest.mark.parametrize("how", ["restore number one", "restore everything", ("struck", "restore", "1")])
    def test_later_the_lines_can_be_told_again(self, book, how):
        table = Dialogue(book, keeping=True)
        table.play("X card", "turn to 2")
        assert table.play(how) if isinstance(how, str) else companion(*how).returncode == 0
        assert "slick" in Dialogue(book, keeping=True).text

    def test_a_number_that_is_no_x_card(self, book):
        table = Dialogue(book, keeping=True)
        table.play("X card")
        assert (table.say("restore number four")["accepted"], table.ids[0]) == (False, "session.no-such-strike")
        done = companion("struck", "restore", "4")
        assert (done.returncode, len(table.user_data.saves.strikes())) == (1, 1)


WAYS = [(id, mode) for id in game_ids() for mode in about_of(id).modes]
PART_OF_A_CHALLENGE = ("hazard.", "puzzle.", "challenge.", "plain.", "ghost.", "assault.", "go.", "part.", "clue.")


def story_by_step(table):
    steps = [cues for *_, cues in table.user_data.saves.told(table.session.play.save)]
    return [[cue for cue in audible(CUES.validate_json(cues)) if cue.is_story or cue.quote] for cues in steps]


def assert_only_the_latest_went(table, before, state):
    """Older story may go only as a part of the same challenge, or where it gave back a word that has gone."""
    *older, latest = [cues for cues in before if cues]
    left = {cue for cues in story_by_step(table) for cue in cues}
    words = [answer["word"] for answer in state.get("answers", ()) if answer not in table.state["answers"]]
    words += [cue.quote for cue in latest] + [answer["question"] for answer in state.get("answers", ())[-9:] if words]
    for cue in {cue for cues in older for cue in cues} - left:
        again = any(one.id.rpartition(".")[0] == cue.id.rpartition(".")[0] for one in latest) or any(
            quotes(cue.text, word) for word in words
        )
        assert again or cue.quote or cue.id.startswith((*PART_OF_A_CHALLENGE, "answer.letters", "recall.")), cue
    if "answers" in state and not any(cue.section or cue.id == "ritual.words" for cue in latest):
        assert len(table.state["answers"]) >= len(state["answers"]) - 1
    assert [table.state.get(key) for key in ("name", "total")] == [state.get(key) for key in ("name", "total")]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 6))])
@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_in_random_play_what_was_heard_leaves_everything_and_the_rest_stays(home, game, mode, seed):
    table, whim, presses = Watched(game, mode, seed=seed), random.Random(seed), 0
    for _ in range(50 if seed == 0 else 300):
        table.play(whim.choice(table.last["moves"]))
        if (heard := story_just_heard(table)) and (whim.random() < 0.3 or table.last["ended"]):
            presses, before, state = presses + 1, story_by_step(table), table.state
            table.play("X card")
            # A line that only says what the rules did may at once be true of somebody else.
            heard = [text for text in heard if text not in table.text]
            # Random players ask the same few questions in every round.
            heard = [text for text in heard if not (game == "phasmagraph" and text.endswith("?"))]
            assert table.holding(home, *heard) == []
            assert_only_the_latest_went(table, before, state)
            for recap in ("repeat", "where am I", "what can I say"):
                assert table.play(recap)["cues"]
                assert not any(text in table.text for text in heard)
            assert table.last["ended"] or table.session.screened(table.session.prompt()) or "entry" in table.state
        if table.last["ended"]:
            break
    assert presses or mode == "human-medium"
