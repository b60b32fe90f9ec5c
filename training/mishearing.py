"""Sentences as a recogniser might get them wrong, made from a pronouncing dictionary, since real hearing is slow."""

import random
import re
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files

import jellyfish

from companion.kit.text.english import number_name
from companion.kit.text.numbers import NUMBER_WORDS
from companion.kit.text.words import stem
from training.sentences import TRAINING, read

_DICTIONARY = "model/en-us/cmudict-en-us.dict"
_PHONE_CLASSES = (
    "P T K B D G",
    "F V TH DH HH",
    "S Z SH ZH CH JH",
    "M N NG",
    "L R W Y ER",
    "IY IH EY EH AE AY",
    "AA AH AO OW UH UW AW OY",
)
"""Phones that are easily taken for each other."""
_PHONES = {phone: chr(0x100 + at) for at, phone in enumerate(" ".join(_PHONE_CLASSES).split())}
"""One letter for each, so that a pronunciation is a string."""
_TO_CLASS = {ord(_PHONES[phone]): str(at) for at, group in enumerate(_PHONE_CLASSES) for phone in group.split()}
_WORD = re.compile(r"[A-Za-z]+(?:'[a-z]+)?")
_DIGITS = {number_name(number): str(number) for number in range(2, 21)}
_NEGATIONS = ("no", "not", "never", "nothing")
_SHORTEST_SENTENCE, _SHORTEST_NAME, _WORDS_AN_ERROR = 3, 4, 5
_A_SMALL_WORD = 2500
"""How often a word must be in the sentences for it to be one that could be lost unnoticed."""
_ODDS_OF_AN_EDIT = 0.33
_MERGED, _DROPPED, _IN_DIGITS, _REPUNCTUATED = 0.2, 0.25, 0.5, 0.4
"""How often two words become one, a small word is lost, numbers are in digits, and a mark is changed."""


@cache
def _pronunciations() -> dict[str, str]:
    lines = files("pocketsphinx").joinpath(_DICTIONARY).read_text("utf-8").splitlines()
    return {word: "".join(_PHONES[phone] for phone in phones) for word, *phones in map(str.split, lines)}


@cache
def _counts() -> Counter[str]:
    """Return how often each word is in the training sentences, which stands for how readily a recogniser writes it."""
    texts = (sentence.text for file in sorted(TRAINING.glob("*.txt")) for sentence in read(file))
    return Counter(word for text in texts for word in _WORD.findall(text) if word.islower())


def _keys(sound: str) -> set[str]:
    """Return strings that two pronunciations share if their classes of phone differ by about one edit."""
    classes = sound.translate(_TO_CLASS)
    return {classes, *(classes[:at] + classes[at + 1 :] for at in range(len(classes)))}


@cache
def _index() -> dict[str, list[str]]:
    index = defaultdict(list)
    for word in _counts():
        if word in _pronunciations() and not _decides_the_meaning(word):
            for key in _keys(_pronunciations()[word]):
                index[key].append(word)
    return index


def _decides_the_meaning(word: str) -> bool:
    """Return whether the label would be false if this word came or went."""
    return word in NUMBER_WORDS or word in _NEGATIONS or word.endswith("n't")


@cache
def _sound_alikes(words: tuple[str, ...]) -> dict[str, float]:
    """Return the words that these together could be heard as, each with its weight."""
    if any(word not in _pronunciations() or _decides_the_meaning(word) for word in words):
        return {}
    sound, found = "".join(_pronunciations()[word] for word in words), {}
    for other in sorted({other for key in _keys(sound) for other in _index().get(key, ())} - set(words)):
        its = _pronunciations()[other]
        edits = jellyfish.levenshtein_distance(sound, its)
        if edits <= (len(sound) + 2) // 3:
            # Another form of the same word teaches little.
            edits += stem(other) == stem(words[0])
            edits += jellyfish.levenshtein_distance(sound.translate(_TO_CLASS), its.translate(_TO_CLASS))
            found[other] = _counts()[other] ** 0.4 * _ODDS_OF_AN_EDIT**edits
    return found


def _with_one_error(text: str, rng: random.Random) -> str:
    words = list(_WORD.finditer(text))
    at = rng.randrange(len(words))
    word, said = words[at], words[at][0].lower()
    before, after = text[: word.start()], text[word.end() :]
    if at and word[0].istitle() and said != "i":
        # A name that is further off than this cannot be found, so it would teach that nobody was named.
        return before + word[0][:-1] + rng.choice("aeiy") + after if len(said) >= _SHORTEST_NAME else text
    if _counts()[said] >= _A_SMALL_WORD and not _decides_the_meaning(said) and rng.random() < _DROPPED:
        return (before + after.lstrip()).strip(" ,")
    alikes = _sound_alikes((said,))
    merging = words[at + 1 :] and words[at + 1][0].islower() and rng.random() < _MERGED
    if merging and (merged := _sound_alikes((said, words[at + 1][0]))):
        alikes, after = merged, text[words[at + 1].end() :]
    return before + rng.choices(list(alikes), list(alikes.values()))[0] + after if alikes else text


def misheard(text: str, rng: random.Random) -> str:
    """Return `text` with a few of a recogniser's errors. A very short one keeps its words, or nothing would be left."""
    length = len(_WORD.findall(text))
    for _ in range(rng.randint(1, 1 + length // _WORDS_AN_ERROR) if length >= _SHORTEST_SENTENCE else 0):
        text = _with_one_error(text, rng)
    if rng.random() < _IN_DIGITS:
        text = " ".join(_DIGITS.get(word, word) for word in text.split()) if _has_one_number(text) else text
    # A recogniser guesses at the marks from the pauses.
    return re.sub(
        r"[,.;:!](?= )", lambda mark: rng.choice((",", ".", "")) if rng.random() < _REPUNCTUATED else mark[0], text
    )


def _has_one_number(text: str) -> bool:
    return sum(word.lower() in NUMBER_WORDS for word in _WORD.findall(text)) == 1
