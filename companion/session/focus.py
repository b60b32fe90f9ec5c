"""What can be said at one moment: the game's options, the commands, and any question of the companion's own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.core.cues import audible
from companion.core.game import Help
from companion.core.hearing import Hearing, Steering
from companion.core.moves import Expectation, Move, Option, Phrasing, Standing
from companion.kit.text.words import words_of
from companion.language.interpret import interpret
from companion.language.language import Language
from companion.language.reading import Fit, Reading
from companion.language.templates.grammar import Context, Grammar
from companion.language.templates.matching import match
from companion.language.weighing import MIDWAY, MUSING, patience, weigh
from companion.rulebook.common import REPLIES, common_book
from companion.session.questions import Question

_A_SENTENCE = 10
_BREATH = 0.35
"""Seconds of silence that end a dictated sentence of so many words."""
_URGENT = frozenset({"hush", "x-card"})
# As a template, "okay, thanks" would come before a game's own "okay".
_MODEL_ONLY = frozenset({"noted", "faq"})
_COSTLY = (
    "quit",
    "new-game",
    "private",
    "keep-earphone",
    "free-seat",
    "allow",
    "restore",
    "restore-theme",
    "restore-all",
)
_TELL = (
    "repeat",
    "slowly",
    "spell",
    "line-again",
    "options",
    "commands",
    "keys",
    "settings",
    "where",
    "rules",
    "themes",
    "struck",
    "join",
    "thinking",
    "noted",
    "save",
    "recall",
    "no-such-theme",
)
_NEEDS = dict.fromkeys(("private", "keep-earphone", "free-seat", "recall"), "seat") | dict.fromkeys(
    ("rule-out", "veil", "allow", "restore-theme", "no-such-theme"), "theme"
)


@dataclass(frozen=True)
class Focus:
    """Nothing in it changes, so the recogniser's thread may hold on to it."""

    prompt: int
    grammar: Grammar
    company: bool = False
    """Others may be talking."""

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

    def patience(self, hearing: Hearing) -> float:
        if self.story:
            # A set phrase may yet turn out to be the start of a sentence, so even that waits.
            reading, length = weigh(self.grammar, hearing), len(words_of(hearing.free.text))
            is_an_order = reading is not None and reading.fit == Fit.EXACT and not reading.doubtful
            return MIDWAY if is_an_order else _BREATH if length >= _A_SENTENCE else MUSING
        return patience(self.grammar, hearing, self.company)

    def is_clear(self, hearing: Hearing) -> bool:
        reading = None if self.story else weigh(self.grammar, hearing)
        return reading is not None and not reading.doubtful and (reading.fit == Fit.EXACT or reading.named)

    def match(self, words: str | Hearing) -> Reading | None:
        """Return the reading by templates alone."""
        return match(self.grammar, words) if isinstance(words, str) else weigh(self.grammar, words)

    def read(self, words: str | Hearing) -> Reading | None:
        """Return the reading of the first command in `words`."""
        return next((command.reading for command in interpret(self.grammar, words) if command.reading), None)

    def acknowledges(self, text: str) -> bool:
        """Return whether `text` is a set wording of "got it, thanks"."""
        noted = Option(Move("noted"), common_book().commands["noted"])
        reading = match(Grammar(self.grammar.language, [noted]), text)
        return reading is not None and reading.option is noted and reading.fit == Fit.EXACT

    def resuming(self, text: str) -> Reading | None:
        """After "stop", "carry on" is for the voice, whatever else it could be."""
        resume = [option for option in self.grammar.options if option.move.intent == "resume"]
        reading = match(Grammar(self.grammar.language, resume), text)
        return reading if reading and reading.move.intent == "resume" and not reading.aside else None


@dataclass(frozen=True)
class Moment:
    """Everything that decides what can be said."""

    language: Language
    expectation: Expectation
    earlier: Expectation | None
    lists: Mapping[str, tuple[str, ...]]
    """The session's own: the seats, and the game's themes."""
    help: tuple[Option, ...] = ()
    question: Question | None = None
    paused: bool = False
    last: Move | None = None

    def focus(self, prompt: int, seat: str | None = None, company: bool = False) -> Focus:
        """A seat knows nothing of the others' secret moves. The table knows them only so as to refuse them."""
        options = _options_for(self.expectation, seat)
        dictation = None if self.paused or self.question else self.expectation.dictation
        story = next((o for o in options if dictation and o.move.intent == dictation.intent), None)
        commands, lists = common_book().commands, {**self.lists, **self.expectation.lists}
        if self.paused:
            resume = Option(Move("resume"), commands["resume"], examples=(commands["resume"].label,), query=True)
            options = [resume, *(o if o.query else replace(o.unlisted(), standing=Standing.NOT_NOW) for o in options)]
        if question := self.question:
            options = [*question.options(), *(map(Option.unlisted, options) if question.modal else options)]
        for intent in commands:
            if intent not in REPLIES and (intent not in _NEEDS or lists[_NEEDS[intent]]):
                option = Option(Move(intent), commands[intent], Standing.ALWAYS, query=True, acts=intent not in _TELL)
                options.append(replace(option, costly=intent in _COSTLY))
        options += self.help
        before = (
            self._grammar(self.earlier, _options_for(self.earlier, seat)) if self.earlier and not self.paused else None
        )
        asked = self.question.cues if self.question else () if self.paused else audible(self.expectation.prompt, seat)
        journal = self.expectation.journal
        context = Context(asked, story, self.last, journal.literal if journal else None, _URGENT, _MODEL_ONLY)
        return Focus(prompt, self._grammar(self.expectation, options, before, context), company)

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


def help_options(own: Mapping[str, Help]) -> tuple[Option, ...]:
    """A game's own answer stands in for a common one of the same id."""
    return tuple(
        Option(
            Move("faq", {"topic": id}),
            Phrasing(entry.asks[0], means=entry.asks),
            Standing.ALWAYS,
            query=True,
        )
        for id, entry in {**common_book().help, **own}.items()
    )


def _options_for(expectation: Expectation, seat: str | None) -> list[Option]:
    """In the order in which they win a tie."""
    options = (option for option in expectation.options if seat is None or option.move.seat in (None, seat))
    return sorted(options, key=lambda option: option.move.seat != seat)
