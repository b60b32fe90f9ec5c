"""What can be said at one moment: the game's options, the commands, and any question of the companion's own."""

from dataclasses import dataclass, replace

from companion.core.hearing import Hearing, Steering
from companion.core.moves import Expectation, Move, Option, Standing
from companion.language.grammar import Grammar
from companion.language.language import Language
from companion.language.reading import Fit, Reading
from companion.language.understanding import understand
from companion.language.weighing import patience, weigh
from companion.rulebook.common import REPLIES, common_book
from companion.session.questions import Question


@dataclass(frozen=True)
class Focus:
    """Nothing in it changes, so the recogniser's thread may hold on to it."""

    prompt: int
    grammar: Grammar
    company: bool = False
    """Others may be talking."""

    @property
    def steering(self) -> Steering:
        return self.grammar.steering

    def patience(self, hearing: Hearing) -> float:
        return patience(self.grammar, hearing, self.company)

    def is_clear(self, hearing: Hearing) -> bool:
        reading = weigh(self.grammar, hearing, loosely=False)
        return reading is not None and not reading.doubtful and (reading.fit == Fit.EXACT or reading.named)

    def read(self, words: str | Hearing, *, loosely: bool) -> Reading | None:
        if isinstance(words, Hearing):
            return weigh(self.grammar, words, loosely=loosely)
        key, _, rest = words.strip().partition(" ")
        for option in self.grammar.options:
            if option.phrasing.key == key.lower() and bool(rest) == ("{words}" in option.phrasing.label):
                slots = {**option.move.slots, **({"words": rest} if rest else {})}
                return Reading(Move(option.move.intent, slots), option, distinctive=True)
        return understand(self.grammar, words, loosely=loosely)


def grammar_for(
    language: Language, expectation: Expectation, question: Question | None, paused: bool, earlier: Expectation | None
) -> Grammar:
    commands = common_book().commands
    options = list(expectation.options)
    if paused:
        resume = Option(Move("resume"), commands["resume"], examples=(commands["resume"].label,), query=True)
        options = [resume, *(o if o.query else replace(_unlisted(o), standing=Standing.NOT_NOW) for o in options)]
    if question:
        options = [*question.options(), *(map(_unlisted, options) if question.modal else options)]
    for intent in (intent for intent in commands if intent not in REPLIES):
        option = Option(Move(intent), commands[intent], Standing.ALWAYS, query=True)
        options.append(replace(option, costly=intent == "quit", urgent=intent == "hush"))
    before = Grammar(language, earlier.options, earlier.lists) if earlier and not paused else None
    return Grammar(language, options, expectation.lists, before)


def _unlisted(option: Option) -> Option:
    return replace(option, examples=(), numbered=False)
