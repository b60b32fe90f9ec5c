"""The loop of live play. It takes inputs from one queue, and sends each answer to the voice, screen and page."""

import time
from dataclasses import replace
from typing import TYPE_CHECKING

from companion.app.endings import WayOn
from companion.app.inputs import Announcement, Input, Inputs, Pressed, Spoken, Typed
from companion.app.recordings import follow_journal, keep_recording
from companion.app.table.keys import Action, Button, Hint, Keys, choices, line_from_pipe
from companion.app.table.secrets import Secrets
from companion.app.terminal import Screen
from companion.core.cues import Cue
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
"""A longer gap between ticks means that the machine slept, and the game's clock sleeps with it."""


class Table:
    def __init__(
        self, inputs: Inputs, voice: "Voice | None", page: "PageServer | None", output: str | None = None
    ) -> None:
        """`output` overrides the setting of that name for this run."""
        self.voice, self.page = voice, page
        self.screen = Screen()
        self._inputs = inputs
        self._output_mode = output
        self._keys = Keys(self.screen.echo)
        self._secrets = Secrets(self.screen, None, aloud_when_alone=False)
        self._way_on = WayOn()
        self._typing_over = False
        self._paused_by_device = False

    def play(self, session: Session, *, resumed: bool = False, preface: tuple[Cue, ...] = ()) -> bool:
        """Run a session until the table moves on, or the menu has its answer. Return False if they quit instead.

        A game's ending stays for as long as they like, so that it can be undone.
        """
        self._open(session, resumed, preface)
        ticked = time.monotonic()
        while session.seats or not session.ended:
            speaking = self.voice is not None and self.voice.speaking
            now = time.monotonic()
            attended = self._listening or self.page is not None
            if self._typing_over and not attended:
                session.play.save_timer()
                return False
            self._pass_time(session, min(now - ticked, _LONGEST_TICK))
            ticked = now
            if speaking:
                session.attention.prompted()
            self._follow_the_voice()
            if news := self._secrets.deliver(session):
                self._present(session, Answer(cues=news))
            input_ = self._inputs.get(_TICK)
            answer = self._handle(session, input_) if input_ else self._act(session, self._keys.due(session, now))
            if answer.leave or answer.to_menu:
                return answer.to_menu
        return True

    def close(self) -> None:
        self.screen.hide_secret()

    def _open(self, session: Session, resumed: bool, preface: tuple[Cue, ...]) -> None:
        """Begin a session, and say its opening after any reminders of how to speak and how phones join."""
        earphone = self.voice.earphone if self.voice else None
        alone = not (self.voice and self.voice.earphone_wanted)
        self._secrets = Secrets(self.screen, earphone, aloud_when_alone=alone)
        self._way_on = WayOn()
        if self.voice:
            self.voice.table_cast.begin(session, resumed=resumed)
        self._apply_output_mode(session)
        if self.page and self.page.phones:
            self.page.phones.begin(session, resumed=resumed)
        opening, manner = session.open(resumed=resumed), session.attention.manner
        if self.voice and manner != "open" and not (session.settings.now.brief or session.attention.read_aloud):
            preface += session.say(f"{manner}-manner", name=session.settings.now.name)
        if self.page:
            session.joining = self.page.joining
            self.page.begin(session)
            if session.joining and session.seats and not session.all_on_phones:
                preface += session.say("join", how=session.joining)
        self._present(session, replace(opening, cues=preface + opening.cues))

    def _apply_output_mode(self, session: Session) -> None:
        output = self._output_mode or session.settings.now.output
        self.screen.silent, self.screen.read_aloud = bool(self.voice) and output == "voice", output == "reader"
        session.attention.read_aloud = bool(self.voice) and output == "reader"

    @property
    def _listening(self) -> bool:
        return self.voice is not None and self.voice.listening

    def _follow_the_voice(self) -> None:
        if self.page and self.voice:
            self.page.follow(self.voice.unsaid() if self.voice.speaking else ())

    def _pass_time(self, session: Session, seconds: float) -> None:
        number = session.play.now.number
        answer = session.pass_time(seconds)
        if answer.cues or session.play.now.number != number:
            self._present(session, answer)

    def _handle(self, session: Session, input_: Input) -> Answer:
        handover = self._secrets.handover(session)
        match input_:
            case Announcement():
                return self._present(session, Answer(cues=self._announcement(session, input_)))
            case Typed():
                act = Button.END if input_.text is None else line_from_pipe(input_.text, session, handover)
                return self._act(session, act)
            case Pressed():
                self._secrets.still_typing()
                return self._act(session, self._keys.press(input_.key, session, handover, time.monotonic()))
            case Spoken():
                return self._hear_speech(session, input_)
        return self._hear(session, input_, shown=True)

    def _hear_speech(self, session: Session, spoken: Spoken) -> Answer:
        """Hear an utterance, and keep its sound if it was dictation that the game wants recorded."""
        dictation, story = session.play.now.expectation.dictation, session.focus.story
        before = session.play.now.records
        answer = self._hear(session, spoken.said)
        dictated = story and answer.accepted and answer.understood and answer.understood.intent == story.move.intent
        if dictated and dictation and dictation.keep_as:
            game, after = session.play.game, session.play.now.records
            sentence = game.last_written(dictation.keep_as, before, after) if isinstance(game, Journal) else ""
            if problem := keep_recording(dictation.keep_as, spoken.samples, sentence):
                self._present(session, session.complain(problem))
        return answer

    def _act(self, session: Session, act: Action) -> Answer:
        """Carry out what a key or a typed line asked for."""
        match act:
            case Said():
                by_key = self.voice is not None or session.attention.manner == "push"
                handover = self._secrets.handover(session)
                answer = self._hear(session, replace(act, addressed=act.addressed or by_key), shown=act.addressed)
                if act.seat and not answer.accepted and handover and handover.keys:
                    self._present(session, Answer(cues=Wording("keys")("again")))
                return answer
            case Hint():
                self._stop_speaking(session)
                return self._present(session, Answer(cues=act.cues))
            case Button.END:
                self._typing_over = True
            case Button.DONE:
                self._secrets.end_turn()
            case Button.ENTER:
                return self._enter(session)
            case Button.STOP:
                self._stop_speaking(session)
            case Button.TALK:
                self._stop_speaking(session)
                session.attention.called()
                self._present(session, Answer(signal="chime"))
        return Answer()

    def _enter(self, session: Session) -> Answer:
        """Handle Enter, which ends dictation, talks in the push manner, stops the voice, or repeats the question."""
        speaking, story = self.voice is not None and self.voice.speaking, session.focus.story
        if story and not speaking and (closing := [text for text in choices(session) if text not in story.examples]):
            return self._act(session, Said(closing[0], addressed=True))
        if self.voice and session.attention.manner == "push":
            return self._act(session, Button.TALK)
        return self._act(session, Button.STOP if speaking else Said(""))

    def _stop_speaking(self, session: Session) -> None:
        """Stop the voice, and note what it had left to say, for "carry on"."""
        if self.voice and self.voice.speaking:
            session.table.last.cut_off = self.voice.unsaid()
            self.voice.hush()

    def _hear(self, session: Session, said: Said, *, shown: bool = False) -> Answer:
        """Give the session what was said, and present its answer. With `shown`, typed words are printed as heard."""
        passage = session.table.last
        was_cut_off = passage.cut_off
        if self.voice and self.voice.speaking:
            passage.cut_off = self.voice.unsaid()
        records, answer = session.play.now.records, session.hear(said)
        answer = replace(
            answer, cues=answer.cues + follow_journal(session.play.game, records, session.play.now.records)
        )
        # Words that are read out for a phone wait their turn.
        if not answer.interrupts or said.aloud:
            passage.cut_off = was_cut_off
        elif self.voice:
            self.voice.hush()
        spoken = not isinstance(said.words, str) and not session.attention.read_aloud
        if answer.interrupts and answer.seat is None and not answer.erased and (spoken or shown):
            self.screen.show_heard(answer.heard or "")
        return self._present(session, answer)

    def _announcement(self, session: Session, news: Announcement) -> tuple[Cue, ...]:
        """Return the cues for an announcement. The game is paused while a device is lost."""
        cues = Wording("room")(news.line, problem=news.problem)
        if news.line.startswith("lost") and not session.paused:
            self._stop_speaking(session)
            self._paused_by_device = True
            session.hold(paused=True)
        elif news.line == "found" and self._paused_by_device:
            self._paused_by_device = False
            cues += session.hold(paused=False)
        return cues

    def _present(self, session: Session, answer: Answer) -> Answer:
        """Send an answer to the page, the voice and the screen, with its secrets held back from the last two."""
        answer = self._way_on.added_to(answer, session)
        self._apply_output_mode(session)
        if self.page and self.page.phones:
            answer = self.page.phones.follow(session, answer)
        if self.page:
            self.page.publish(session, answer)
        public = replace(answer, cues=self._secrets.hold_back(session, answer))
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
