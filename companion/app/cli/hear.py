"""`companion hear`: passes recordings through the same listening path as play."""

import json
import sys
import time
from argparse import Namespace
from pathlib import Path

from companion.app import engines
from companion.app.cli.flags import with_flags
from companion.app.json_lines import understood
from companion.core.errors import CompanionError
from companion.core.game import Manner
from companion.core.hearing import Hearing
from companion.language.language import Language
from companion.language.reading import CALL, Fit
from companion.language.templates.sentence_file import read_sentences
from companion.language.weighing import MUSING, is_missed_speech, is_noise, weigh
from companion.session.dialogue.heeding import is_taken_at_once
from companion.session.focus import Focus
from companion.speech.audio import Samples, read_audio
from companion.speech.listening.endpointing import hear_recording
from companion.speech.recognisers.recogniser import Recogniser
from companion.storage.settings import SettingsFile


class Dictation:
    """It stands in for a `Focus` when any words may be said, so the recogniser is not steered."""

    steering = None
    dictating = True

    def patience(self, hearing: Hearing) -> float:
        return MUSING

    def is_clear(self, hearing: Hearing) -> bool:
        return False


def transcript(recogniser: Recogniser, samples: Samples) -> tuple[str, int]:
    """Return the words of a recording, and how many of its utterances were speech that gave none."""
    hearings, language = [heard.hearing for heard in hear_recording(recogniser, Dictation, samples)], Language()
    text = " ".join(hearing.free.text for hearing in hearings if not is_noise(language, hearing))
    return text, sum(is_missed_speech(language, hearing) for hearing in hearings)


def dictated(recogniser: Recogniser, samples: Samples) -> str:
    """Return the words of a recording."""
    return transcript(recogniser, samples)[0]


def matched(recogniser: Recogniser, focus: Focus, manner: Manner, samples: Samples) -> dict[str, object]:
    """Return the moves in a recording, heard as if a prompt for these sentences had ended just as it began."""
    texts, moves = [], []
    for heard in hear_recording(recogniser, lambda: focus, samples):
        reading = weigh(focus.grammar, heard.hearing)
        text = heard.hearing.free.text
        sure = reading is not None and not reading.doubtful and reading.option is not CALL
        if (
            reading
            and sure
            and (manner != "table" or is_taken_at_once(focus.grammar, heard.hearing, reading, heard.began))
        ):
            moves.append(understood(reading.move))
            text = text if reading.fit == Fit.FREE else " ".join(reading.words)
        texts.append(text)
    return {"heard": " ".join(texts), "understood": moves[0] if moves else None, "all": moves}


def run(args: Namespace) -> int:
    """Print a JSON line for each recording, and return 1 if any could not be read."""
    focus = args.sentences and Focus(0, read_sentences(Path(args.sentences)), company=args.manner == "table")
    recogniser = engines.recogniser(with_flags(args, SettingsFile.at_home().now).recognizer)
    status = 0
    for file in args.audio:
        started = time.perf_counter()
        result: dict[str, object]
        try:
            samples = read_audio(Path(file))
            if focus:
                result = matched(recogniser, focus, args.manner, samples)
            else:
                text, missed = transcript(recogniser, samples)
                result = {"heard": text, "understood": None} | ({"missed": missed} if missed else {})
        except CompanionError as error:
            print(error, file=sys.stderr)
            result, status = {"heard": "", "understood": None, "error": str(error)}, 1
        print(json.dumps({"file": file, **result, "ms": round(1000 * (time.perf_counter() - started))}), flush=True)
    return status
