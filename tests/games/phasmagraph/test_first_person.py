"""A known voice says who "I" is. It proves nothing, and anybody may still speak for anybody."""

import pytest

from companion.games.phasmagraph import rules
from companion.kit.cards import DECK, card_name
from tests.games.phasmagraph.seances import RITUAL, asked, inner, last_answer, led, midway, opened, played, seance, solo
from tests.support.dialogue import Sure
from tests.support.first_person_seance import EXCHANGES, PLAYERS, first_person_move


def put_to(table):
    return table.session.play.now.expectation.asked


def open_to_all(**setup):
    """Return a seance in which Mara has asked for a yes or a no, and anybody else may answer."""
    table = opened(**setup)
    colour = "I turn it over" if setup.get("cards") == "virtual" else "red"
    table.play("Are you cold?", colour, "Are you alone?", colour)
    table.play("Did she know?", player="Mara")
    return table


@pytest.mark.parametrize("said", ["I'll be the Medium", "I've got the highest card", "me", RITUAL[0]])
def test_the_speaker_leads(said):
    table = seance()
    table.play(said, player="Ada")
    assert table.state["medium"] == "Ada"
    assert "Ada is the Medium" in table.text


def test_best_cards_go_to_their_speakers_or_else_to_whoever_was_asked():
    table = seance()
    assert not table.say("I've got a queen", "Ada")["accepted"]
    table.play("spades")
    assert "Ada has the queen of spades" in table.text
    assert put_to(table) == ("Mara",)
    table.play("two of clubs", player="Ada")
    table.play("king of hearts", player="Ben")
    table.play("three of clubs")
    assert table.state["medium"] == "Ben"


@pytest.mark.parametrize(
    ("said", "layer"), [("I lay a card", "Ada"), ("mine's down", "Ada"), ("me", "Ada"), ("Ben lays a card", "Ben")]
)
def test_a_card_is_the_speakers_unless_a_name_is_said(said, layer):
    table = seance("companion-medium")
    table.play(said, player="Ada")
    assert table.state["face_down"] == [layer]
    assert ("Ada" in table.text) == (layer == "Ada")


@pytest.mark.parametrize(("reply", "voice"), [("me", "Ben"), ("me, Ben", None), ("Ben", "Mara")])
@pytest.mark.parametrize("speaker", [None, "Mara"])
def test_a_card_from_nobody_who_may_lay_it_is_asked_about(speaker, reply, voice):
    table = seance()
    table.play("Mara wants to be the Medium", RITUAL[0])
    assert not table.say("I lay a card", speaker)["accepted"]
    table.play(reply, player=voice)
    assert table.state["face_down"] == ["Ben"]


def test_the_speaker_leaves_and_an_unknown_one_is_asked_for_a_name():
    table = seance()
    table.play(Sure("I'm leaving"), player="Ben")
    assert not table.say("I'm leaving")["accepted"]
    table.play(Sure("me, Ada"))
    assert (list(table.state["hands"]), table.state["medium"]) == (["Mara", "Tom"], None)


def test_anybody_may_speak_for_the_one_who_was_asked():
    table = seance(players=("Mara", "Tom"))
    table.play("Mara wants to be the Medium")
    table.play(RITUAL[0], player="Tom")
    table.play("I lay a card", RITUAL[1], "I lay a card", player="Mara")
    table.play("Who are you?", player="Tom")
    table.play("five of hearts, thief", player="Mara")
    assert (last_answer(table)["asker"], played(table)) == ("Mara", ("Tom", "5H", "THIEF"))


def test_the_asker_is_known_by_voice_and_named():
    table = midway()
    table.play("Who are you?", player="Tom")
    assert "Tom" in table.text
    assert put_to(table) == ("Mara", "Ada", "Ben")


@pytest.mark.parametrize("said", ["I've got the queen of spades, blacksmith", "me, red"])
def test_an_answer_is_the_speakers_and_names_them(said):
    table = open_to_all()
    table.play(said, player="Ada")
    assert last_answer(table)["by"] == "Ada"
    assert "Ada" in table.text


@pytest.mark.parametrize(("reply", "voice"), [("me", "Ben"), ("mine", "Ben"), ("me, Ben", None), ("Ben", "Ada")])
def test_an_answer_that_the_asker_relays_is_asked_about(reply, voice):
    table = open_to_all()
    table.play("five of hearts, thief", player="Mara")
    assert not table.say("me")["accepted"]
    table.play(reply, player=voice)
    assert played(table) == ("Ben", "5H", "THIEF")


