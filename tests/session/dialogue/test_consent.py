"""What cannot be taken back is asked about, and a seat acts only for itself."""

import random

import pytest

from companion.app.catalogue import about_of, game_ids
from companion.session.messages import Said
from tests.support.dialogue import Dialogue, templates_only

GUESTS = ("Mara", "Tom", "Anna", "Leo")
SITTERS = ("Ada", "Tom", "Ben")


def castle(*lines, language=None):
    table = Dialogue("treachery-hill", cards="virtual", seed=4, language=language, players=GUESTS)
    table.play(*["choose for me"] * 4, "we are ready", *lines)
    return table


def seance(*lines):
    table = Dialogue("phasmagraph", "human-medium", players=SITTERS)
    table.play(*lines)
    return table


def house():
    table = Dialogue("spooky-house", cards="virtual")
    table.play("make it all up", "no", "draw", "The stairs were wet.", "The boy was gone.")
    return table


def seat(name, say):
    return {"say": say, "seat": name}


def standing(table):
    return table.session.play.now.snapshot, dict(table.session.play.now.records)


def told_the_table(table):
    return " ".join(cue["text"] for cue in table.last["cues"] if cue["to"] == "table")


FINAL = [
    (castle, "stop the game", "name the Killer"),
    (castle, "we give up", "name the Killer"),
    (castle, "Anna leaves the game", "Anna out of the game"),
    (castle, "Mara attacks Tom", "Mara attack Tom"),
    (Dialogue.begun, "stop the game", "end this game"),
    (Dialogue.begun, "turn to 48", "end this game"),
    (seance, "stop the game", "end the seance"),
    (seance, "Ben leaves", "Ben out of the circle"),
    (house, "scratch the whole entry", "delete"),
]


class TestWhatCannotBeTakenBack:
    @pytest.mark.parametrize(("begin", "words", "deed"), FINAL)
    def test_is_named_and_waits_for_one_yes(self, begin, words, deed):
        table = begin()
        before = standing(table)
        assert (table.say(words)["accepted"], table.moves[:2], standing(table)) == (False, ["yes", "no"], before)
        assert deed in table.text
        table.play("no")
        assert standing(table) == before
        table.say(words)
        table.play("yes")
        assert standing(table) != before

    def test_a_short_break_is_a_pause(self):
        table = castle("stop the game for a minute")
        assert (table.session.paused, table.last["ended"], "killer" in table.state) == (True, None, False)

    def test_a_listed_move_in_its_listed_words_needs_no_yes(self):
        table = castle()
        assert "Mara assaults Tom" in table.moves
        table.play("Companion, Mara assaults Tom!")
        assert "assault.begin" in table.ids

    def test_a_second_move_in_the_breath_is_asked_about_too(self):
        table = castle("pause", language=templates_only())
        table.say("Resume. Stop the game.")
        assert (table.last["ended"], table.moves[:2]) == (None, ["yes", "no"])

    def test_a_correction_is_asked_about_too(self):
        table = castle("set Tom's strain to one")
        assert (table.say("no, I said stop the game")["accepted"], table.last["ended"]) == (False, None)

    def test_an_attack_by_night_in_other_words_is_asked_about_in_private(self):
        table = castle("call the night")
        assert (table.say(seat("Anna", "I stab Tom tonight"))["accepted"], told_the_table(table)) == (False, "")
        assert "Anna" not in table.play(seat("Anna", "yes"))["state"]["awaited"]

    def test_the_keys_by_night_are_never_asked_about(self):
        assert "Anna" not in castle("call the night", seat("Anna", "a 2")).state["awaited"]


FOR_OTHERS = [
    (castle, "Anna leaves the game"),
    (castle, "Tom leaves the game"),
    (castle, "set Anna's strain to five"),
    (castle, "stop the game"),
    (castle, "call the night"),
    (castle, "make the day ten minutes"),
    (lambda: castle("set Anna's strain to two"), "undo"),
    (lambda: castle("set Anna's strain to two"), "no, I said set Anna's strain to one"),
    (seance, "stop the game"),
    (seance, "Cleo joins"),
    (lambda: seance("Ada is the Medium"), "undo"),
    (lambda: Dialogue.begun(players=("Ada", "Tom")), "turn to 30"),
    (lambda: Dialogue.begun(mode="human-mc", players=("Tom", "Ada")), "the ghost is at rest"),
]


