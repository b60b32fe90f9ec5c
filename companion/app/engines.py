"""Gets the speech engines ready: the recogniser, the speaker encoder, and the voices with their mixer."""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from companion import places
from companion.app.catalogue import rulebook_folder
from companion.core.errors import CompanionError
from companion.core.hearing import Voiceprint
from companion.rulebook.pronunciations import Pronunciations, book_pronunciations
from companion.session.lookahead import lead_ins
from companion.speech.audio import Samples
from companion.speech.models.manifest import manifests
from companion.speech.models.store import Model, fetch, find, missing_defaults
from companion.speech.recognisers.recogniser import Recogniser, open_recogniser
from companion.speech.sound.soundscapes import read_soundscapes
from companion.speech.speaking.cache import NarrationCache, narration_folder
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import Levels, Mixer
from companion.speech.speaking.prosody import Delivery
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.voiceprints import MODEL
from companion.speech.voiceprints.encoder import SpeakerEncoder, open_encoder
from companion.speech.voiceprints.recogniser import VoiceprintingRecogniser
from companion.storage.settings import Settings


def recogniser_model(name: str, *, download: bool) -> Model:
    """Return a recogniser's model, given its name or a Vosk model's own folder."""
    if (Path(name) / "conf" / "mfcc.conf").is_file():
        return Model(Path(name).name, "vosk", Path(name))
    if model := find(name):
        return model
    if not download:
        raise CompanionError(f"The recogniser {name} is not installed; run 'companion models download {name}'.")
    return fetch(name)


def recogniser(name: str, *, download: bool = True) -> Recogniser:
    return open_recogniser(recogniser_model(name, download=download))


def with_voiceprints(recogniser: Recogniser) -> Recogniser:
    """Return a recogniser that also gives each hearing its `voice`, or the same one if there is no speaker encoder."""
    encoder = _speaker_encoder(find(MODEL))
    return VoiceprintingRecogniser(recogniser, encoder) if encoder else recogniser


def voiceprint(samples: Samples) -> Voiceprint | None:
    """Return the voiceprint of a whole recording, or None if it holds no voice or there is no speaker encoder."""
    encoder = _speaker_encoder(find(MODEL))
    return encoder.of_recording(samples) if encoder else None


@cache
def _speaker_encoder(model: Model | None) -> SpeakerEncoder | None:
    """Return the encoder. If it cannot be had, say why, once, since play can go on without."""
    try:
        return open_encoder(model)
    except CompanionError as error:
        print(error, file=sys.stderr)
        return None


def missing(kinds: tuple[str, ...]) -> list[str]:
    """Return the ids of the default models of these kinds that are not installed."""
    return [id for id in missing_defaults() if manifests()[id].kind in kinds]


def fetch_missing(kinds: tuple[str, ...]) -> None:
    """Download the missing default models of these kinds. A failure is only printed, since play can go on without."""
    try:
        for id in missing(kinds):
            fetch(id)
    except CompanionError as error:
        print(error, file=sys.stderr)


def pronunciations_of(game: str, complain: Callable[[str], None]) -> dict[str, str]:
    """Return a game's pronunciations. A fault in its list is only reported, since play can go on without."""
    try:
        return book_pronunciations(rulebook_folder(game))
    except CompanionError as error:
        complain(f"I will say this book's words as they are spelled, because of a fault in {error}")
        return book_pronunciations(None)


def stage(settings: Settings, seed: int | None = None) -> tuple[ClipRenderer, Mixer]:
    """Return the renderer, which turns cues into clips, and the mixer, which plays them."""
    files = (places.shipped("voices") / "soundscapes.yaml", places.home() / "soundscapes.yaml")
    recipes = {name: recipe for file in files if file.exists() for name, recipe in read_soundscapes(file).items()}
    renderer, mixer = ClipRenderer(Cast(NarrationCache(narration_folder())), seed), Mixer(recipes, seed or 0)
    renderer.cast.pronunciations = Pronunciations(book_pronunciations(None), settings.names)
    renderer.lead_ins.extend(lead_ins())
    adjust(renderer, mixer, settings)
    return renderer, mixer


def adjust(renderer: ClipRenderer, mixer: Mixer, settings: Settings, gap: float = 0.0) -> None:
    """Apply the settings for speed and volume. `gap` is extra silence between sentences, in seconds."""
    renderer.delivery = Delivery(settings.speed, settings.plain_voice, gap, settings.gentle)
    renderer.cast.casting.recast = settings.casting
    ambience = 0.0 if settings.plain_voice else settings.ambience
    mixer.levels = Levels(
        settings.volume, settings.volume * ambience, settings.volume * settings.effects, settings.gentle
    )
