"""One conversation about one game. It has no threads and no clock: whoever owns it feeds it, one input at a time."""

from dataclasses import replace
from typing import Any

from companion.core.cues import Mood, audible, privately
from companion.core.errors import CompanionError
from companion.core.game import RECAP, Manner, Refusal
from companion.core.hearing import Hearing
from companion.core.moves import Move, Standing
from companion.kit.english import said_back
from companion.language.language import Language
from companion.language.naming import spoken_label
from companion.language.reading import CALL, Fit, Reading
from companion.language.weighing import is_noise
from companion.language.words import words_of
from companion.session import questions
from companion.session.attention import Attention
from companion.session.commands import COMMANDS, REPEATABLE
from companion.session.exchange import MOST_CHARACTERS, Answer, Said
from companion.session.focus import Focus, grammar_for
from companion.session.play import Play
from companion.session.wording import Cues, Wording
from companion.storage.settings import SettingsFile

_MISSES_BEFORE_NUMBERS = 2
_KEEP_A_QUESTION_OPEN = ("repeat", "hush", "options", CALL.move.intent)


class Session:
    def __init__(
        self, play: Play[Any], language: Language, settings: SettingsFile, manner: Manner, seats: tuple[str, ...] = ()
    ) -> None:
        self.play = play
        self.language = language
        self.settings = settings
        self.attention = Attention(manner)
        self.seats = seats
        self.paused = False
        self.last_said: Cues = ()
        self.cut_off: Cues = ()
        """What an interruption left unsaid, for "carry on"."""
        self.say = Wording()
        self._question: questions.Question | None = None
        self._misses = 0
        self._focused_on: object = None
        self.focus = Focus(0, grammar_for(language, play.now.expectation, None, False, None))
        self._refocus()

    def prompt(self) -> Cues:
        if self.paused:
            return self.say("still-paused")
        if self._question:
            return self._question.cues
        return self.say("over") if self.ended else self.play.now.expectation.prompt

    @property
    def ended(self) -> str | None:
        return self.play.game.ending(self.play.now.state)

    @property
    def mood(self) -> Mood:
        return Mood() if self.paused else self.play.now.expectation.mood

    def moves(self) -> list[tuple[str | float, str | None]]:
        """Each legal input, with the seat that must send it: a sentence, or seconds to wait."""
        options = self.focus.grammar.options
        moves: list[tuple[str | float, str | None]] = [(text, o.move.seat) for o in options for text in o.examples]
        if self.play.now.expectation.timer and not self.paused:
            moves.append((self.play.seconds_left, None))
        return [] if self.ended else moves

    def open(self, *, resumed: bool = False) -> Answer:
        now = self.play.now
        cues = now.cues
        if resumed and not self.ended:
            asked = {cue.id for cue in self.prompt()}
            story = [cue for cue in audible(cues) if cue.voice != "rules" and cue.id not in asked]
            latest = tuple(cue for cue in story if cue.id == story[-1].id)
            recap = self.play.game.answer(now.state, RECAP)
            cues = self.say("welcome-back", title=self.play.game.about.title) + recap + latest + self.prompt()
        self.last_said = cues
        return Answer(cues=cues)

    def pass_time(self, seconds: float) -> Answer:
        self.attention.now += seconds
        number = self.play.now.number
        cues = () if self.paused else self.play.pass_time(seconds)
        if self.play.now.number != number:
            self._question = None
            self.last_said = cues
            self._refocus()
            self.attention.prompted()
        return Answer(accepted=True, cues=cues)

    def hold(self, *, paused: bool) -> Cues:
        """A pause that nobody asked for, or the end of one."""
        cues = COMMANDS["pause" if paused else "resume"](self, Move("hold"))
        self._refocus()
        return cues

    def complain(self, problem: str) -> Answer:
        """For input that never became words."""
        return Answer(cues=self.say("problem", problem=problem))

    def hear(self, said: Said) -> Answer:
        text = said.words if isinstance(said.words, str) else said.words.free.text
        if len(text) > MOST_CHARACTERS:
            return Answer(text[:MOST_CHARACTERS], cues=self.say("too-long", most=MOST_CHARACTERS), seat=said.seat)
        seat = next((seat for seat in self.seats if seat.casefold() == (said.seat or "").casefold()), None)
        if said.seat is not None and seat is None:
            return Answer(text, cues=self.say("unknown-seat", seats=", ".join(self.seats)), seat=said.seat)
        answer = self._answer(replace(said, seat=seat), text)
        if answer.interrupts:
            self.attention.prompted()
        return replace(answer, heard=answer.heard or text, seat=seat)

    def _answer(self, said: Said, text: str) -> Answer:
        attention, hearing = self.attention, said.words if isinstance(said.words, Hearing) else None
        if self.paused:
            attention.prompted_until = attention.now
        began = attention.now if said.began is None else said.began
        # During a pause the room is free to talk, so speech is taken as it would be in company.
        attended = attention.is_addressed(began, in_company=self.paused and hearing is not None)
        addressed = said.addressed or said.seat is not None or attended
        overheard = hearing is not None and hearing.over is not None
        reading = self.focus.read(said.words, loosely=addressed or bool(self.language.find_name(words_of(text))))
        if reading is None:
            unworthy = hearing is not None and (overheard or is_noise(self.language, hearing))
            return self._miss(text, said.seat) if addressed and not unworthy else Answer()
        # Over the narration, only a legal sentence is worth an interruption.
        unworthy = overheard and (reading.doubtful or reading.option.standing == Standing.NOT_NOW)
        if unworthy or not (addressed or attention.heeds(reading, began)):
            return Answer()
        if said.prompt not in (None, self.focus.prompt) and reading.option.standing == Standing.ASKED:
            return Answer(understood=reading.move, cues=privately(self.say("stale") + self.prompt(), said.seat))
        attention.answered()
        if reading.option is not CALL:
            self._misses = 0
        heard = " ".join(reading.words) if hearing and reading.fit < Fit.FREE else text
        answer = self._act(reading, said.seat, heard)
        self._refocus()
        return replace(answer, heard=heard)

    def _miss(self, text: str, seat: str | None) -> Answer:
        self.attention.answered()
        self._misses += 1
        if self.ended:
            return Answer(cues=privately(self.prompt(), seat))
        help_ = self.prompt()
        if self._misses >= _MISSES_BEFORE_NUMBERS and not self.paused:
            self._question = None
            self._refocus()
            if seat is None:
                self.attention.called()
            numbered = [option for option in self.focus.grammar.options if option.numbered]
            help_ = self.say.by_number(numbered) if numbered else COMMANDS["options"](self, Move("options", seat=seat))
        cues = self.say("missed" if text.strip() else "empty") + help_
        return Answer(cues=privately(cues, seat), signal="not-understood")

    def _act(self, reading: Reading, seat: str | None, heard: str) -> Answer:
        question, move = self._question, replace(reading.move, seat=None)
        if move.intent not in _KEEP_A_QUESTION_OPEN:
            self._question = None
        if question and move in question.meanings and not reading.doubtful:
            if meant := question.meanings[move]:
                return self._carry_out(meant, seat, " ".join(meant.words) or heard)
            return Answer(None, move, True, privately(self.say("dropped") + self.prompt(), seat))
        if reading.option is CALL:
            self.attention.called()
            return Answer(None, move, True, signal="chime")
        if reading.option.standing == Standing.NOT_NOW:
            cues = (() if self.paused else self.say("not-now")) + self.prompt()
        elif question and reading.doubtful and move in question.meanings:
            self._question = question
            cues = self.say("missed") + question.cues
        elif reading.doubtful or reading.option.confirm:
            self._question = questions.about_doubt(reading, self.say)
            cues = self._question.cues
        else:
            return self._carry_out(reading, seat, heard)
        return Answer(None, move, False, privately(cues, seat))

    def _carry_out(self, reading: Reading, seat: str | None, heard: str) -> Answer:
        move, play = replace(reading.move, seat=seat), self.play
        try:
            if reading.option.move.seat not in (None, seat):
                raise Refusal(self.say("not-your-move"))
            if not reading.option.query:
                cues = play.move(move, heard, instead=reading.corrects, passing=reading.option.passing)
                self.last_said, self.cut_off = cues or self.last_said, ()
                preface = privately(self.say("corrected"), seat) if reading.corrects else ()
                if reading.fit == Fit.PARAPHRASE and not reading.doubtful:
                    preface += privately(self.say("taken-as", label=said_back(spoken_label(reading))), seat)
                return Answer(None, move, True, preface + cues, signal="heard")
            command = COMMANDS.get(move.intent)
            cues = privately(command(self, move) if command else play.game.answer(play.now.state, move), seat)
        except Refusal as refusal:
            self._question = questions.after_refusal(refusal, reading)
            return Answer(None, move, False, privately(refusal.cues, seat))
        except CompanionError as error:
            return Answer(None, move, False, privately(self.say("not-saved", problem=error), seat))
        if (command is None or move.intent in REPEATABLE) and seat is None:
            self.last_said = cues
        return Answer(None, move, True, cues, leave=move.intent == "quit")

    def _refocus(self) -> None:
        play = self.play
        standing = (play.now.state, self._question, self.paused, self.language)
        if standing != self._focused_on:
            self._focused_on = standing
            earlier = play.earlier.expectation if play.earlier else None
            grammar = grammar_for(self.language, play.now.expectation, self._question, self.paused, earlier)
            self.focus = Focus(self.focus.prompt + 1, grammar, company=self.attention.manner == "table")