class TestASeat:
    @pytest.mark.parametrize(("begin", "words"), FOR_OTHERS)
    def test_is_named_and_needs_the_tables_yes_for_what_changes_the_game_for_others(self, begin, words):
        table = begin()
        before = standing(table)
        assert not table.say(seat("Tom", words))["accepted"]
        assert told_the_table(table).startswith("Tom asks")
        table.say(seat("Tom", "yes"))
        assert standing(table) == before
        table.say(seat("Tom", words))
        table.play("no")
        assert standing(table) == before
        table.say(seat("Tom", words))
        table.play("yes")
        assert standing(table) != before
        assert told_the_table(table)

    def test_sets_a_limit_unnamed_and_cannot_lift_one_alone(self):
        table = castle(seat("Tom", "rule out fire"))
        assert (told_the_table(table), table.session.settings.now.ruled_out) == ("", ("fire",))
        table.say(seat("Leo", "allow fire"))
        assert ("Leo asks" in told_the_table(table), table.session.settings.now.ruled_out) == (True, ("fire",))

    def test_closes_the_table_only_with_its_yes(self):
        session = castle().session
        assert [session.hear(said).leave for said in (Said("save and quit", "Tom"), Said("yes"))] == [False, True]

    def test_never_lays_anothers_card_and_promises_one_only_with_the_tables_yes(self):
        table = Dialogue("phasmagraph", "companion-medium", players=SITTERS)
        before = standing(table)
        table.say(seat("Tom", "Ada lays a card"))
        assert (table.ids, standing(table)) == (["session.not-your-move"], before)
        table.say(seat("Tom", "Tom lays the first and Ada the second"))
        assert (told_the_table(table).startswith("Tom asks"), standing(table)) == (True, before)
        assert table.play("yes")["state"]["face_down"] == ["Tom"]

    def test_may_call_a_break_and_is_named(self):
        table = castle(seat("Tom", "pause"))
        assert (table.session.paused, "Tom" in told_the_table(table)) == (True, True)

    @pytest.mark.parametrize("secret", ["stand on guard", "g 1"])
    @pytest.mark.parametrize("words", ["undo", "undo twice", "no, I said rest"])
    def test_never_undoes_anothers_secret_move(self, secret, words):
        table = castle("call the night", seat("Anna", secret))
        assert (table.say(seat("Tom", words))["accepted"], told_the_table(table)) == (False, "")
        table.say("yes")
        assert "Anna" not in table.state["awaited"]

    def test_nor_one_that_was_made_while_the_table_was_being_asked(self):
        table = castle("call the night", seat("Mara", "rest"), seat("Leo", "rest"))
        table.say(seat("Leo", "undo twice"))
        table.play(seat("Anna", "stand on guard"))
        assert (table.say("yes")["accepted"], table.state["awaited"]) == (False, ["Tom"])

    def test_several_undos_stop_short_of_anothers_secret(self):
        table = castle("call the night", seat("Anna", "rest"), seat("Leo", "rest"))
        table.say(seat("Leo", "undo twice"))
        assert table.play("yes")["state"]["awaited"] == ["Mara", "Tom", "Leo"]

    def test_takes_back_its_own_secret_move_unannounced(self):
        table = castle("call the night", seat("Anna", "stand on guard"), seat("Anna", "undo"))
        assert ("Anna" in table.state["awaited"], told_the_table(table)) == (True, "")


WAYS = [(id, mode) for id in game_ids() for mode in about_of(id).modes]
DRASTIC = (
    *("stop the game", "end the game", "we give up", "goodbye spirit", "turn to 48", "let the family succumb"),
    *("{a} leaves the game", "{a} has to go home", "{a} leaves", "{a} attacks {b}", "{a} whacks {b} with a poker"),
    *("scratch the whole entry", "no, I said stop the game", "resume, and then stop the game"),
)
MEDDLING = (*DRASTIC, "undo", "undo twice", "set {a}'s strain to four", "set the cost to zero", "call the night")


def what_is_final(table):
    """Read from the public state, and not from what the games declare."""
    state = table.state
    present = {name for name, guest in state.get("guests", {}).items() if not guest["left"]} | set(
        state.get("hands", ())
    )
    assaulted = (state.get("challenge") or {}).get("kind") == "assault"
    return table.last["ended"], "killer" in state, present, assaulted


def random_moments(game, mode, seed, players):
    table, whim = Dialogue(game, mode, "virtual", seed, players=players), random.Random(seed)
    for _ in range(30 if seed == 0 else 150):
        if table.last["ended"]:
            return
        if whim.random() < 0.6:
            a, b = whim.choices(table.session.seats, k=2)
            yield table, whim, a, b
            for asked in (None, *table.session.seats):
                if table.session.thread(asked).question:
                    table.play(seat(asked, "no"))
        if not table.last["ended"]:
            table.play(whim.choice(table.last["moves"]))


SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 6))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "mode"), WAYS)
def test_in_random_play_nothing_final_is_done_on_unlisted_words(game, mode, seed):
    for table, whim, a, b in random_moments(game, mode, seed, None):
        words, before, entry = whim.choice(DRASTIC).format(a=a, b=b), what_is_final(table), table.state.get("entry")
        # Alone, goodbye between rounds is the seance's own ending, and a correction may reach back to there.
        alone = game == "phasmagraph" and len(table.session.seats) == 1
        parting = alone and (table.state["phase"] == "between" or "I said" in words)
        if words in table.moves or parting:
            continue
        table.say(words)
        # As an answer to an open question, any words may bring on what the rules have next.
        intent = (table.last["understood"] or {}).get("intent")
        if intent == "choose":
            assert table.last["ended"] != "stopped", (words, table.text)
        elif intent not in ("answer", "story", "ask", "words", "person", "name"):
            assert what_is_final(table) == before or before[3], (words, table.text)
            assert game != "spooky-house" or table.state["entry"].startswith(entry) or "I said" in words, words


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("game", "mode"), [way for way in WAYS if about_of(way[0]).modes[way[1]].most > 1])
def test_in_random_play_a_seat_changes_nothing_for_others_by_itself(game, mode, seed):
    asked = 0
    for table, whim, a, b in random_moments(game, mode, seed, GUESTS[: min(4, about_of(game).modes[mode].most)]):
        mover, words, before = whim.choice(table.session.seats), whim.choice(MEDDLING).format(a=a, b=b), standing(table)
        own_secret = table.session.play.now.snapshot.secret_by == mover
        understood = table.say(seat(mover, words))["understood"] or {}
        asked += told_the_table(table).startswith(f"{mover} asks")
        if understood.get("intent") in ("stop-game", "goodbye", "leave", "set-strain", "set-cost", "call-night"):
            assert standing(table) == before, (words, table.text)
        if words.startswith("undo") and not own_secret:
            assert standing(table) == before, (words, table.text)
    assert asked or seed
