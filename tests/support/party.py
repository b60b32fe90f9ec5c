"""Several synthetic players, each with a voice of their own, who play in the first person and talk between moves.

Nobody introduces their voice. A player who is ignored says it again, and only then uses the companion's name.
"""

import random
import re
from dataclasses import asdict, dataclass, field

from benchmarks.virtual_table import VOICES, Person
from companion.speech.speaking.cast import Cast
from tests.support.chatter import remarks, spells_of_talk
from tests.support.spoken import MOST_SENTENCES, MOST_TRIES, SPEEDS, Keys, spoken_moves

_TRIES_WITHOUT_THE_NAME = 2
_MOST_QUESTIONS = 3
_TALK = ("meeting", None, "remark", "meeting", None)
"""What comes before each move, in turn."""
_YES_OR_NO = re.compile(r"Yes or no\.|Say yes if you mean it\.|Was that, [^?]*\?")
_WHO = re.compile(r"Who is that\?|Who (laid|lays) (it|this card)\?|Whose card was that\?|Say your name\.")


@dataclass
class Tally:
    """What happened in one game."""

    said: list[str] = field(default_factory=list)
    """Everything that was said to the companion, with who said it."""
    keys: int = 0
    moves: int = 0
    repeated: int = 0
    """The moves that had to be said again."""
    named: int = 0
    """The moves that needed the companion's name."""
    confirmed: int = 0
    """How often the companion asked for a yes."""
    personal: int = 0
    """The moves that the game puts down to one player."""
    asked_who: int = 0
    corrected: int = 0
    """How often a move was put down to somebody else, and its player said so."""
    miscredited: list[str] = field(default_factory=list)
    """The moves that stayed somebody else's."""
    chatter: int = 0
    chatter_replies: list[str] = field(default_factory=list)
    chatter_moves: list[str] = field(default_factory=list)


class Party:
    def __init__(self, voices, choose, credited, seed=1):
        """`voices` gives each player one of `VOICES`.

        `choose(state)` returns who acts next, and their sentence or `Keys`. `credited(before, after)` returns the
        player whom the game took to have made the move between two states, or None if it does not matter who did.
        """
        cast = Cast()
        self._people = {player: Person(VOICES[voice], cast) for player, voice in voices.items()}
        self._choose, self._credited, self._whim = choose, credited, random.Random(seed)
        # This also loads the voices, before the companion needs the processor.
        samples = [person.speech("Good evening, everybody") for person in self._people.values()]
        self._spells, self._remarks = spells_of_talk(seed, samples[0]), remarks(seed)
        self._tally = Tally()

    def play(self, game):
        """Play a `LiveGame` to its end, and return the tally as a dictionary."""
        tally = self._tally
        with game:
            while not game.has_ended and len(tally.said) < MOST_SENTENCES:
                _, chosen = self._choose(game.position.state)
                if isinstance(chosen, Keys):
                    tally.keys += 1
                    game.press(chosen)
                else:
                    self._chat(game, _TALK[tally.moves % len(_TALK)])
                    self._move(game, *self._choose(game.position.state))
        return asdict(tally) | {"status": game.status}

    def _chat(self, game, kind):
        """Talk of something else. If the companion joins in, tell it what a person would."""
        if kind is None:
            return
        player, made = self._whim.choice(list(self._people)), spoken_moves(game.home)
        samples = self._spells.pop() if kind == "meeting" else self._people[player].speech(self._remarks.pop())
        self._tally.chatter += 1
        reply = _reply(game, samples, patience=1.5)
        if spoken_moves(game.home) != made:
            self._tally.chatter_moves.append(reply)
            self._say(game, player, "We weren't talking to you.")
        elif reply:
            self._tally.chatter_replies.append(reply)
            if _YES_OR_NO.search(reply):
                self._say(game, player, "No, never mind.")

    def _move(self, game, player, sentence):
        """Say a move until it is made, and see that it is put down to its player."""
        tally, before, made = self._tally, game.position, spoken_moves(game.home)
        for tries, speed in enumerate(SPEEDS):
            named = tries >= _TRIES_WITHOUT_THE_NAME
            reply = self._say(game, player, f"Companion, {sentence}" if named else sentence, speed)
            self._answer_questions(game, player, reply)
            if spoken_moves(game.home) != made:
                break
        else:
            raise AssertionError(f"it never took {sentence!r} in {MOST_TRIES} tries:\n{game.transcript[-2000:]}")
        tally.moves += 1
        tally.repeated += tries > 0
        tally.named += named
        self._claim(game, player, sentence, before)

    def _answer_questions(self, game, player, reply):
        """Answer whatever the companion asks about the move that a player has just said."""
        for _ in range(_MOST_QUESTIONS):
            if _YES_OR_NO.search(reply):
                self._tally.confirmed += 1
                reply = self._say(game, player, "Yes, please.")
            elif _WHO.search(reply):
                self._tally.asked_who += 1
                reply = self._say(game, player, f"It's me, {player}.")
            elif f"say, that was {player} speaking" in reply:
                self._tally.corrected += 1
                reply = self._say(game, player, f"That was {player} speaking.")
            else:
                return

    def _claim(self, game, player, sentence, before):
        """Object if the move that was made from the position `before` went to somebody else."""
        credited = self._credited(before.state, game.position.state)
        self._tally.personal += credited is not None
        if credited not in (None, player):
            self._tally.corrected += 1
            self._answer_questions(game, player, self._say(game, player, f"No, that was {player} speaking."))
            if self._credited(before.state, game.position.state) != player:
                self._tally.miscredited.append(f"{player}: {sentence}")

    def _say(self, game, player, sentence, speed=1.0):
        self._tally.said.append(f"{player}: {sentence}")
        return _reply(game, self._people[player].speech(sentence, speed))


def _reply(game, samples, **waiting):
    """Play a sound to the game, and return what the companion printed in answer."""
    known = len(game.transcript)
    game.hear(samples, **waiting)
    return game.transcript[known:].strip()


def check_party(played):
    """Check that a party was followed: nobody needed the name, moves went to their players, and talk was let pass."""
    print({name: count for name, count in played.items() if name != "said"})
    assert played["moves"] >= 15
    assert played["named"] < played["moves"] / 10
    assert (played["chatter_moves"], played["miscredited"]) == ([], [])
    assert played["chatter"] >= played["moves"] / 2
    assert len(played["chatter_replies"]) <= 1
    assert played["personal"] >= played["moves"] / 3
    # No voice is known at first, so each player may have to be asked once.
    players = {line.partition(":")[0] for line in played["said"]}
    assert played["asked_who"] + played["corrected"] <= len(players) + 1
