"""What a recogniser does, and opening the one that a model needs."""

from typing import Protocol

from companion import places
from companion.core.errors import CompanionError
from companion.core.hearing import Hearing, Steering
from companion.speech.audio import Samples
from companion.speech.models.store import Model


class Recogniser(Protocol):
    def hear(self, samples: Samples, steering: Steering | None) -> Hearing:
        """Recognise one utterance, sampled at `HEARING_RATE`. With no steering it takes dictation."""


def open_recogniser(model: Model) -> Recogniser:
    if model.kind not in ("whisper", "vosk"):
        raise CompanionError(f"{model.id} is not a recogniser; 'companion models' lists those that are.")
    try:
        if model.kind == "vosk":
            from companion.speech.recognisers.vosk import Vosk

            return Vosk(model.folder)
        from companion.speech.recognisers.whisper.recogniser import Whisper

        return Whisper(model.folder)
    except ImportError as error:
        raise CompanionError(f"{model.id} cannot run on this machine ({error}); choose another recogniser.") from None
    except Exception as error:  # Both engines raise plain exceptions for a bad file.
        fix = f"run 'companion models remove {model.id}', and download or add it again"
        if model.folder.parent != places.models():
            fix = "unpack it again"
        raise CompanionError(f"The model {model.id} is damaged; {fix}.") from error
