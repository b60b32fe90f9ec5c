"""A game as a conversation, through the JSON lines."""

import json
import os
import subprocess
from functools import cache
from typing import NamedTuple

from benchmarks.virtual_table import COMPANION
from companion.app import engines, json_lines
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.language.language import Language

_trained_language = cache(lambda: UserData(keeping=False).language)
templates_only = cache(Language)
"""This language has no model. A test of a rule uses it, so as not to depend on how the model was trained."""
_whisper = cache(lambda: engines.with_voiceprints(engines.recogniser("whisper", download=False)))


class Sure(NamedTuple):
    """A line that the companion has to ask about, and then the yes."""

    line: str | dict


def _said_by(player, line):
    return {**({"say": line} if isinstance(line, str) else line), "player": player} if player else line


class Dialogue:
    """One game. `say` sends a line, `play` sends lines that must be accepted, and `last` is the latest report."""

    def __init__(self, game=None, mode=None, cards="real", seed=1, keeping=False, language=None, **setup):
        self.user_data = UserData(keeping=keeping)
        self.user_data.language = language or _trained_language()
        game = open_game(game or "murderous-ghosts") if isinstance(game, str | None) else game
        self.session = self.user_data.new_game(game, mode, cards=cards, seed=seed, **setup)
        self.last = json_lines.report(self.session, self.session.open())

    @classmethod
    def begun(cls, *lines, **setup):
        dialogue = cls(**setup)
        dialogue.play("my name is Sam", *lines)
        return dialogue

    @classmethod
    def resumed(cls, name=None):
        dialogue = cls.__new__(cls)
        dialogue.user_data = user_data = UserData()
        user_data.language = _trained_language()
        dialogue.session = user_data.resumed(user_data.find_save(name, unfinished=False))
        dialogue.last = json_lines.report(dialogue.session, dialogue.session.open(resumed=True))
        return dialogue

    def say(self, line, player=None):
        """Send a line. With `player`, it is said aloud in that player's voice."""
        line = _said_by(player, line)
        line = line if isinstance(line, str) else json.dumps(line)
        self.last = json_lines.report(self.session, json_lines.respond(self.session, line, _whisper))
        return self.last

    def play(self, *lines, player=None):
        for line in lines:
            if isinstance(line, Sure):
                asked = self.say(_said_by(player, line.line))
                assert (asked["accepted"], self.ids) == (False, ["session.shall-i"]), (line, self.text)
                line = {**line.line, "say": "yes"} if isinstance(line.line, dict) else "yes"
            assert self.say(_said_by(player, line))["accepted"], (line, self.text)
        return self.last

    def reach_draw(self):
        """Answer whatever comes before the draw with the first thing on offer."""
        while not self.session.play.game.book.passages[self.session.play.now.state.at].draw:
            self.play(self.moves[0])

    @property
    def state(self):
        return self.last["state"]

    @property
    def moves(self):
        return [move.get("say") for move in self.last["moves"]]

    @property
    def ids(self):
        return [cue["id"] for cue in self.last["cues"]]

    @property
    def text(self):
        return " ".join(cue["text"] for cue in self.last["cues"])


def story_just_heard(dialogue):
    """Return the story in the last answer, without the open question. Of a long reading, only the last part counts."""
    cues, asked = dialogue.session.heard[-1].cues, {cue.id for cue in dialogue.session.play.now.expectation.prompt}
    cues = cues[max((at for at, cue in enumerate(cues) if cue.section), default=0) :]
    told = (cue for cue in cues if cue.is_story and cue.id not in asked and not cue.id.startswith("prompt."))
    return {cue.text for cue in told if len(cue.text.split()) > 4}


def companion(*arguments, given="", command=COMPANION, **options):
    """Run the installed command, check that it showed no traceback, and return the finished process."""
    given = given if isinstance(given, bytes) else given.encode()
    done = subprocess.run(
        [command, *map(os.fspath, arguments)], input=given, capture_output=True, timeout=900, **options
    )
    done.stdout, done.stderr = (raw.decode().replace(os.linesep, "\n") for raw in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr
    assert "unexpected" not in done.stderr
    return done


def json_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
