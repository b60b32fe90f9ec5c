import pytest

from companion.app.catalogue import about_of, game_ids
from companion.app.menu.game import Menu
from companion.app.user_data import UserData
from companion.core.game import Setup
from companion.session.messages import Said
from companion.session.play import Play
from companion.storage.saves import Saves
from companion.storage.settings import LastGame
from tests.support.dialogue import companion


def after(*lines, last=None):
    menu = Menu({id: about_of(id) for id in game_ids()}, {}, last or {}, first=True, first_run=False)
    session = UserData(keeping=False).session(Play.begin(menu, Setup("", ()), Saves(None)), (), None)
    answers = [session.hear(Said(line)) for line in lines]
    return session.play.now.state, " ".join(cue.text for cue in answers[-1].cues)


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("anna tom and will", "Anna/Tom/Will"),
        ("Mary Ann, Tom and Zoë", "Mary Ann/Tom/Zoë"),
        ("I'm Ines, and this is Paul", "Ines/Paul"),
    ],
)
def test_a_list_of_names_is_cut_into_players(said, names):
    assert "/".join(after("Phasmagraph", "you be the Medium", said)[0].players) == names


def test_what_was_said_early_is_not_asked():
    state, _ = after("Murderous Ghosts", "you deal", "just me")
    assert (state.done, state.mode, state.cards) == ("play", "companion-mc", "virtual")
    state, _ = after("Phasmagraph", "real cards", "You be the Medium", "we're Tom and Sue")
    assert (state.done, state.players, state.cards) == ("play", ("Tom", "Sue"), "real")


@pytest.mark.parametrize(("said", "cards"), [("we'll roll", "real"), ("roll for us", "virtual")])
def test_who_rolls_depends_on_who_is_said_to(said, cards):
    state, _ = after("Treachery Hill", "Ann, Bob, Cy and Dee", said)
    assert (state.done, state.cards) == ("play", cards)


def test_the_same_again_is_the_game_that_was_played_last():
    was = LastGame(mode="companion-mc", cards="real", players=("Sam",))
    last = {"spooky-house": LastGame(mode="solo", cards="real", players=("Keeper",)), "murderous-ghosts": was}
    assert after("play that again", last=last)[0].game == "murderous-ghosts"


def test_one_name_may_be_mended_or_dropped():
    seated = ("Phasmagraph", "you be the Medium", "Anna, Tom and Ben")
    assert after(*seated, "It's Hannah, not Anna")[0].players == ("Hannah", "Tom", "Ben")
    assert after(*seated, "Tom isn't playing")[0].players == ("Anna", "Ben")


def test_names_may_be_corrected_and_added_to():
    seated = ("Phasmagraph", "you be the Medium", "Anna and Tom")
    assert after(*seated, "the names are Hannah and Tom")[0].players == ("Hannah", "Tom")
    assert after(*seated, "add Ben")[0].players == ("Anna", "Tom", "Ben")


def test_a_question_is_answered_and_is_nobodys_name():
    state, answer = after("Treachery Hill", "How many can play?")
    assert (state.players, "four to ten" in answer) == ((), True)


def test_a_game_with_dice_speaks_of_dice():
    assert "real dice, or you roll" in after("Treachery Hill", "Ana, Bo, Cy and Di", "what can I say")[1]


def test_a_game_is_left_for_the_menu_and_resumed(home):
    said = "my name is Sam\nback to the menu\nresume\n"
    assert "Welcome back to Murderous Ghosts" in companion("play", "murderous-ghosts", "--typed", given=said).stdout


def test_a_named_game_is_resumed_though_another_was_played_since(home):
    companion("play", "murderous-ghosts", "--typed", given="my name is Sam\n")
    said = "back to the menu\nresume Murderous Ghosts\n"
    assert "Welcome back to Murderous Ghosts" in companion("play", "spooky-house", "--typed", given=said).stdout


@pytest.mark.parametrize("said", ["that one", "yes, that one"])
def test_a_game_that_was_just_described_can_be_pointed_at(said):
    assert after("what is Treachery Hill about?", said)[0].game == "treachery-hill"


def test_with_no_books_it_says_how_to_add_one():
    state, said = after("my books")
    assert (state.asking, "companion import" in said) == ("main", True)
