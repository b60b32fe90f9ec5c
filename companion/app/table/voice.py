"""Connects a table to the loudspeaker, the microphone and the earphone."""

import gc
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from companion.app import engines, terminal
from companion.app.catalogue import rulebook_folder
from companion.app.inputs import Announcement, Input, Spoken
from companion.app.rich_voices.choice import TableCast
from companion.core.cues import Cue, audible
from companion.core.errors import CompanionError
from companion.rulebook.pronunciations import Pronunciations
from companion.runtime import limit_freed_memory
from companion.session.focus import Focus
from companion.session.lookahead import likely_answers, likely_repairs
from companion.session.messages import Answer, Said
from companion.session.session import Session
from companion.session.wording import Wording
from companion.speech.earphone import Earphone
from companion.speech.listening.endpointing import Heard
from companion.speech.models.manifest import Progress, manifests
from companion.speech.models.store import fetch, find, model_id
from companion.speech.recognisers.recogniser import Recogniser, open_recogniser
from companion.speech.room import Notice, Room
from companion.speech.speaking.narrator import Narrator
from companion.speech.speaking.prefetcher import FirstInLine
from companion.speech.speaking.renderer import sound_files
from companion.speech.worker import Worker
from companion.storage.settings import Settings

_GAP_TO_LISTEN_IN = 0.6
"""Where the companion can listen only between its sentences, it leaves this many seconds after the echo."""
_SETTLING_ANSWERS = 3
"""By this many answers, nearly everything that stays in memory has been loaded."""
_DRAIN = 0.5
"""The devices' buffers may still hold this many seconds of sound."""


def narrate(narrator: Narrator, session: Session, answer: Answer, then: str | None = None) -> None:
    """Say the public part of an answer, and have what may follow it rendered ahead."""
    narrator.say(audible(answer.cues), session.mood, then, answers=bool(answer.understood) and not answer.is_x_card)
    likely = chain(likely_repairs(), likely_answers(session.play.now, session.focus.grammar))
    narrator.prefetcher.expect(replace(one, cues=session.screened(one.cues)) for one in likely)


