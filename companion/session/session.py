"""One conversation about one game. It has no threads and no clock: whoever owns it feeds it, one input at a time."""

from dataclasses import replace
from math import inf

from companion.core.cues import audible, privately
from companion.core.errors import CompanionError
from companion.core.game import RECAP
from companion.core.hearing import Hearing
from companion.core.moves import Move, Standing
from companion.core.x_card import Exchange
from companion.language.reading import Fit, Reading
from companion.language.weighing import is_missed_speech, is_noise
from companion.language.words import words_of
from companion.session.accounting import accounted_for
from companion.session.acting import act, miss
from companion.session.commands import COMMANDS
from companion.session.commands.safety import content_note
from companion.session.conversation import Conversation
from companion.session.dictation import MOST_DICTATED
from companion.session.exchange import MOST_CHARACTERS, Answer, Said
from companion.session.focus import Focus
from companion.session.limits import limit_in
from companion.session.pointing import pointed_at
from companion.session.recall import recalled
from companion.session.requests import said_again
from companion.session.wording import Cues


class Session(Conversation):
    def open(self, *, resumed: bool = False) -> Answer:
        cues = self.play.now.cues
        if resumed and not self.ended:
            asked = {cue.id for cue in self.prompt()}
            story = [cue for cue in audible(cues) if cue.voice != "rules" and cue.id not in asked]
            latest = tuple(cue for cue in story if cue.id == story[-1].id)
            cues = self.say("welcome-back", title=self.play.game.about.title) + self.ask(RECAP) + latest + self.prompt()
        self.moved_on(cues)
        note = () if resumed else content_note(self, explained=self.newcomers)
        answer = Answer(cues=note + self.to_tell(cues))
        if not resumed:
            self.heard.clear()
        self._remember(answer, moved=not resumed)
        return answer

    def pass_time(self, seconds: float) -> Answer:
        self.attention.now += seconds
        number = self.play.now.number
        try:
            cues = () if self.paused else self.play.pass_time(seconds)
        except CompanionError as error:
            self.paused = True
            self.refocus()
            return Answer(cues=self.say("clock-not-saved", problem=error))
        if self.play.now.number != number:
            self.moved_on(cues)
            self.refocus(quietly=not audible(cues))
            if audible(cues):
                self.attention.prompted()
        answer = Answer(accepted=True, cues=self.to_tell(cues))
        self._remember(answer, moved=True)
        return answer

    def hold(self, *, paused: bool) -> Cues:
        """A pause that nobody asked for, or the end of one."""
        cues = COMMANDS["pause" if paused else "resume"](self, Move("hold"))
        self.refocus()
        return self.screened(cues)

    def complain(self, problem: str) -> Answer:
        """For input that never became words."""
        return Answer(cues=self.say("problem", problem=problem))

    def hear(self, said: Said) -> Answer:
        text = said.text
        most = MOST_DICTATED if self.focus.dictating else MOST_CHARACTERS
        if len(text) > most:
            return Answer(text[:most], cues=privately(self.say("too-long", most=most), said.seat), seat=said.seat)
        seat = next((seat for seat in self.seats if seat.casefold() == (said.seat or "").casefold()), None)
        if said.seat is not None and seat is None:
            return Answer(text, cues=self.say("unknown-seat", seats=", ".join(self.seats)), seat=said.seat)
        number = self.play.now.number
        answer = accounted_for(self, replace(said, seat=seat), lambda part: self._answer(part, part.text))
        answer = replace(answer, heard=answer.heard or text, seat=seat, cues=self.to_tell(answer.cues))
        answer, self.erased = replace(answer, erased=self.erased), None
        if answer.interrupts:
            self.attention.prompted()
            self._remember(answer, moved=self.play.now.number > number)
        if answer.accepted and not (answer.understood and answer.understood.intent == "x-card"):
            self.x_carded_at = -inf
        return answer

    def _remember(self, answer: Answer, *, moved: bool) -> None:
        move, said = answer.understood, "" if answer.seat or answer.erased else answer.heard or ""
        own_words = bool(said and moved and move and "words" in move.slots)
        if said or audible(answer.cues):
            self.heard.append(Exchange(said, audible(answer.cues), moved, own_words))

    def _answer(self, said: Said, text: str) -> Answer:
        attention, hearing = self.attention, said.words if isinstance(said.words, Hearing) else None
        focus, seat = self.focus_of(said.seat), said.seat
        if self.paused:
            attention.prompted_until = attention.now
        began = attention.now if said.began is None else said.began
        # During a pause the room is free to talk, so speech is taken as it would be in company.
        in_company = self.paused and hearing is not None
        addressed = said.addressed or seat is not None
        addressed = addressed or attention.is_addressed(began, in_company=in_company, dictating=focus.dictating)
        overheard = hearing is not None and hearing.over is not None
        unworthy = hearing is not None and (overheard or is_noise(self.language, hearing))
        reading = self._reading(said, focus, addressed=addressed, believed=not unworthy)
        if reading is None and hearing and addressed and is_missed_speech(self.language, hearing):
            return Answer(cues=privately(self.thread(seat).say("missed-speech"), seat), signal="not-understood")
        if reading is None:
            silent = unworthy or not addressed or (hearing is not None and focus.dictating)
            return Answer() if silent else miss(self, text, seat)
        # Over the narration, only a legal sentence is worth an interruption.
        unworthy = overheard and (reading.doubtful or reading.option.standing == Standing.NOT_NOW)
        if unworthy or not (addressed or attention.heeds(reading, began)):
            return Answer()
        if (
            said.prompt not in (None, focus.prompt)
            and reading.option.standing == Standing.ASKED
            and not focus.dictating
        ):
            stale = self.thread(seat).say("stale") + self.prompt(seat)
            return Answer(understood=reading.move, cues=privately(stale, seat))
        if seat is None:
            attention.answered()
            attention.telling = reading.option is focus.story
        heard = " ".join(reading.words) if hearing and reading.fit < Fit.FREE else text
        answer = act(self, reading, seat, heard)
        return replace(answer, heard=heard, signal=None if reading.option is focus.story else answer.signal)

    def _reading(self, said: Said, focus: Focus, *, addressed: bool, believed: bool) -> Reading | None:
        """In the light of what went before."""
        text, seat = said.text, said.seat
        named = bool(self.language.find_name(words_of(text)))
        meant = believed and (addressed or named)
        question = self.thread(seat).question
        if meant and question and (reply := question.reply_in(self.language, text)):
            return reply
        reading = focus.read(said.words, loosely=addressed or named)
        if meant and question:
            reading = question.in_its_light(self.language, text, reading)
        # Dictation has looked for limits already, with more care for the story around them.
        written = reading is not None and reading.option is focus.story
        if meant and self.seats and (limit := limit_in(focus.grammar, text, None if written else reading)):
            return replace(limit, named=named)
        if reading and seat is None and self.table.last.cut_off and (reading.aside or reading.fit == Fit.PARAPHRASE):
            reading = focus.resuming(text) or reading
        if reading and reading.corrects:
            reading = said_again(focus, self.thread(seat), said.words) or reading
        if meant and (other := pointed_at(self, text, reading, seat) or recalled(self, text, reading, seat)):
            return replace(other, named=named)
        return reading