@pytest.mark.parametrize("cards", ["real", "virtual"])
def test_an_offer_to_answer_plays_nothing_and_takes_the_floor(cards):
    table = open_to_all(cards=cards)
    table.play("me", player="Ada")
    assert (len(table.state["answers"]), put_to(table)) == (2, ("Ada",))
    table.play(rules.colour_of(inner(table).sitter("Ada").hand[0]) or "red", player="Ben")
    assert last_answer(table)["by"] == "Ada"


def test_a_word_with_no_card_takes_a_bare_number():
    table = asked()
    assert not table.say("the word is attic")["accepted"]
    table.play("five")
    assert played(table) == ("Tom", "5?", "ATTIC")


@pytest.mark.parametrize(
    ("begin", "said"),
    [
        (seance, "I'll be the Medium"),
        (lambda: seance("companion-medium"), "I lay a card"),
        (open_to_all, "I've got the queen of spades, blacksmith"),
        (open_to_all, "red"),
    ],
)
@pytest.mark.parametrize("mending", ["no, that was Ben", "that was Ben"])
def test_a_mistaken_voice_is_mended(begin, said, mending):
    mended, right = begin(), begin()
    mended.play(said, player="Ada")
    mended.play(mending, player="Tom")
    right.play(said, player="Ben")
    assert mended.state == right.state


def test_the_last_answer_can_be_claimed():
    table = open_to_all()
    table.play("five of hearts, thief", player="Ada")
    table.play("no, that was my card", player="Ben")
    assert (table.state["hands"]["Ada"], table.state["hands"]["Ben"]) == (3, 2)


@pytest.mark.parametrize("cards", ["real", "virtual"])
def test_the_speaker_is_told_their_own_count(cards):
    table = opened(cards=cards)
    table.play("how many cards have I got?", player="Ada")
    assert table.text == "Ada has three cards."


@pytest.mark.parametrize("said", ["what's my hand", "sort my hand"])
def test_a_voice_gets_no_hand(said):
    table = opened(cards="virtual")
    assert not table.say(said, "Ada")["accepted"]
    assert {cue["to"] for cue in table.last["cues"]} == {"table"}
    assert not any(card_name(card) in table.text for card in DECK)


def test_a_voice_is_refused_just_as_an_unknown_one_is():
    voiced, unknown = open_to_all(cards="virtual"), open_to_all(cards="virtual")
    held = [card for sitter in inner(voiced).sitters for card in sitter.hand]
    for card in (next(card for card in DECK if card not in held), *held[3::3]):
        said = f"{card_name(card)}, misunderstanding"
        assert voiced.say(said, "Ada")["cues"] == unknown.say(said)["cues"]


def test_a_voice_is_not_told_that_it_cannot_lay_a_card():
    table = seance("companion-medium", "virtual")
    missing = next(card for card in DECK if card not in inner(table).sitter("Ada").hand)
    table.play(f"I lay the {card_name(missing)}", player="Ada")
    assert table.state["face_down"] == ["Ada"]


def test_each_question_is_put_to_those_who_may_answer_it():
    table = seance()
    steps = {
        "Mara wants to be the Medium": ("Mara",),
        RITUAL[0]: ("Tom", "Ada", "Ben"),
        "Ada lays a card": ("Mara",),
        RITUAL[1]: ("Tom", "Ada", "Ben"),
        "Tom lays a card": ("Tom",),
        "Are you cold?": ("Ada",),
        "red": ("Mara",),
        "Are you alone?": ("Tom",),
        "black": ("Mara", "Tom"),
        "Who are you?": (),
    }
    assert put_to(table) == ()
    for said, players in steps.items():
        table.play(said)
        assert put_to(table) == players, said
    assert (put_to(led()), put_to(solo())) == (("Tom",), ())


def test_a_whole_seance_with_no_name_said():
    table, speakers, tries = seance(players=PLAYERS, trained=True), [], 0
    while not table.last["ended"] and len(speakers) < 25:
        player, said = first_person_move(inner(table), tries)
        accepted = table.say(said, player)["accepted"]
        assert accepted or table.ids == ["session.shall-i"], (said, table.text)
        assert not any(name in said for name in PLAYERS)
        speakers.append(player)
        tries = 0 if accepted else tries + 1
    assert (table.last["ended"], len(speakers), set(speakers)) == ("goodbye", 22, set(PLAYERS))
    answers = table.state["answers"]
    assert [answer["question"] for answer in answers] == [question for question, _ in EXCHANGES]
    assert [one[role] for one in answers for role in ("asker", "by")] == speakers[5:19]
