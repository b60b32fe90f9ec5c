"""What comes back, whom the ghost takes the explorer for, deductions, cries, menus and stakes."""

import pytest

from benchmarks.games import callbacks
from companion.app.catalogue import open_game
from companion.app.library.story import story
from companion.core.moves import Move
from companion.games.murderous_ghosts.story import narration
from companion.rulebook.lines import fill
from tests.games.murderous_ghosts.scenes import BOOK, ONE_CLUE, TWO_CLUES, at_the_party, scene
from tests.support.dialogue import Dialogue
from tests.support.players import at_random, sharply

GAME = open_game("murderous-ghosts")
HURT_LEG = ("turn to 12", "nine of clubs", "turn to 42", "five of clubs", "a hurt leg")


def state_of(table):
    return table.session.play.now.state


def tell(table, words, gist, form="remark", **slots):
    """Make the move `ask` with the slots that the interpreter would give, and return the ids of the answer."""
    move = Move("ask", {"words": words, "gist": gist, "form": form, **slots})
    return [cue.id for cue in table.session.play.move(move, words, passing=True)]


def deduce(table, number, group="like"):
    deduction = BOOK.hauntings[state_of(table).haunting].deductions[number - 1]
    words = deduction.means[0] if group == "like" else deduction.unlike[0]
    return tell(table, words, f"deduction.{number}/{group}", tells="theory")


@pytest.mark.parametrize("explorer", [at_random, sharply])
def test_two_things_come_back_menus_vary_and_every_draw_has_its_stakes(explorer):
    games = [callbacks.played(GAME, seed, explorer) for seed in range(30)]
    assert sum(len(callbacks.come_back(game)) >= 2 for game in games) >= 27
    assert sum(map(callbacks.repeats_a_menu, games)) <= 1
    assert all(said for game in games for said in callbacks.stakes_said(game))


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_the_ghost_quotes_what_was_confided(haunting):
    table = scene(haunting, "canteen", "betrayal", "my brother Danny", "turn to 30", "turn to 35")
    assert any(cue["voice"] != "mc" and "Your brother Danny." in cue["text"] for cue in table.last["cues"])


def test_the_opening_of_a_long_answer_is_kept():
    table = scene("short-weight", "canteen", "betrayal")
    long = "My little brother Danny would, " + "because he waits up for me and " * 3 + "never sleeps"
    table.session.play.move(Move("answer", {"words": long}), long)
    assert state_of(table).words["missed"] == "your little brother Danny would"


def test_a_bad_knee_that_was_mentioned_is_where_the_attack_starts():
    table = scene()
    tell(table, "I have a bad knee", "", tells="ailment")
    table.play("turn to 29")
    assert "You have a bad knee. That is where she starts." in table.text


def test_an_explorer_who_cannot_stand_is_not_said_to_run():
    table = scene(
        "short-weight", "canteen", "turn to 12", "nine of clubs", "turn to 44", "five of clubs", "cannot stand"
    )
    said = " ".join(table.play("turn to 42")["cues"][0]["text"] for _ in range(3))
    assert "elbows" in said
    assert "running" not in said


def test_every_rewording_is_of_a_phrase_that_is_said():
    said = " ".join(wording for line in BOOK.lines.values() for wording in line.say)
    assert [phrase for pairs in BOOK.rewordings.values() for phrase, _ in pairs if phrase not in said] == []


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_the_ghost_keeps_its_idea_of_who_you_are(haunting):
    table = scene(haunting)
    turn = GAME.turn(state_of(table))
    for _ in range(4):
        turn.state.at = "17.mistakes"
        narration.tell(turn, "{haunting}.mistakes")
    role, ids = turn.state.notes["role"], list(dict.fromkeys(cue.id for cue in turn.cues))
    assert ids == [f"{haunting}.mistakes", f"{haunting}.role.{role}.mistakes", "still.role"]
    assert not turn.is_fresh("{haunting}.mistakes")
    assert len(turn.haunting.roles) == len(turn.haunting.lines["mistakes"].say)


def test_a_meeting_knows_how_the_last_one_ended():
    table = scene("short-weight", "canteen", "turn to 9", *HURT_LEG)
    said = [*table.ids, *(cue["id"] for cue in table.play("turn to 9")["cues"])]
    assert "short-weight.again.fled" in said


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_a_right_deduction_is_confirmed_and_is_a_clue_and_a_wrong_one_is_not(haunting):
    table = scene(haunting)
    assert deduce(table, 3, "unlike")[0] == f"{haunting}.unconfirmed.ghost"
    assert state_of(table).deduced == []
    ids = deduce(table, 3)
    assert (ids[0], "rule.clue.1" in ids) == (f"{haunting}.deduction.3", True)
    table.play("what do I know")
    assert f"{haunting}.known.{BOOK.hauntings[haunting].deductions[2].clue}" in table.ids


