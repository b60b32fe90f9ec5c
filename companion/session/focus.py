"""What can be said at one moment: the game's options, the commands, and any question of the companion's own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.core.game import Help
from companion.core.hearing import Hearing, Steering
from companion.core.moves import Expectation, Move, Option, Phrasing, Standing
from companion.language.grammar import Grammar
from companion.language.language import Language
from companion.language.reading import Fit, Reading
from companion.language.understanding import understand
from companion.language.weighing import patience, weigh
from companion.rulebook.common import REPLIES, common_book
from companion.session.dictation import dictation_patience, read_dictation
from companion.session.questions import Question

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
    "save",
)
_NEEDS = {"private": "seat", "keep-earphone": "seat", "free-seat": "seat"} | dict.fromkeys(
    ("rule-out", "veil", "allow", "restore-theme"), "theme"
)


@dataclass(frozen=True)
class Focus:
    """Nothing in it changes, so the recogniser's thread may hold on to it."""

    prompt: int
    grammar: Grammar
    company: bool = False
    """Others may be talking."""
    story: Option | None = None
    """The option that takes dictation, if that is going on."""

    @property
    def steering(self) -> Steering:
        return self.grammar.steering

    @property
    def dictating(self) -> bool:
        return self.story is not None

    def patience(self, hearing: Hearing) -> float:
        if self.story:
            return dictation_patience(self.grammar, self.story, hearing)
        return patience(self.grammar, hearing, self.company)

    def is_clear(self, hearing: Hearing) -> bool:
        reading = None if self.story else weigh(self.grammar, hearing, loosely=False)
        return reading is not None and not reading.doubtful and (reading.fit == Fit.EXACT or reading.named)

    def read(self, words: str | Hearing, *, loosely: bool) -> Reading | None:
        if isinstance(words, str) and (keyed := self._keyed(words)):
            return keyed
        if self.story:
            return read_dictation(self.grammar, self.story, words, loosely=loosely)
        if isinstance(words, Hearing):
            return weigh(self.grammar, words, loosely=loosely)
        return understand(self.grammar, words, loosely=loosely)

    def resuming(self, text: str) -> Reading | None:
        """After "stop", "carry on" is for the voice, whatever else it could be."""
        resume = [option for option in self.grammar.options if option.move.intent == "resume"]
        reading = understand(Grammar(self.grammar.language, resume), text, loosely=False)
        return reading if reading and reading.move.intent == "resume" and not reading.aside else None

    def _keyed(self, typed: str) -> Reading | None:
        key, _, rest = typed.strip().partition(" ")
        for option in self.grammar.options:
            if option.phrasing.key == key.lower() and bool(rest) == ("{words}" in option.phrasing.label):
                slots = {**option.move.slots, **({"words": rest} if rest else {})}
                return Reading(Move(option.move.intent, slots), option, distinctive=True)
        return None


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
                options.append(replace(option, costly=intent in _COSTLY, urgent=intent in ("hush", "x-card")))
        options += self.help
        before = None
        if self.earlier and not self.paused:
            before = Grammar(self.language, _options_for(self.earlier, seat), {**self.lists, **self.earlier.lists})
        return Focus(prompt, Grammar(self.language, options, lists, before), company, story)


def help_options(own: Mapping[str, Help]) -> tuple[Option, ...]:
    """A game's own answer stands in for a common one of the same id."""
    return tuple(
        Option(
            Move("faq", {"topic": id}),
            Phrasing(entry.asks[0], means=entry.asks),
            Standing.ALWAYS,
            query=True,
            by_meaning=True,
        )
        for id, entry in {**common_book().help, **own}.items()
    )


def _options_for(expectation: Expectation, seat: str | None) -> list[Option]:
    """In the order in which they win a tie."""
    options = (option for option in expectation.options if seat is None or option.move.seat in (None, seat))
    return sorted(options, key=lambda option: option.move.seat != seat)
