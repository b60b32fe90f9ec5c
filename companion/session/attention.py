"""Telling speech that is meant for the companion from talk at the table.

The name, the key and a seat make it certain. For anything else there is one probability: the odds at this moment, times
the evidence of the words. Every weight here is in natural-log odds, and docs/understanding.md gives their reasons.
"""

from dataclasses import dataclass
from enum import Enum, auto
from math import exp, inf

from companion.core.game import Manner
from companion.core.moves import Move

AFTER_NAME = 8.0
"""For so many seconds after the companion has been called, anything counts."""

_IN_COMPANY, _ALONE = -1.7, 3.0
"""After a lull, one sentence in six is taken to be for the game, or with nobody else there, 19 in 20."""
_A_SET_ANSWER, _AN_ANSWER, _A_FOLLOW_UP = 2.9, 0.6, 0.3
"""What is added just after the companion has spoken: to an answer in its words, to one in others, and to the rest.

Almost any talk can be read as an answer in other words, so that says little.
"""
_HALF_GONE = 20.0
"""After so many seconds, half of that is left. It falls slowly at first, since people think before they answer."""
_LEFT_BY_TALK = 0.5
"""The share of it that is left after each sentence of other talk."""
_EACH_REMARK, _MOST_REMARKS, _REMARKS_FADE = -0.8, 3.0, 15.0
"""What each recent sentence of other talk takes off, how many count, and the seconds in which they fade."""
_AMID_TALK = -1.0
_BACKGROUND = 2.0
"""Other talk and a stranger's voice count so many times as much when a player is alone."""
_SAID_AGAIN, _AGAIN_WITHIN = 3.5, 15.0
"""What is added to a move that was let pass, if it comes again within so many seconds."""
_REBUFFED, _REBUFF_FADES = -1.5, 300.0
"""What "we weren't talking to you" takes off, and the seconds in which that fades."""
_MOST_AGAINST_ALONE = -4.4
"""In a quiet room, no words are so odd as to rule out what is said in a lone player's own voice."""
_BETWEEN_QUERIES = 60.0
"""The companion asks whether it was meant at most once in so many seconds."""
_AN_ARGUMENT = 1.5
"""With this many recent sentences of other talk, it does not ask at all."""


class Speaker(Enum):
    """What the voice says of who spoke."""

    UNKNOWN = auto()
    """The voice was not recognised, or it makes no difference whose it is."""
    ASKED = auto()
    """The player to whom the question was put, or the only player."""
    OTHER = auto()
    """A player, while the question was put to another."""
    STRANGER = auto()
    """Somebody who has no part in this."""


_BY_SPEAKER = {Speaker.ASKED: 1.5, Speaker.OTHER: -1.0, Speaker.STRANGER: -3.0}


@dataclass(frozen=True)
class Overheard:
    """What is known of an utterance that may or may not have been for the companion."""

    evidence: float
    """That of its words, from `language.addressing`."""
    began: float
    answers: bool
    """It could be an answer to the open question."""
    in_set_words: bool = False
    """A template fits it, and not only the model's reading of it."""
    speaker: Speaker = Speaker.UNKNOWN
    amid_talk: bool = False
    alone: bool = False
    """Nobody else should be talking."""
    move: Move | None = None
    """What it would do, so that it is known if it comes again."""


