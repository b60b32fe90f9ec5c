"""What every game must do, in every mode. A game gets this by registering."""

import json
import random
import re
from itertools import islice, product

import pytest

from companion.app.catalogue import about_of, game_ids, open_game, rulebook_folder
from companion.core.cues import audible
from companion.core.game import RECAP
from companion.rulebook.common import common_book
from companion.session.position import snapshot_codec
from tests.support.dialogue import Dialogue, story_just_heard, templates_only
from tests.support.vigil import SECRET, Vigil

ABOUTS = {id: about_of(id) for id in game_ids() if rulebook_folder(id).joinpath("about.yaml").exists()} | {
    "vigil": Vigil.about
}
LONGEST = ("spooky-house", "treachery-hill")
NAMES = ("Mara", "Tom", "Kwame", "Siobhan", "Anna", "Luis", "Priya", "Oskar", "Xiomara", "Beth")


def ways():
    """Yield each game and mode with its fewest players, and under `--long` with each other number that matters."""
    for id, about in ABOUTS.items():
        for (name, mode), cards in product(about.modes.items(), ("real", "virtual")):
            slow = [pytest.mark.long] * (cards == "real" and id in LONGEST)
            yield pytest.param((id, name, cards, None), id=f"{id}-{name}-{cards}", marks=slow)
            more = range(len(mode.seats) + 1, mode.most + 1) if id != "murderous-ghosts" else ()
            for count in more:
                way = (id, name, cards, NAMES[:count])
                yield pytest.param(way, id=f"{id}-{name}-{cards}-{count}", marks=pytest.mark.long)


@pytest.fixture(params=ways())
def way(request):
    id, *rest = request.param
    return (Vigil() if id == "vigil" else open_game(id), *rest)


def random_game(way, seed, language=None):
    game, mode, cards, players = way
    dialogue, whim = Dialogue(game, mode, cards, seed, language=language, players=players), random.Random(seed)
    for _ in range(5000):
        yield dialogue
        if dialogue.last["ended"]:
            return
        move = whim.choice(dialogue.last["moves"])
        assert dialogue.say(move)["accepted"], (move, dialogue.text)
    pytest.fail("it did not end")


def undo(dialogue):
    if not dialogue.say("undo")["accepted"]:
        assert dialogue.ids == ["session.undo-secret"]
        dialogue.play("yes")


class TestEveryGame:
    def test_random_play_ends_and_says_only_lines_that_exist(self, way):
        known = {id for id, _ in way[0].wordings()} | common_book().lines.keys()
        for seed in range(1 if way[3] or way[0].id in LONGEST else 4):
            for dialogue in random_game(way, seed):
                assert bool(dialogue.last["moves"]) == (dialogue.last["ended"] is None)
                assert set(dialogue.ids) <= known
                assert all(cue["text"] or cue.get("sound") for cue in dialogue.last["cues"])
                assert not re.search(r"[{}<>]", dialogue.text)

    def test_templates_alone_play_it_to_an_end(self, way):
        *_, dialogue = random_game(way, 19, templates_only())
        assert dialogue.last["ended"]

    def test_state_survives_json_at_every_step(self, way):
        codec = snapshot_codec(way[0])
        for dialogue in random_game(way, 20):
            snapshot = dialogue.session.play.now.snapshot
            assert codec.validate_json(codec.dump_json(snapshot)) == snapshot
            assert json.loads(json.dumps(dialogue.state)) == dialogue.state

    def test_undo_gives_back_an_equal_state_and_the_same_future(self, way):
        whim = random.Random(21)
        for dialogue in islice(random_game(way, 21), 80):
            options = [o for o in dialogue.session.focus.grammar.options if o.examples and not (o.query or o.passing)]
            if options and not dialogue.last["ended"]:
                option, before = whim.choice(options), dialogue.session.play.now
                move = {"say": whim.choice(option.examples), "seat": option.move.seat}
                first = dialogue.play(move)
                undo(dialogue)
                now = dialogue.session.play.now
                assert (now.snapshot, now.records) == (before.snapshot, before.records)
                assert dialogue.play(move) == first
                undo(dialogue)

    def test_every_legal_move_has_a_sentence_that_parses_back_to_it(self, way):
        for dialogue in islice(random_game(way, 22), 80):
            for option in dialogue.session.focus.grammar.options:
                focus = dialogue.session.focus_of(option.move.seat) if option.examples else None
                moves = [focus.read(example).move for example in option.examples]
                assert len(set(moves)) == len(moves)
                assert all(move.intent == option.move.intent for move in moves)
                assert all(option.move.slots.items() <= move.slots.items() for move in moves)

    def test_no_secret_reaches_the_table(self, way):
        for dialogue in random_game(way, 24):
            session = dialogue.session
            now, recap = session.play.now, audible(session.ask(RECAP) + session.prompt())
            public = repr([dialogue.state, now.game.boards(now.state, None), [cue.text for cue in recap]])
            private = [cue.text for cue in now.cues if not audible([cue])]
            assert not any(secret in public for secret in (SECRET, *private))

    def test_the_x_card_is_taken_at_any_moment_and_the_game_goes_on_to_an_end(self, way):
        whim = random.Random(25)
        for dialogue in random_game(way, 25):
            if whim.random() < 0.1 and not dialogue.last["ended"]:
                told, before = story_just_heard(dialogue), len(dialogue.session.play.strikes())
                for line in ("X card", "repeat", "where am I"):
                    assert told.isdisjoint(cue["text"] for cue in dialogue.play(line)["cues"] if cue["text"])
                struck = len(dialogue.session.play.strikes()) > before
                assert not dialogue.say("undo")["accepted"] if struck else not told
