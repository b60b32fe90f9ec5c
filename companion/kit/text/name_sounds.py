"""Works out other ways to say a name: from a rhyme, or by trying its vowels and its stress differently."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.kit.text.english import unaccented
from companion.kit.text.respelling import SoundOut, Syllable, is_respelt, phonemes_for, respelt, syllables_in

_CONTINENTAL = {
    **{"a": "ah", "e": "eh", "i": "ee", "y": "ee", "o": "oh", "u": "oo", "aa": "ah", "ee": "ee", "oo": "oo"},
    **{"ai": "igh", "ay": "igh", "ei": "ay", "ey": "ay", "au": "ow", "ou": "oo", "oi": "oy", "oy": "oy"},
}
"""These are the values that most languages but English give the vowels."""
_LETTERS = {"c": "k", "q": "k", "qu": "k", "x": "ks", "bh": "b", "gh": "g", "ck": "k"}
_SOUNDS = re.compile(r"(qu|[bcdgkpstz]h|ck|y(?=[aeiou])|[^aeiouy])|([aeo][iy](?![aeiou])|[ao]u|aa|ee|oo|.)")
_OTHER_VOWELS = {
    **{"æ": ("ɑː", "eɪ"), "ɑː": ("æ", "ɛ"), "eɪ": ("ɑː", "aɪ"), "ɛ": ("iː", "eɪ"), "iː": ("ɛ", "aɪ")},
    **{"ɪ": ("iː", "aɪ"), "aɪ": ("iː", "ɪ"), "oʊ": ("ɑː",), "ʌ": ("uː", "ʊ"), "uː": ("ʌ",), "ɔː": ("aʊ", "ɑː")},
}


def sound_of(respelling: str, sound_out: SoundOut) -> str:
    """Return a form of a pronunciation that is equal for two that sound the same."""
    words = (phonemes_for(word, sound_out) if is_respelt(word) else sound_out(word) for word in respelling.split())
    return respelt(syllables_in("".join(words)))


def rhymed(name: str, rhyme: str, sound_out: SoundOut) -> str:
    """Return the respelling of a name that ends as `rhyme` does, from its stressed vowel on, or else nothing."""
    own, other = syllables_in(sound_out(name)), syllables_in(sound_out(rhyme))
    if not (own and other):
        return ""
    ending = other[max((at for at, one in enumerate(other) if one.stressed), default=0) :]
    cut = max(0, len(own) - len(ending))
    if cut and not own[cut].onset and (own[cut].vowel == "ə" or own[cut - 1].vowel == ending[0].vowel):
        cut -= 1
    head = [replace(one, stressed=False) for one in own[:cut]]
    return respelt([*head, replace(ending[0], onset=own[cut].onset, stressed=True), *ending[1:]])


def ways_to_say(name: str, known: Sequence[str], sound_out: SoundOut) -> list[str]:
    """Return pronunciations that all sound different: the name as spelled, those that are `known`, and then guesses."""
    ways: dict[str, str] = {}
    for way in (name, *known, *_guesses(name, sound_out)):
        ways.setdefault(sound_of(way, sound_out), way)
    return list(ways.values())


def _guesses(name: str, sound_out: SoundOut) -> Iterator[str]:
    """Yield respellings of the first word of a name, each with the rest of the name, the likeliest first."""
    first, *rest = name.split()
    usual, foreign = syllables_in(sound_out(first)), syllables_in(_continental(first, sound_out))
    guesses = [_stressed_at(foreign, max(0, len(foreign) - 2))]
    for at, one in enumerate(usual):
        vowels = _OTHER_VOWELS.get(one.vowel, ()) if one.stressed else ()
        guesses += [[*usual[:at], replace(one, vowel=vowel), *usual[at + 1 :]] for vowel in vowels]
    guesses += [_stressed_at(foreign, at) for at in range(len(foreign))]
    yield from (" ".join([respelt(guess), *rest]) for guess in guesses if guess)


def _continental(word: str, sound_out: SoundOut) -> str:
    """Return the phonemes of a word with every vowel sounded, as in Spanish or Swahili."""
    letters = re.sub(r"([^aeo])\1", r"\1", re.sub("[^a-z]", "", unaccented(word)))
    letters = re.sub("(?<=[aeioulmnr])h(?![aeiouy])", "", re.sub("c(?=[eiy])", "s", letters))
    # The key reads whole syllables, so each consonant borrows a vowel, which is then taken off again.
    return "".join(
        phonemes_for(f"{_LETTERS.get(consonant, consonant)}OO".upper(), sound_out).removesuffix("ˈuː")
        if consonant
        else phonemes_for(_CONTINENTAL[vowel], sound_out)
        for consonant, vowel in _SOUNDS.findall(letters)
    )


def _stressed_at(syllables: Sequence[Syllable], stress: int) -> list[Syllable]:
    """Return the syllables with one stressed. An English speaker weakens a last "ah", and lengthens a last "eh"."""
    changed = [replace(one, stressed=at == stress) for at, one in enumerate(syllables)]
    if changed and not (last := changed[-1]).coda:
        endings = {"ɛ": "eɪ"} if last.stressed else {"ɛ": "eɪ", "ɑː": "ə"}
        changed[-1] = replace(last, vowel=endings.get(last.vowel, last.vowel))
    return changed
