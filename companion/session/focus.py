"""What can be said at one moment: the game's options, the commands, and any question of the companion's own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.core.cues import audible
from companion.core.hearing import Hearing, Steering
from companion.core.moves import Expectation, Move, Option, Standing
from companion.kit.text.words import words_of
from companion.language.interpret import interpret
from companion.language.language import Language
from companion.language.reading import Fit, Reading, first_reading
from companion.language.templates.grammar import Context, Grammar
from companion.language.templates.matching import match
from companion.language.weighing import MIDWAY, MUSING, patience, weigh
from companion.session.common_options import MODEL_ONLY, URGENT, command_options, resume_option
from companion.session.questions import Question
from companion.session.wording import Cues

_WORDS_IN_A_SENTENCE = 10
_SILENCE_AFTER_A_SENTENCE = 0.35
"""So many seconds of silence end dictation that is long enough to be a whole sentence."""


def warm_interpreter(grammar: Grammar) -> None:
    """Read a question that fits nothing. It is compared with everything, which leaves all that embedded."""
    interpret(grammar, "what about the rest of it")


@dataclass(frozen=True)
class Focus:
    """The grammar of one moment. Nothing in it changes, so the recogniser's thread may hold on to it."""

    prompt: int
    """The number of the open prompt. An input that began at another number is stale."""
    grammar: Grammar
    company: bool = False
    """Other people may be talking."""

    @property
    def story(self) -> Option | None:
        """The option that takes dictation, if that is going on."""
        return self.grammar.context.story

    @property
    def steering(self) -> Steering:
        return self.grammar.steering

    @property
    def dictating(self) -> bool:
        return self.story is not None

    def prepare(self) -> None:
        """Work out what does not depend on the words, so that it is ready when the player stops speaking."""
        self.grammar.steering  # noqa: B018
        warm_interpreter(self.grammar)

    def patience(self, hearing: Hearing) -> float:
        """Return how many seconds of silence end an utterance that sounds like this so far."""
        if not self.story:
            return patience(self.grammar, hearing, self.company)
        reading = weigh(self.grammar, hearing)
        if reading is not None and reading.fit == Fit.EXACT and not reading.doubtful:
            # A set phrase may yet turn out to be the start of a dictated sentence, so even that waits.
            return MIDWAY
        return _SILENCE_AFTER_A_SENTENCE if len(words_of(hearing.free.text)) >= _WORDS_IN_A_SENTENCE else MUSING

    def is_clear(self, hearing: Hearing) -> bool:
        """Return whether what was heard is surely a legal sentence."""
        reading = None if self.story else weigh(self.grammar, hearing)
        return reading is not None and not reading.doubtful and (reading.fit == Fit.EXACT or reading.named)

    def match(self, words: str | Hearing) -> Reading | None:
        """Return the reading by templates alone."""
        return match(self.grammar, words) if isinstance(words, str) else weigh(self.grammar, words)

    def read(self, words: str | Hearing) -> Reading | None:
        """Return the reading of the first command in `words`."""
        return first_reading(interpret(self.grammar, words))


@dataclass(frozen=True)
class Moment:
    """Everything that decides what can be said. A new `Focus` is needed only when this changes."""

    language: Language
    expectation: Expectation
    earlier: Expectation | None
    """What the game expected before the last move, if "no, I said" may replace that move."""
    lists: Mapping[str, tuple[str, ...]]
    """The lists that the session supplies: the seats, and the game's themes."""
    help: tuple[Option, ...] = ()
    question: Question | None = None
    paused: bool = False
    last: Move | None = None
    """The move that a correction would replace."""

    def focus(self, prompt: int, seat: str | None = None, company: bool = False) -> Focus:
        """Return what one seat can say, or with none the table.

        A seat knows nothing of the others' secret moves. The table knows them only so as to refuse them.
        """
        own = _game_options(self.expectation, seat)
        dictation = None if self.paused or self.question else self.expectation.dictation
        journal = self.expectation.journal
        context = Context(
            prompt=self._open_question(seat),
            story=next((option for option in own if dictation and option.move.intent == dictation.intent), None),
            last=self.last,
            literal=journal.literal if journal else None,
            urgent=URGENT,
            model_only=MODEL_ONLY,
        )
        earlier = None
        if self.earlier and not self.paused:
            earlier = self._grammar(self.earlier, _game_options(self.earlier, seat))
        return Focus(prompt, self._grammar(self.expectation, self._all_options(own), earlier, context), company)

    def _open_question(self, seat: str | None) -> Cues:
        if self.question:
            return self.question.cues
        return () if self.paused else audible(self.expectation.prompt, seat)

    def _all_options(self, options: list[Option]) -> list[Option]:
        """Return the game's options with the session's around them. A pause or a question takes them off the list."""
        if self.paused:
            suspended = (one if one.query else replace(one.unlisted(), standing=Standing.NOT_NOW) for one in options)
            options = [resume_option(), *suspended]
        if question := self.question:
            options = [*question.options(), *(map(Option.unlisted, options) if question.modal else options)]
        return [*options, *command_options({**self.lists, **self.expectation.lists}), *self.help]

    def _grammar(
        self,
        expectation: Expectation,
        options: list[Option],
        earlier: Grammar | None = None,
        context: Context | None = None,
    ) -> Grammar:
        everyday = self.language.talk.themes
        themes = {word: theme for theme in self.lists["theme"] for word in everyday.get(theme, ())}
        lists, aliases = {**self.lists, **expectation.lists}, {"theme": themes, **expectation.aliases}
        return Grammar(self.language, options, lists, earlier, aliases, context)


def _game_options(expectation: Expectation, seat: str | None) -> list[Option]:
    """Return the game's options that this seat may know of, with its own first, so that they win a tie."""
    options = (option for option in expectation.options if seat is None or option.move.seat in (None, seat))
    return sorted(options, key=lambda option: option.move.seat != seat)