def test_a_theory_that_the_haunting_says_nothing_of_is_neither_confirmed_nor_denied():
    table = scene()
    assert tell(table, "I think the mayor was in on it", "", tells="theory")[0] == "inquiry.guess.open"
    assert state_of(table).deduced == []


def test_a_sure_deed_is_no_confidence():
    table = scene()
    assert "heard.confided" not in tell(table, "I rub my knee", "", "handle", tells="ailment", deed="touch")


def test_the_room_confirms_a_deduction_when_no_ghost_is_there():
    assert deduce(scene("river-watch", "canteen", "turn to 2"), 1)[0] == "river-watch.confirmed.room"


def test_one_of_the_two_clues_still_costs_a_draw():
    table = at_the_party("turn to 13")
    deduce(table, 2)
    assert "rule.deduced.study" in deduce(table, 3)
    assert "set it right" not in [move["say"] for move in table.play("turn to 13")["moves"]]
    table.play(*ONE_CLUE)
    assert "rule.clue.2" in table.ids
    assert "set it right" in table.moves


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_acting_out_a_remedy_is_trying_it_once_enough_is_known(haunting):
    for id, remedy in BOOK.hauntings[haunting].remedies.items():
        table, words = scene(haunting), f"I {remedy.label} {remedy.acted.nouns[0]}"
        assert tell(table, words, f"remedy.{id}/like", "handle")[0] == "inquiry.remedy.too-soon"
        state_of(table).clues = 2
        assert tell(table, words, f"remedy.{id}/like", "handle")[0] == f"{haunting}.attempt.{id}"
        assert state_of(table).mc_entry == 41


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_words_at_a_crisis_get_the_ghosts_own_reply(haunting):
    table = scene(haunting, "canteen", "turn to 40")
    state_of(table).ghost_here = True
    assert tell(table, "please let me go", "", tells="plea")[0] == f"{haunting}.crisis.plea"
    assert tell(table, "I never touched you", "")[0] == f"{haunting}.crisis.other"
    assert state_of(table).words["cried"] == "I never touched you"


@pytest.mark.parametrize("id", [id for id in BOOK.lines if id.startswith("menu.")])
def test_an_option_is_understood_by_each_name_that_it_is_offered_by(id):
    _, among, option = id.split(".")
    picks = {at: one.pick for at, one in BOOK.passages.items() if one.pick and one.pick.among == among}
    at = next(at for at, pick in picks.items() if not pick.by_mc and (pick.go or option in pick.routes))
    for name in BOOK.lines[id].say:
        table = scene()
        state = state_of(table)
        state.at, state.clues = at, 2
        tell(table, "hello", "")
        table.session.refocus()
        assert table.play(fill(name, {"he": "she", "him": "her"}))["understood"]["option"] == option


def test_undo_takes_back_a_remedy_that_was_acted_out_and_no_more():
    table = at_the_party(*TWO_CLUES, "turn to 7")
    tell(table, "I read him the card", "remedy.read-envelope/like", "handle")
    assert state_of(table).at == "41.draw"
    assert table.session.play.undo()
    assert state_of(table).at == "7.choice"


def test_the_x_card_takes_out_a_wound_a_role_and_a_clue():
    table = scene("short-weight", "canteen", *HURT_LEG, "x card")
    assert "hurt-leg" not in state_of(table).marks
    table = Dialogue.begun("turn to 17", seed=3)
    assert "role" in state_of(table).words
    table.play("x card")
    assert "role" not in state_of(table).words
    table = at_the_party(*ONE_CLUE, "x card", "turn to 50")
    assert not any(".known." in id for id in table.ids)


def test_the_export_puts_each_choice_after_its_own_question():
    table = Dialogue.begun("what do I hear", "betrayal", "my sister", seed=3)
    data = table.user_data
    blocks = story(data.saves, data.find_save(None, unfinished=False), data.settings.now).split("\n\n")
    assert blocks[blocks.index("**What do I hear.**") + 2].endswith("a threat to you?* **Betrayal.**")
    assert "*If you never came home, who would miss you?* **My sister.**" in blocks
