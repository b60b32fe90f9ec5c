"""Turns a spoken form into phonemes, with the espeak that is inside Piper. Every engine that takes phonemes uses it."""

import re
import subprocess
import sys
import threading
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from piper import espeakbridge
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from companion.kit.text.respelling import RESPELT, phonemes_for, syllables_in
from companion.speech.native_paths import native

AMERICAN = "en-us"
_TRY_ESPEAK = """
import sys
sys.path.append(sys.argv[1])
import espeakbridge
espeakbridge.initialize(sys.argv[2])
espeakbridge.set_voice("en-us")
sys.exit(not any(phonemes for phonemes, *_ in espeakbridge.get_phonemes("Hello.")))
"""
_STAND_IN = re.compile(r"(?:[ˈˌ]?[æaɐ])?v[ˈˌ]?[ɪɛᵻə]kθɹ[ˈˌ]?ɪmp")
"""These are the phonemes of the nonsense words that hold a respelt word's place."""
_lock = threading.Lock()


@cache
def start_espeak() -> Path:
    """Start espeak, and return the folder of its data. Raises `ImportError` if it cannot run."""
    data = native(ESPEAK_DATA_DIR)
    # It is tried in a process of its own, since it ends the process if its data is missing, damaged or too deep.
    command = [sys.executable, "-I", "-S", "-c", _TRY_ESPEAK, str(Path(espeakbridge.__file__).parent), str(data)]
    if subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False).returncode:
        raise ImportError(f"espeak cannot read its data in {data}")
    with _lock:
        espeakbridge.initialize(str(data))
    return data


def phonemes_of(spoken: str, accent: str = AMERICAN) -> list[str]:
    """Return the phonemes of each sentence of a spoken form, with its punctuation.

    espeak reads the sentence whole, with a stand-in for each respelt word, so that its neighbours keep their sound.
    """
    respelt: list[str] = []

    def stand_in(found: re.Match[str]) -> str:
        phonemes = phonemes_for(found[1], sound_out)
        respelt.append(phonemes + _plural(phonemes) * bool(found[2]))
        return "Vickthrimp" if any(first.onset for first in syllables_in(phonemes)[:1]) else "Avvickthrimp"

    sentences, words = _sentences(RESPELT.sub(stand_in, spoken), accent), iter(respelt)
    return [_STAND_IN.sub(lambda found: next(words, found[0]), sentence) for sentence in sentences]


@lru_cache(maxsize=1024)
def sound_out(words: str) -> str:
    """Return the phonemes of a few words of ordinary English."""
    return " ".join(_sentences(words, AMERICAN))


def _plural(phonemes: str) -> str:
    return "ᵻz" if phonemes.endswith(tuple("szʃʒ")) else "s" if phonemes.endswith(tuple("ptkfθ")) else "z"


def _sentences(text: str, accent: str) -> list[str]:
    start_espeak()
    with _lock:
        espeakbridge.set_voice(accent)
        clauses = espeakbridge.get_phonemes(text)
    sentences = [""]
    for phonemes, stop, ends_sentence in clauses:
        # A word from another language comes between flags in brackets.
        sentences[-1] += re.sub(r"\([^)]+\)", "", phonemes) + stop + " " * (stop in (",", ":", ";"))
        sentences += [""] * ends_sentence
    return [unicodedata.normalize("NFD", sentence) for sentence in sentences if sentence]
