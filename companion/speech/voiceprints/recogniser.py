"""Gives each utterance its voiceprint, while another recogniser finds its words."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from companion.core.hearing import Hearing, Steering
from companion.speech.audio import Samples
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.voiceprints.encoder import SpeakerEncoder


@dataclass(frozen=True)
class VoiceprintingRecogniser:
    recogniser: Recogniser
    encoder: SpeakerEncoder

    def hear(self, samples: Samples, steering: Steering | None) -> Hearing:
        # Decoding keeps only one core busy, and takes far longer than a voiceprint does.
        with ThreadPoolExecutor(1) as beside:
            voice = beside.submit(self.encoder.of_utterance, samples)
            return replace(self.recogniser.hear(samples, steering), voice=voice.result())
