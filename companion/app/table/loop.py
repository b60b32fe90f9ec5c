"""Live play: one queue of inputs, and one consumer."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from companion.app.inputs import Announcement, Input, Inputs, Pressed, Spoken, Typed
from companion.app.recordings import follow_journal, keep_recording
from companion.app.table.keys import Act, Button, Hint, Keys, choices, line_from_pipe
from companion.app.table.secrets import Secrets
from companion.app.terminal import Screen
from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.core.game import Journal
from companion.kit.text.words import words_of
from companion.session.messages import Answer, Said
from companion.session.session import Session
from companion.session.wording import Wording
from companion.speech.speaking.cache import empty_narration_cache

if TYPE_CHECKING:
    from companion.app.page.server import PageServer
    from companion.app.table.voice import Voice

_TICK = 0.2
_LONGEST_TICK = 2.0
"""A longer one means that the machine slept, and the game's clock sleeps with it."""
_LINGER = 6.0
"""After an ending, there is this long to say "no, I said…"."""


class Table:
    def __init__(
        self, inputs: Inputs, voice: "Voice | None", page: "PageServer | None", output: str | None = None
    ) -> None:
        """`output` is this run's, over the settings'."""
        self.voice, self.page = voice, page
        self.screen = Screen()
        self._inputs = inputs
        self._output = output
        self._keys = Keys(self.screen.echo)
        self._secrets = Secrets(self.screen, None, aloud_when_alone=False)
        self._news: tuple[Cue, ...] = ()
        self._last_game: Session | None = None
        self._typing_over = False
        self._paused_by_trouble = False

    def play(self, session: Session, *, resumed: bool = False, linger: bool = True) -> Literal["ended", "menu"] | None:
        """None when the player leaves for the night."""
        self._open(session, resumed)
        already_over, ticked, quiet_since = session.ended is not None, time.monotonic(), time.monotonic()
        while True:
            speaking = self.voice is not None and self.voice.speaking
            now = time.monotonic()
            quiet_since = now if speaking else quiet_since
            already_over = already_over and session.ended is not None
            attended = self._listening or self.page is not None
            if session.ended and not already_over and (not (linger and attended) or now - quiet_since > _LINGER):
                return "ended"
            if self._typing_over and not attended:
                session.play.save_timer()
                return None
            number = session.play.now.number
            timed = session.pass_time(min(now - ticked, _LONGEST_TICK))
            if timed.cues or session.play.now.number != number:
                self._tell(session, timed)
            ticked = now
            if speaking:
                session.attention.prompted()
            if news := self._secrets.deliver(session):
                self._tell(session, Answer(cues=news))
            input_ = self._inputs.get(_TICK)
            answer = self._take(session, input_) if input_ else self._act(session, self._keys.due(session, now))
            quiet_since = time.monotonic() if answer.interrupts else quiet_since
            if answer.leave or answer.to_menu:
                return "menu" if answer.to_menu else None

    def announce(self, problem: CompanionError) -> None:
        """Before whatever the next game opens with."""
        self._news = Wording("room")("problem", problem=problem)

    def close(self) -> None:
        self.screen.hide_secret()

    def _open(self, session: Session, resumed: bool) -> None:
        earphone = self.voice.earphone if self.voice else None
        alone = not (self.voice and self.voice.earphone_wanted)
        self._secrets = Secrets(self.screen, earphone, aloud_when_alone=alone)
        session.has_menu = True
        if session.seats:
            self._last_game = session
        else:
            session.previous = self._last_game
        self._adjust(session)
        opening, manner = session.open(resumed=resumed), session.attention.manner
        preface, self._news = self._news, ()
        if self.voice and manner != "open" and not (session.settings.now.brief or session.attention.read_aloud):
            preface += session.say(f"{manner}-manner", name=session.settings.now.name)
        if self.page:
            session.joining = self.page.joining
            self.page.begin(session)
            preface += session.say("join", how=session.joining) if session.joining and session.seats else ()
        self._tell(session, replace(opening, cues=preface + opening.cues))

    def _adjust(self, session: Session) -> None:
        output = self._output or session.settings.now.output
        self.screen.silent, self.screen.read_aloud = bool(self.voice) and output == "voice", output == "reader"
        session.attention.read_aloud = bool(self.voice) and output == "reader"

    @property
    def _listening(self) -> bool:
        return self.voice is not None and self.voice.listening

    def _take(self, session: Session, input_: Input) -> Answer:
        handover = self._secrets.handover(session)
        match input_:
            case Announcement():
                return self._tell(session, Answer(cues=self._trouble(session, input_)))
            case Typed():
                act = Button.END if input_.text is None else line_from_pipe(input_.text, session, handover)
                return self._act(session, act)
            case Pressed():
                self._secrets.still_typing()
                return self._act(session, self._keys.press(input_.key, session, handover, time.monotonic()))
            case Spoken():
                dictation, story = session.play.now.expectation.dictation, session.focus.story
                records = session.play.now.records
                answer = self._hear(session, input_.said)
                told = story and answer.accepted and answer.understood and answer.understood.intent == story.move.intent
                if told and dictation and dictation.keep_as:
                    game, after = session.play.game, session.play.now.records
                    sentence = game.last_written(dictation.keep_as, records, after) if isinstance(game, Journal) else ""
                    if problem := keep_recording(dictation.keep_as, input_.samples, sentence):
                        self._tell(session, session.complain(problem))
                return answer
        return self._hear(session, input_, shown=True)

    def _act(self, session: Session, act: Act) -> Answer:
        match act:
            case Said():
                by_key = self.voice is not None or session.attention.manner == "push"
                handover = self._secrets.handover(session)
                answer = self._hear(session, replace(act, addressed=act.addressed or by_key), shown=act.addressed)
                if act.seat and not answer.accepted and handover and handover.keys:
                    self._tell(session, Answer(cues=Wording("keys")("again")))
                return answer
            case Hint():
                self._hush(session)
                return self._tell(session, Answer(cues=act.cues))
            case Button.END:
                self._typing_over = True
            case Button.DONE:
                self._secrets.end_turn()
            case Button.ENTER:
                return self._enter(session)
            case Button.STOP:
                self._hush(session)
            case Button.TALK:
                self._hush(session)
                session.attention.called()
                self._tell(session, Answer(signal="chime"))
        return Answer()

    def _enter(self, session: Session) -> Answer:
        """It stops the voice, ends dictation, opens the ear in the push manner, and otherwise asks again."""
        speaking, story = self.voice is not None and self.voice.speaking, session.focus.story
        if story and not speaking and (closing := [text for text in choices(session) if text not in story.examples]):
            return self._act(session, Said(closing[0], addressed=True))
        if self.voice and session.attention.manner == "push":
            return self._act(session, Button.TALK)
        return self._act(session, Button.STOP if speaking else Said(""))

    def _hush(self, session: Session) -> None:
        if self.voice and self.voice.speaking:
            session.table.last.cut_off = self.voice.unsaid()
            self.voice.hush()

    def _hear(self, session: Session, said: Said, *, shown: bool = False) -> Answer:
        passage = session.table.last
        was_cut_off = passage.cut_off
        if self.voice and self.voice.speaking:
            passage.cut_off = self.voice.unsaid()
        records, answer = session.play.now.records, session.hear(said)
        answer = replace(
            answer, cues=answer.cues + follow_journal(session.play.game, records, session.play.now.records)
        )
        if not answer.interrupts:
            passage.cut_off = was_cut_off
        elif self.voice:
            self.voice.hush()
        spoken = not isinstance(said.words, str) and not session.attention.read_aloud
        if answer.interrupts and answer.seat is None and not answer.erased and (spoken or shown):
            self.screen.show_heard(answer.heard or "")
        return self._tell(session, answer)

    def _trouble(self, session: Session, trouble: Announcement) -> tuple[Cue, ...]:
        cues = Wording("room")(trouble.line, problem=trouble.problem)
        if trouble.line.startswith("lost") and not session.paused:
            self._hush(session)
            self._paused_by_trouble = True
            session.hold(paused=True)
        elif trouble.line == "found" and self._paused_by_trouble:
            self._paused_by_trouble = False
            cues += session.hold(paused=False)
        return cues

    def _tell(self, session: Session, answer: Answer) -> Answer:
        self._adjust(session)
        if self.page:
            self.page.publish(session, answer)
        public = replace(answer, cues=self._secrets.sorted(session, answer))
        if answer.seat is not None:
            public = replace(public, signal=None, understood=None)
        if self.voice and (public.cues or public.signal or public.understood):
            self.voice.answer(session, public, wordless=session.attention.read_aloud)
        if answer.erased:
            self.screen.erase(answer.erased)
            empty_narration_cache()
        self.screen.show(public.cues)
        if words := words_of(" ".join(cue.text for cue in public.cues)):
            session.attention.shown(with_name=session.language.find_name(words) is not None)
        return answer