class Voice:
    def __init__(self, settings: Settings, put: Callable[[Input], None]) -> None:
        """Open the devices, or raise `DeviceError` if there is no loudspeaker. What is heard is passed to `put`."""
        # The audio threads need the GIL more often than every 5 ms when others are busy.
        sys.setswitchinterval(0.001)
        limit_freed_memory()
        self.renderer, self.mixer = engines.stage(settings)
        self.room = Room(self.mixer, settings.microphone, settings.speaker)
        self.narrator = Narrator(self.renderer, self.mixer, lambda problem: print(problem, file=sys.stderr))
        self.narrator.lead = settings.speaker_lead
        self.narrator.rendering_elsewhere = lambda: bool(self.earphone and self.earphone.rendering)
        self.listening = False
        self.earphone: Earphone | None = None
        self.earphone_wanted = settings.earphone is not None
        self._output = settings.output
        self.renderer.cast.complain = self._complain
        self.table_cast = TableCast(self.renderer.cast, settings)
        self._put = put
        self._answers = 0
        self._pronunciations: dict[str, str] = {}
        self._preparing = Worker()
        self._session: Session | None = None
        self._start_listening: Callable[[], None] | None = None

    def prepare(self, settings: Settings) -> None:
        """Download what is missing, saying so in the system's voice, and get ready to listen.

        Raise `DeviceError` for an unknown earphone.
        """
        if settings.earphone and self.room.speaker:
            self.earphone = Earphone(settings.earphone, self.renderer, self.room.speaker.name)
        recogniser = settings.recognizer
        wanted = engines.missing(("piper", "embedding"))
        if not (self.room.microphone_error or find(recogniser) or Path(recogniser).is_dir()):
            wanted.append(recogniser)
        if not self.room.microphone_error:
            wanted += engines.missing(("speaker",))
        try:
            self.fetch(wanted)
        except CompanionError as error:
            self._complain(str(error))
        try:
            if self.room.microphone_error:
                raise CompanionError(self.room.microphone_error)
            model = engines.recogniser_model(recogniser, download=False)
        except CompanionError as error:
            self.announce(Wording("room")("deaf", problem=error))
            return
        self.listening = True

        def open_ours() -> Recogniser:
            return FirstInLine(engines.with_voiceprints(open_recogniser(model)), self.narrator.prefetcher)

        self._start_listening = partial(self.room.listen, open_ours, self._focus, self._report)

    def fetch(self, models: Sequence[str]) -> None:
        """Download every model that can be had, announcing each quarter, and then raise the first error, if any."""
        total = sum(manifests()[id].megabytes * 1e6 for id in map(model_id, models) if id in manifests())
        arrived: dict[str, int] = {}
        quarters, errors = 0, []

        def reached(url: str, size: int) -> None:
            nonlocal quarters
            arrived[url] = size
            if total and quarters < (now := min(3, int(4 * sum(arrived.values()) / total))):
                quarters = now
                self.announce(Wording("room")("progress", problem=25 * quarters))

        if total:
            self.announce(Wording("room")("downloading"))
        for name in models:
            try:
                fetch(name, Progress(reached, bar=self._output in (None, "both")))
            except CompanionError as error:
                errors.append(error)
        if errors:
            raise errors[0]

    def announce(self, cues: Sequence[Cue]) -> None:
        """Print and say cues that belong to no game, as far as the setting `output` allows."""
        if self._output != "voice":
            print(*terminal.paragraphs(cues), sep="\n", file=sys.stderr, flush=True)
        if self._output != "reader":
            self.narrator.say(cues)

    def explain(self, problem: str) -> None:
        """Say a problem that has already been printed, unless a screen reader does the talking."""
        if self._output != "reader":
            self.narrator.say(Wording("room")("problem", problem=problem))

    def _complain(self, problem: str) -> None:
        self.announce(Wording("room")("problem", problem=problem))

    @property
    def speaking(self) -> bool:
        return self.narrator.busy

    def unsaid(self) -> tuple[Cue, ...]:
        """Return the cues that the voice has yet to finish."""
        return self.narrator.unsaid()

    def hush(self) -> None:
        self.narrator.hush()

    def answer(self, session: Session, answer: Answer, *, wordless: bool = False) -> None:
        """Speak an answer. With `wordless`, make only its sounds, and leave the words to a screen reader."""
        if session is not self._session:
            self._session = session
            self.renderer.own_sounds = sound_files(rulebook_folder(session.play.game.id))
            self._pronunciations = engines.pronunciations_of(session.play.game.id, self._complain)
        self.renderer.cast.pronunciations = Pronunciations(self._pronunciations, session.spoken_names)
        listener = self.room.listener
        gap = listener.delay + _GAP_TO_LISTEN_IN if listener and listener.half_duplex else 0.0
        engines.adjust(self.renderer, self.mixer, session.settings.now, gap)
        self.table_cast.catch_up()
        if answer.signal:
            self.narrator.signal(answer.signal)
        cues = audible(answer.cues)
        waits = cues and self.listening and not (session.ended or session.paused or answer.leave)
        if wordless:
            self.narrator.say([replace(cue, text="") for cue in cues if cue.sound or cue.soundscape], session.mood)
        else:
            narrate(self.narrator, session, answer, then="your-turn" if waits else None)
        if self.earphone:
            self.earphone.mixer.levels = self.mixer.levels
        # A full collection holds every thread for a tenth of a second, which is heard. What is loaded stays loaded.
        if self._answers < _SETTLING_ANSWERS:
            gc.freeze()
        self._answers += 1
        if self._start_listening:
            self._start_listening()
            self._start_listening = None

    def _focus(self) -> Focus:
        """Return what can be said now. It is asked for as an utterance begins, which is the time to get it ready."""
        assert self._session
        focus = self._session.focus
        self._preparing.submit(focus.prepare)
        return focus

    def _report(self, event: Heard | Notice) -> None:
        """Queue an utterance, or news of a device, from the listening thread."""
        if isinstance(event, Notice):
            self.listening = self.listening and event.line != "deaf"
            self._put(Announcement(event.line, event.problem))
        elif self._session and self.room.listener and isinstance(event.focus, Focus):
            began = self._session.attention.now - (self.room.listener.endpointer.now - event.began)
            self._put(Spoken(Said(event.hearing, prompt=event.focus.prompt, began=began), event.samples))

    def finish(self) -> None:
        """Wait until the last words have been heard."""
        while self.speaking and self.room.speaker and not self.room.speaker.lost:
            time.sleep(0.05)
        time.sleep(_DRAIN)

    def close(self) -> None:
        if self.earphone:
            self.earphone.close()
        self.narrator.close()
        self.table_cast.catch_up()
        self.room.close()
        self._preparing.shutdown()
