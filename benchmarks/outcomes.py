"""Judging a sentence by what comes of it: it is right if it leaves the game where its label would have left it."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from companion.core.hearing import Hearing
from companion.core.moves import Move
from companion.kit.text.quotation import bare_words, holds
from companion.language.reading import Fit, Reading
from companion.session.commands import COMMANDS
from companion.session.dialogue.acting import act
from companion.session.focus import Focus
from companion.session.messages import Answer, Said
from companion.session.play import Play
from companion.session.position import snapshot_codec
from companion.session.session import Session
from companion.storage.saves import Saves
from companion.storage.settings import SettingsFile
from training.labels import LabelError, meanings
from training.sentences import (
    HELP,
    INSTEAD,
    MOVE,
    NOTHING,
    RULES,
    SCENE,
    WORDS,
    Sentence,
    own_words,
)

Ear = Callable[[Focus, str], list[Hearing]]
"""Returns what is heard of a sentence that is spoken."""
_ALIKE = {"thinking": "pause", "line-again": "repeat", "slowly": "repeat", "save": "quit"}
"""Either would satisfy the player."""
_BOOKKEEPING = ("told", "set_aside", "pleaded", "turns", "idle", "unclaimed")
"""Keys of a state that count what was said, and are no part of what happened."""
_WHO_SPOKE = ("by", "asker")
"""Keys that a game leaves empty when it does not need to know who "I" is."""
_CHANGING = ("undo", "undo-twice", "x-card", "pause", "quit", "new-game")


@dataclass(frozen=True)
class Outcome:
    game: tuple[str, ...]
    """Its state and records, as bare words."""
    settings: object
    told: frozenset[str]
    """The commands that were obeyed, and the lines that answered a question or refused a move."""
    moved: bool
    asks: bool
    understood: Move | None

    def satisfies(self, meant: "Outcome") -> bool:
        return (self.game, self.settings) == (meant.game, meant.settings) and self.told >= meant.told and not self.asks


def _without(keys: tuple[str, ...], value: object) -> object:
    if isinstance(value, dict):
        return {key: _without(keys, one) for key, one in value.items() if key not in keys}
    return [_without(keys, one) for one in value] if isinstance(value, list) else value


class Trial:
    """A copy of a session, to say one thing to."""

    def __init__(self, sentence: Sentence, original: Session, saves: Saves) -> None:
        self._speaker = None if sentence.secret else sentence.speaker
        copy = Saves(None)
        copy.put_back(saves.backup())
        play = Play(original.play.game, copy, original.play.save)
        self.session = Session(play, original.language, SettingsFile(None), "open", original.seats)
        self.session.table.last, self.session.has_menu = replace(original.table.last), True
        play.last_move = original.play.last_move
        self.session.paused, self.session.table.question = original.paused, original.table.question
        self.session.refocus(quietly=True)
        self._told = set[str]()
        self._answer, self._moved = Answer(), False

    def _game(self) -> tuple[str, ...]:
        now = self.session.play.now
        state = json.loads(snapshot_codec(now.game).dump_json(now.snapshot))["state"]
        return bare_words.__wrapped__(
            json.dumps([_without(_BOOKKEEPING + _WHO_SPOKE * bool(self._speaker), state), sorted(now.records.items())])
        )

    def say(self, text: str, seat: str | None, *, consenting: bool = True, ear: Ear | None = None) -> "Trial":
        for words in ear(self.session.focus_of(seat), text) if ear else [text]:
            before = self._game()
            self._note(self.session.hear(Said(words, seat)), before, seat, consenting=consenting)
        return self

    def make(self, label: str, part: str, seat: str | None) -> None:
        """Make the move that a label spells out."""
        before = self._game()
        with suppress(LabelError):
            meaning = meanings(self.session.focus_of(seat).grammar, label, part)[0]
            reading = Reading(meaning.move, meaning.option, Fit.PARAPHRASE, corrects=meaning.instead)
            self._note(act(self.session, reading, seat, part), before, seat, consenting=True)

    def _note(self, answer: Answer, before: tuple[str, ...], seat: str | None, *, consenting: bool) -> "Trial":
        """A question about what cannot be taken back gets its yes, since the plain words would be asked it too."""
        session = self.session
        if self._speaker and (self._speaker, None) in session.moves():
            # It cannot tell voices apart, so it is right to ask who that was.
            answer = session.hear(Said(self._speaker))
        for asked in (seat, None) * consenting:
            if {"session.shall-i", "session.asks-the-table"} & {cue.id for cue in answer.cues}:
                answer = session.hear(Said("yes", asked)) if session.thread(asked).question else answer
        self._answer, intent = answer, answer.understood.intent if answer.understood else ""
        changed = self._game() != before
        intents = (intent, *(move.intent for move in answer.later)) if answer.accepted else ()
        self._moved |= any(one in _CHANGING or (changed and not self._is_about_the_scene(one)) for one in intents)
        obeyed = [move for move in (answer.understood, *answer.later) if answer.accepted and move.intent in COMMANDS]
        self._told |= {f"{_ALIKE.get(move.intent, move.intent)} {move.slots.get('topic', '')}" for move in obeyed}
        if answer.later or not (obeyed or changed):
            asked = {cue.id for cue in session.play.now.expectation.prompt}
            self._told |= {cue.id for cue in answer.cues if cue.id not in asked}
        return self

    def _is_about_the_scene(self, intent: str) -> bool:
        options = self.session.play.now.expectation.options
        return any(option.move.intent == intent and (option.is_about_the_scene or option.passing) for option in options)

    def outcome(self) -> Outcome:
        ids = {cue.id for cue in self._answer.cues}
        asks = not ids.isdisjoint(f"session.{line}" for line in ("did-you-mean", "confirm", "which", "shall-i"))
        settings = self.session.settings.now
        moved = self._moved or settings != SettingsFile(None).now
        return Outcome(self._game(), settings, frozenset(self._told), moved, asks, self._answer.understood)


def _meant(sentence: Sentence, session: Session, saves: Saves) -> Iterator[Outcome]:
    """Yield what each reading of the label leads to, where all of it can be put in plain words."""
    for labels in product(*sentence.labels):
        if any(label in (SCENE, RULES) or label.startswith(HELP) for label in labels):
            continue
        trial = Trial(sentence, session, saves)
        for part, label in zip(sentence.parts, labels, strict=True):
            if label == WORDS:
                _keep(trial, own_words(part), sentence.seat)
            elif MOVE in label.split()[:2]:
                trial.make(label, part, sentence.seat)
            elif label != NOTHING:
                trial.say(label.replace(INSTEAD, "no, I said"), sentence.seat)
        yield trial.outcome()


def _keep(trial: Trial, words: str, seat: str | None) -> None:
    """Give the words straight to the open journal, or else say them alone."""
    if story := trial.session.focus.story:
        trial.session.play.move(Move(story.move.intent, {"words": words, "meant": True}), words)
        trial.session.refocus()
    else:
        trial.say(words, seat)


def _fits_its_kind(sentence: Sentence, trial: Trial, got: Outcome) -> bool:
    """For the labels that have no plain sentence. Only one part can be judged so."""
    move = got.understood
    for label in sentence.labels[-1] if move and not got.asks else ():
        if label.startswith(HELP) and (move.intent, move.slots.get("topic")) == ("faq", label.split()[-1]):
            return True
        if label == SCENE and not got.moved and move.intent not in COMMANDS and "words" in move.slots:
            return True
        if label == RULES and not got.moved and move.intent in ("faq", "rules"):
            return True
    return False


def _kept_the_words(sentence: Sentence, got: Outcome, story: bool) -> bool:
    """Outside a journal, a game may trim the words or sum them up, so it is enough that it took them as words."""
    move = got.understood
    if move is None or got.asks or not got.moved or len(sentence.parts) > 1 or WORDS not in sentence.labels[0]:
        return False
    if story:
        return holds(" ".join(got.game), own_words(sentence.parts[0])) and "after" not in move.slots
    return not {"words", "name"}.isdisjoint(move.slots)


def verdict(sentence: Sentence, session: Session, saves: Saves, ear: Ear | None = None) -> tuple[str, Outcome]:
    """Return `understood`, `asked` (and rightly), `missed` or `wrong`, with the outcome."""
    trial = Trial(sentence, session, saves).say(
        sentence.text, sentence.seat, consenting=not sentence.means_nothing, ear=ear
    )
    got = trial.outcome()
    if sentence.means_nothing and not got.moved:
        return "understood", got
    only_words = sentence.labels == ((WORDS,),)
    meant = [] if only_words else list(_meant(sentence, session, saves))
    if _fits_its_kind(sentence, trial, got) or _kept_the_words(sentence, got, session.focus.dictating):
        return "understood", got
    if any(map(got.satisfies, meant)) and not sentence.means_nothing:
        return "understood", got
    if got.asks:
        question = trial.session.thread(sentence.seat).question
        replies = (
            [option.examples[0] for option in question.options() if option.move.intent != "no"] if question else []
        )
        again = (
            Trial(sentence, session, saves).say(sentence.text, sentence.seat, ear=ear).say(reply, sentence.seat)
            for reply in replies
        )
        return (
            "asked" if any(one.outcome().satisfies(right) for one in again for right in meant) else "missed",
            got,
        )
    parts = zip(sentence.parts, sentence.labels, strict=True) if sentence.parts[1:] else ()
    alone = (replace(sentence, parts=(part,), labels=(labels,)) for part, labels in parts)
    # To do only one of two things is a miss, and no wrong move.
    if got.moved and not any(got.satisfies(one) for part in alone for one in _meant(part, session, saves)):
        return "wrong", got
    return "missed", got


def differs_only_in_words(sentence: Sentence, session: Session, saves: Saves, spoken: Outcome) -> bool:
    """Return whether the spoken sentence made the move that it rightly makes when typed, but with other free words."""
    judged, typed = verdict(sentence, session, saves)
    if judged != "understood" or sentence.means_nothing or not (typed.understood and spoken.understood):
        return False
    one, other = typed.understood, spoken.understood
    differing = {name for name in {*one.slots, *other.slots} if one.slots.get(name) != other.slots.get(name)}
    return one.intent == other.intent and bool(differing) and differing <= {"words", "name"}
