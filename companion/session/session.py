"""One conversation about one game. It has no threads and no clock: whoever owns it feeds it, one input at a time."""

from dataclasses import replace
from math import inf

from companion.core.cues import audible, privately
from companion.core.errors import CompanionError
from companion.core.game import RECAP
from companion.core.moves import Move
from companion.core.x_card import Exchange
from companion.session.commands import COMMANDS
from companion.session.commands.safety import content_note
from companion.session.conversation import Conversation
from companion.session.dialogue.answering import answer_to
from companion.session.messages import MOST_CHARACTERS, MOST_DICTATED, Answer, Said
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
        answer = answer_to(self, replace(said, seat=seat))
        answer = replace(answer, heard=answer.heard or text, seat=seat, cues=self.to_tell(answer.cues))
        answer, self.erased = replace(answer, erased=self.erased), None
        if answer.interrupts:
            self.attention.prompted()
            self._remember(answer, moved=self.play.now.number > number)
        if answer.accepted and not (answer.understood and answer.understood.intent == "x-card"):
            self.x_carded_at = -inf
        return answer

    def _remember(self, answer: Answer, *, moved: bool) -> None:
        said = "" if answer.seat or answer.erased else answer.heard or ""
        own_words = bool(said and moved) and any(m and "words" in m.slots for m in (answer.understood, *answer.later))
        if said or audible(answer.cues):
            self.heard.append(Exchange(said, audible(answer.cues), moved, own_words))
