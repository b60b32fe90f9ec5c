"""Putting a seance into words."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import Cue
from companion.gamekit.narrator import Narrator
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.state import Answer, Phase, Question, Sitter, State
from companion.kit.cards import card_name
from companion.kit.text.english import listed, number_name
from companion.kit.text.words import split_words
from companion.rulebook.lines import Teller

_LETTERS_TO_A_SWEEP = 4
"""About as long as the planchette's sound."""


def cards_named(cards: Sequence[str]) -> str:
    return listed([f"the {card_name(card)}" for card in cards])


def sweeps_of(word: str) -> list[str]:
    """Return the word's letters, in the runs that the planchette spells them in."""
    letters = rules.letters_of(word).upper()
    count = -(-len(letters) // _LETTERS_TO_A_SWEEP)
    runs = (letters[at * len(letters) // count : (at + 1) * len(letters) // count] for at in range(count))
    return [" ".join(f"{letter}." for letter in run) for run in runs]


class Narration(Narrator[State]):
    def __init__(self, book: Book, state: State, told: dict[str, int] | None = None) -> None:
        """Without `told` it leaves the state as it is."""
        super().__init__(state)
        self.book = book
        setup = state.setup
        self._teller = Teller(book.lines, dict(state.told) if told is None else told, setup.seed, setup.ruled_out)

    def line(self, id: str, /, **slots: object) -> tuple[Cue, ...]:
        state = self.state
        given = {"medium": state.medium, "subject": state.subject, "round": state.round} | slots
        return self._teller.say(id, **{name: self._spoken(name, value) for name, value in given.items()})

    def themed(self, cues: Sequence[Cue], tags: tuple[str, ...], instead: str) -> tuple[Cue, ...]:
        """A table may rule a theme out after a question or a word of that theme has been chosen."""
        return _tagged(cues, tags, self.text(instead) if tags else "")

    def question(self, id: str, question: Question, text: str) -> tuple[Cue, ...]:
        line = self.book.lines.get(question.line or "")
        cues = self.line(id, question=text) if text else ()
        return _tagged(cues, line.tags, line.instead[0]) if line and line.tags and line.instead else cues

    def themes_of(self, answer: Answer) -> tuple[str, ...]:
        """Those of the spirit's story, or else those that a player's word belongs to."""
        themes = self.book.lexicon.themes
        return answer.tags or tuple(theme for theme, words in themes.items() if answer.word in (theme, *words))

    def recite(self, answers: Sequence[Answer]) -> None:
        """A round's words in one breath."""
        cues = self.line("ritual.words", word=_in_a_row(answers))
        tags = tuple(dict.fromkeys(theme for answer in answers for theme in self.themes_of(answer)))
        rest = _in_a_row([answer for answer in answers if not self.themes_of(answer)])
        self.cues += (*cues[:-1], *_tagged(cues[-1:], tags, rest)) if tags else cues

    def _spoken(self, slot: str, value: object) -> object:
        if isinstance(value, int):
            return number_name(value)
        if slot in ("card", "cards"):
            return cards_named(value if isinstance(value, tuple | list) else [str(value)])
        return self.spoken_name(value) if isinstance(value, str) else value

    def spoken_name(self, name: str) -> str:
        return self.book.examples["companion"][0] if name == self.state.companion else name

    def show_hand(self, sitter: Sitter) -> None:
        """Under one id, so that a hand that is waiting for the earphone gives way to the newer one."""
        if sitter.deck == "virtual":
            laid = [laid.card for laid in self.state.face_down if laid.owner == sitter.name]
            parts = self.line("hand.face-down", cards=laid) if laid else ()
            parts += self.line("hand.held", cards=sitter.hand) if sitter.hand else self.line("hand.empty")
            text = " ".join(part.text for part in parts)
            self.whisper(sitter.name, "hand.whole", name=sitter.name, word=text)

    def voice(self, answer: Answer, *, unheard: bool) -> None:
        """A word that the table has just heard gets an echo, and any other is spelled."""
        if answer.by == self.state.companion:
            self.say("answer.cards", cards=answer.cards)
        start = len(self.cues)
        if answer.colour:
            self.say("answer.new-pair" if answer.others else "answer.simple", word=answer.word, other=_or(answer))
        elif unheard:
            for sweep in () if self.state.unspelled else sweeps_of(answer.word):
                self.say("answer.letters", letters=sweep)
            self.say("answer.word", word=answer.word)
        else:
            self.say("answer.echo", word=answer.word)
        self.cues[start:] = self.themed(self.cues[start:], answer.tags, "answer.instead")

    def without_an_echo(self, question: tuple[Cue, ...]) -> tuple[Cue, ...]:
        """A question may begin by giving a word back, but not one that has only just been whispered.

        An older word is introduced, or "Tom." would sound like a call on Tom.
        """
        echo = next((f"{cue.text} " for cue in self.cues if cue.id == "answer.echo"), "")
        if not question:
            return ()
        text = question[0].text.removeprefix(echo)
        word, stop, rest = text.partition(". ")
        older = any(answer.word == word.lower() for answer in self.state.this_round[:-1])
        if stop and older and "turn.recalled" in self.book.lines:
            text = f"{self.text('turn.recalled', word=word)} {rest}"
        return (replace(question[0], text=text), *question[1:])

    def prompt(self) -> tuple[Cue, ...]:
        state, phase = self.state, self.state.phase
        if phase == Phase.ANSWERING:
            return self._answer_prompt()
        if phase in (Phase.FIRST_CARD, Phase.SECOND_CARD):
            people = [name for name in rules.may_lay(state) if name != state.companion]
            return self.line(f"prompt.{phase}", name=people[0])
        if phase == Phase.ASKING:
            askers = [name for name in rules.may_ask(state) if name != state.companion]
            id = "prompt.ask" if state.face_down else "prompt.ask-or-end"
            return self.line(id + "-alone" * state.alone, names=listed(askers, "or"))
        if phase in (Phase.CALL, Phase.MESSAGE) and state.alone:
            return self.line(f"prompt.{phase}-alone")
        if phase == Phase.CHOOSING:
            able = rules.may_lead(state)
            everyone = len(able) == len(state.people)
            return self.line("prompt.choosing" if everyone else "prompt.choosing-among", names=listed(able, "or"))
        return () if phase == Phase.ENDED else self.line("prompt.again" if self._may_sit_again() else f"prompt.{phase}")

    def _may_sit_again(self) -> bool:
        return self.state.phase == Phase.BETWEEN and self.state.alone

    def _answer_prompt(self) -> tuple[Cue, ...]:
        state, question = self.state, self.state.question
        assert question
        if state.held and state.held.lacks_a_word:
            return self.line("prompt.word", count=rules.letters_for(state.held.cards))
        if state.held:
            return self.line("prompt.whose")
        asked = self.question("prompt.question", question, question.text)
        if state.answerer:
            return asked + self.line("turn.go-ahead", name=state.answerer)
        if state.face_down:
            return asked + self.line("prompt.turn-up", name=state.face_down[0].owner)
        return asked + self.line("prompt.answer-or-spirit" if self.spirit_may_answer() else "prompt.answer")

    def spirit_may_answer(self) -> bool:
        state, question = self.state, self.state.question
        return question is not None and state.companion in rules.may_answer(state, question.asker)


def _tagged(cues: Sequence[Cue], tags: tuple[str, ...], substitute: str) -> tuple[Cue, ...]:
    return tuple(replace(cue, tags=tags, instead="" if at else substitute) for at, cue in enumerate(cues))


def _in_a_row(answers: Sequence[Answer]) -> str:
    return " ".join(f"{answer.word.capitalize()}." for answer in answers)


def _or(answer: Answer) -> str:
    """A name keeps the capital that the question gave it."""
    text = answer.question.text
    names = {word.text: text[word.start : word.end] for word in split_words(text)[1:]}
    return " or ".join(names.get(word, word) for word in answer.others)
