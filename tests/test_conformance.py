"""What every game must do, in every mode. A game gets this by registering."""

import json
import random
import re

import pytest

from companion.app.catalogue import game_ids, open_game
from companion.core.cues import audible
from companion.language.understanding import understand
from companion.rulebook.common import common_book
from companion.session.play import snapshot_codec
from tests.support.dialogue import Dialogue
from tests.support.vigil import SECRET, Vigil

GAMES = [*map(open_game, game_ids()), Vigil()]
WAYS = [
    pytest.param(game, mode, cards, id=f"{game.id}-{mode}-{cards}")
    for game in GAMES
    for mode in game.about.modes
    for cards in ("real", "virtual")
]


def random_game(game, mode, cards, seed):
    dialogue, whim = Dialogue(game, mode, cards, seed), random.Random(seed)
    for _ in range(5000):
        yield dialogue
        if dialogue.last["ended"]:
            return
        move = whim.choice(dialogue.last["moves"])
        assert dialogue.say(move)["accepted"], (move, dialogue.text)
    pytest.fail("it did not end")


@pytest.mark.parametrize(("game", "mode", "cards"), WAYS)
class TestEveryGame:
    def test_random_play_ends_and_says_only_lines_that_exist(self, game, mode, cards):
        known = {id for id, _ in game.wordings()} | common_book().lines.keys()
        for seed in range(12):
            for dialogue in random_game(game, mode, cards, seed):
                assert bool(dialogue.last["moves"]) == (dialogue.last["ended"] is None)
                assert set(dialogue.ids) <= known
                assert all(cue["text"] for cue in dialogue.last["cues"])
                assert not re.search(r"[{}<>]", dialogue.text)

    def test_state_survives_json_at_every_step(self, game, mode, cards):
        codec = snapshot_codec(game)
        for dialogue in random_game(game, mode, cards, 20):
            snapshot = dialogue.session.play.now.snapshot
            assert codec.validate_json(codec.dump_json(snapshot)) == snapshot
            assert json.loads(json.dumps(dialogue.state)) == dialogue.state

    def test_undo_gives_back_an_equal_state_and_the_same_future(self, game, mode, cards):
        whim = random.Random(21)
        for dialogue in random_game(game, mode, cards, 21):
            if spoken := [move for move in dialogue.last["moves"] if "say" in move]:
                move, before = whim.choice(spoken), dialogue.session.play.now.snapshot
                first = dialogue.play(move)
                dialogue.play("undo")
                assert dialogue.session.play.now.snapshot == before
                assert dialogue.play(move) == first
                dialogue.play("undo")

    def test_every_legal_move_has_a_sentence_that_parses_back_to_it(self, game, mode, cards):
        for seed in (22, 23):
            for dialogue in random_game(game, mode, cards, seed):
                grammar = dialogue.session.focus.grammar
                for option in grammar.options:
                    moves = [understand(grammar, example).move for example in option.examples]
                    assert len(set(moves)) == len(moves)
                    assert all(move.intent == option.move.intent for move in moves)
                    assert all(option.move.slots.items() <= move.slots.items() for move in moves)

    def test_no_secret_reaches_the_table(self, game, mode, cards):
        for dialogue in random_game(game, mode, cards, 24):
            session = dialogue.session
            recap = audible(session.open(resumed=True).cues)
            public = json.dumps([dialogue.state, [cue.text for cue in (*recap, *audible(session.play.now.cues))]])
            private = [cue.text for cue in session.play.now.cues if not audible([cue])]
            assert not any(secret in public for secret in (SECRET, *private))