@dataclass
class Attention:
    """How likely the companion is to be spoken to, given the manner of play and what has just happened."""

    manner: Manner
    now: float = 0.0
    """The session's clock, in seconds."""
    called_until: float = -1.0
    read_aloud: bool = False
    """A screen reader may say anything that we print, so speech counts only after the key or the name."""
    name_shown: bool = False
    """What the screen reader has to read holds the companion's name, so the name is no call."""
    mid_story: bool = False
    """A story that was addressed to the companion is going on."""
    talk_since_prompt: int = 0
    """How many sentences have been let pass since the companion last spoke."""
    _prompted_at: float = 0.0
    _remarks: float = 0.0
    _let_pass: tuple[float, Move | None] = (-inf, None)
    _queried_at: float = -inf
    _rebuffed_at: float = -inf

    def prompted(self) -> None:
        """Note that the companion has just spoken, which also extends a call that is still running."""
        self._prompted_at, self.talk_since_prompt = self.now, 0
        if self.now <= self.called_until and not self.read_aloud:
            self.called()

    def called(self) -> None:
        """Note that the companion has been called, by its name or by the key."""
        self.called_until = self.now + AFTER_NAME

    def answered(self) -> None:
        """Note that the call has been used, since a call is good for one sentence."""
        self.called_until = -1.0

    def obeyed(self) -> None:
        """Note that the companion has taken a sentence, which also ends any argument."""
        self.answered()
        self._remarks, self._let_pass = 0.0, (-inf, None)

    def shown(self, *, with_name: bool) -> None:
        """Note that something has been printed, which a screen reader may now say aloud."""
        if self.read_aloud:
            self.answered()
            self.name_shown, self.mid_story = with_name, False

    def let_pass(self, move: Move | None) -> None:
        """Note a sentence that was taken for other talk, and the move that it would have made, if any."""
        self._remarks, self._let_pass = self.remarks + 1, (self.now, move)
        self.talk_since_prompt += 1

    def queried(self) -> None:
        """Note that the companion has spoken up without being sure that it was meant."""
        self._queried_at = self.now

    def rebuffed(self) -> None:
        """Note that the table has said that it was not talking to the companion."""
        self._rebuffed_at = self._queried_at = self.now

    @property
    def overhears(self) -> bool:
        """Whether anything counts that did not come with the name or the key."""
        return self.manner != "push" and not self.read_aloud

    @property
    def name_counts(self) -> bool:
        return not self.name_shown if self.read_aloud else self.manner != "push"

    @property
    def remarks(self) -> float:
        """How many sentences of other talk there have lately been. Each counts for less as time passes."""
        return self._remarks * exp((self._let_pass[0] - self.now) / _REMARKS_FADE)

    @property
    def may_query(self) -> bool:
        """Whether it could speak up when unsure, without nagging or joining an argument."""
        return self.now - self._queried_at >= _BETWEEN_QUERIES and self.remarks < _AN_ARGUMENT

    def is_first_reply(self, heard: Overheard) -> bool:
        """Return whether it could answer the question, and is the first thing said since, or the asked player's."""
        first = self.talk_since_prompt == 0 or heard.speaker is Speaker.ASKED
        return heard.answers and first and heard.began - self._prompted_at <= _HALF_GONE

    def chance(self, heard: Overheard) -> float:
        """Return the probability that an utterance was meant for the companion."""
        fresh = 1 / (1 + (max(0.0, heard.began - self._prompted_at) / _HALF_GONE) ** 4)
        if heard.speaker is not Speaker.ASKED:
            fresh *= _LEFT_BY_TALK**self.talk_since_prompt
        an_answer = _A_SET_ANSWER if heard.in_set_words else _AN_ANSWER
        odds = fresh * (an_answer if heard.answers else _A_FOLLOW_UP)
        talk = _EACH_REMARK * min(self.remarks, _MOST_REMARKS) + _AMID_TALK * heard.amid_talk
        voice = _BY_SPEAKER.get(heard.speaker, 0.0)
        if heard.alone:
            least = _MOST_AGAINST_ALONE if heard.speaker is Speaker.ASKED else -inf
            odds += _ALONE + max(heard.evidence, least) + _BACKGROUND * talk
            voice *= _BACKGROUND if heard.speaker is Speaker.STRANGER else 1
        else:
            odds += _IN_COMPANY + heard.evidence + talk
        odds += voice
        when, move = self._let_pass
        if move is not None and move == heard.move and heard.began - when <= _AGAIN_WITHIN:
            odds += _SAID_AGAIN
        odds += _REBUFFED * exp((self._rebuffed_at - self.now) / _REBUFF_FADES)
        return 1 / (1 + exp(-odds))
