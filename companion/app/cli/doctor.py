"""`companion doctor`: checks the models, the voice and the devices in turn, aloud where it can."""

import time
from argparse import Namespace
from collections.abc import Callable

import numpy as np

from companion import places
from companion.app import engines, terminal
from companion.app.cli.flags import with_flags
from companion.app.cli.hear import dictated
from companion.app.rich_voices import getting
from companion.app.table.voice import Voice
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.kit.text.words import words_of
from companion.session.wording import Wording
from companion.speech.audio import HEARING_RATE, Samples, resampled
from companion.speech.devices.streams import device_names
from companion.speech.listening.echo import lost_onset, measure_delay
from companion.speech.listening.health import MicrophoneHealth
from companion.speech.models.store import damaged, find, installed, missing_defaults
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.sound import RATE
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import Clip
from companion.speech.speaking.roles import KOKORO
from companion.speech.voiceprints import MODEL
from companion.speech.voiceprints.encoder import open_encoder
from companion.storage.saves import Saves
from companion.storage.settings import Settings, SettingsFile

_PHRASE = "queen of hearts"
_NOTICEABLE_LOSS = 0.08
"""A loudspeaker that swallows more seconds than this as it wakes is given a lead-in."""


def run(args: Namespace) -> None:
    """Print the result of every check, and then raise the first problem, if there was one."""
    settings = SettingsFile.at_home()
    now = with_flags(args, settings.now)
    problems: list[str] = []
    recognisers: list[Recogniser] = []

    def check(what: str, test: Callable[[], str]) -> None:
        try:
            print(f"{what}: {test()}", flush=True)
        except CompanionError as error:
            problems.append(str(error))
            print(f"{what}: {error}", flush=True)

    def hearing() -> str:
        recognisers.append(engines.recogniser(now.recognizer, download=False))
        heard = dictated(recognisers[0], resampled(Cast().render("The queen of hearts.", "mc"), RATE, HEARING_RATE))
        return f"I said “the {_PHRASE}” to myself, and {now.recognizer} heard “{heard}”."

    def devices() -> str:
        print("Microphones:", ", ".join(device_names("input")) or "none")
        print("Loudspeakers:", ", ".join(device_names("output")) or "none")
        voice = Voice(now, lambda _: None)
        try:
            return _check_sound(voice, settings, recognisers[0] if recognisers else None)
        finally:
            voice.close()

    check("Home", lambda: f"{places.home()} (saved games: {len(Saves(places.home() / 'games.sqlite').games())}).")
    check("Models", _models)
    check("Interpreter", interpreter_health)
    check("Telling voices apart", _speaker_encoder)
    check("Voice and hearing", hearing)
    check("Rich voices", lambda: _rich_voices(now))
    check("Sound", devices)
    if problems:
        raise CompanionError(problems[0])


def _models() -> str:
    if missing := missing_defaults():
        raise CompanionError(f"{', '.join(missing)} missing; run 'companion models download'.")
    if broken := damaged():
        raise CompanionError(f"{', '.join(broken)} damaged; run 'companion models download'.")
    return f"{', '.join(installed())}, in {places.models()}."


def _rich_voices(settings: Settings) -> str:
    """Measure the machine afresh, and return which voices it gets. It is no fault to be without the rich ones."""
    if KOKORO not in installed():
        return f"not downloaded, so the quick ones are used; 'companion models download {KOKORO}' fetches them."
    return getting.verdict(getting.measure(settings), settings)


def _speaker_encoder() -> str:
    open_encoder(find(MODEL))
    return f"{MODEL} loads, so I can learn who is speaking."


def interpreter_health() -> str:
    """Return a sentence that says that the trained interpreter loads, or raise `CompanionError` with why not."""
    if problem := UserData(keeping=False).language.problem:
        raise CompanionError(problem)
    return "it loads, so you can use your own words."


def _check_sound(voice: Voice, settings: SettingsFile, recogniser: Recogniser | None) -> str:
    """Measure the loudspeaker, and have the user say a phrase. Return the last line said, or raise the problem."""

    def say(line: str, **slots: object) -> str:
        section, _, name = line.partition(".")
        cues = Wording(section)(name, **slots)
        terminal.show(cues)
        voice.narrator.say(cues)
        voice.finish()
        return cues[0].text

    say("doctor.speaker")
    if voice.room.microphone_error:
        raise CompanionError(say("room.deaf", problem=voice.room.microphone_error))
    heard, played = _record_hiss(voice)
    delay = measure_delay(heard, played)
    if delay is None:
        say("doctor.no-echo")
    else:
        say("doctor.delay", delay=round(delay * 1000))
        if (lost := lost_onset(heard, played, delay)) > _NOTICEABLE_LOSS:
            settings.change(speaker_lead=round(lost + 0.1, 2))
            say("doctor.swallows")
    say("doctor.speak")
    heard, _ = voice.room.record(4)
    health = MicrophoneHealth()
    health.feed(heard)
    words = dictated(recogniser, heard) if recogniser else ""
    trouble = health.trouble(spoken_to=True)
    if trouble and (words or trouble != "quiet"):
        raise CompanionError(say(f"room.{trouble}"))
    if _PHRASE not in " ".join(words_of(words)):
        raise CompanionError(say("doctor.misheard", heard=words.rstrip(".")) if words else say("doctor.unheard"))
    say("doctor.heard")
    return say("doctor.well")


def _record_hiss(voice: Voice) -> tuple[Samples, Samples]:
    """Play a second of noise, and return what the microphone heard and what was played."""
    # A loudspeaker that sleeps in silence needs this long to do so.
    time.sleep(2)
    hiss = np.random.default_rng(0).standard_normal(RATE, np.float32) * np.float32(0.04)
    voice.mixer.add(Clip(np.concatenate([np.zeros(RATE // 2, np.float32), hiss])))
    return voice.room.record(2.8)
