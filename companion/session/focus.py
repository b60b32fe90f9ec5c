"""What can be said at one moment: the game's options, the commands, and any question of the companion's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.core.cues import Cue
from companion.core.hearing import Hearing, Steering
from companion.core.moves import Expectation, Move, Option, Phrasing, Standing
from companion.language.grammar import Grammar
from companion.language.language import Language
from companion.language.naming import spoken_label
from companion.language.reading import Fit, Reading
from companion.language.weighing import patience, weigh
from companion.rulebook.common import common_book

REPLIES = ("yes", "no", "insist")


@dataclass(frozen=True)
class Question:
    """The companion's own question. Any other move simply drops it."""

    cues: tuple[Cue, ...]
    replies: Mapping[str, Reading | None]
    """What "yes", "no" and "insist" would each mean. None drops the question."""
    rivals: tuple[Reading, ...] = ()
    """For "this, or that?"."""
    listed: bool = True
    """Its answers stand in for the game's moves."""
    refused: Move | None = None
    """Saying it again is insisting."""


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


def command(intent: str, standing: Standing = Standing.ALWAYS) -> Option:
    phrasing = common_book().commands[intent]
    examples = (phrasing.label,) if standing == Standing.ASKED else ()
    return Option(Move(intent), phrasing, standing, examples, query=True, costly=intent == "quit")


def question_options(question: Question) -> list[Option]:
    options = [replace(command(reply, Standing.ASKED), bare=reply != "insist") for reply in question.replies]
    for place, rival in enumerate(question.rivals):
        label = spoken_label(rival)
        phrasing = Phrasing(label, tuple(_telling_words(rival, question.rivals)))
        options.append(Option(Move("rival", {"place": place}), phrasing, examples=(label,), numbered=True, query=True))
    return options


def _telling_words(rival: Reading, rivals: Sequence[Reading]) -> list[str]:
    """ "Seventy" is enough to choose between "turn to seventeen" and "turn to seventy"."""
    shared = set.intersection(*(set(other.words) for other in rivals))
    own = " ".join(word for word in rival.words if word not in shared)
    return [own] if own else []


def grammar_for(
    language: Language,
    expectation: Expectation,
    *,
    question: Question | None = None,
    paused: bool = False,
    earlier: Expectation | None = None,
) -> Grammar:
    options = list(expectation.options)
    if paused:
        options = [command("resume", Standing.ASKED), *(_out_of_turn(option) for option in options)]
    if question:
        rest = (replace(option, numbered=option.numbered and not question.rivals) for option in options)
        options = [*question_options(question), *rest]
    options += [command(intent) for intent in common_book().commands if intent not in REPLIES]
    before = Grammar(language, earlier.options, earlier.lists) if earlier and not paused else None
    return Grammar(language, options, expectation.lists, before)


def _out_of_turn(option: Option) -> Option:
    return option if option.query else replace(option, standing=Standing.NOT_NOW, numbered=False, examples=())
