"""Puts a player's words for a thing or a deed into the narrator's grammar. It never decides what they meant."""

import re
from typing import NamedTuple

from companion.kit.text.english import one_line, said_back
from companion.kit.text.words import words_of

_MOST_NAME_WORDS = 5
_MOST_DEED_WORDS = 11
_PLACING = "on top of|in front of|next to|out of|underneath|beneath|under|behind|beside|inside|into|onto|against|across"
_PLACING += "|through|around|round|over|along|among|between|towards?|near|down|up|off|from|in|on|at|by|to"
_AFTER_THE_HEAD = re.compile(rf" (?:{_PLACING}|with|for|that|which|i|and|open|shut|away|apart)(?: |$).*")
_ARTICLE = r"(?:the|an?|my|our|his|their|some)"
_DETERMINERS = {
    "own": r"(?:(?:one|some|all|both|half|two) of |half |all )?(?:my|our)(?: own)?|me",
    "theirs": r"(?:one of )?(?:his|her|their|your|its)",
    "definite": r"(?:(?:one|some|all|both|half|two) of |all )?(?:the|that|this|those|these)|every|each",
    "indefinite": r"a (?:couple of|few)|an?|some|any|another|one",
}
_PLURALS = ("feet", "teeth", "people", "children", "mice", "men", "women", "dice")
_OPENING = re.compile(
    r"""(?:(?:ok|okay|so|um|uh|er|erm|well|right|then|now|and|fine|alright|actually|maybe),?[ ])*
        (?:(?:can|could|may)[ ](?:i|we) | (?:i'm|i[ ]am|we're)[ ](?:just[ ])?(?:gonna|going[ ]to) | let[ ]me | let's
          | i'd[ ]like[ ]to | i'll | we'll | i[ ]will | i | we)[ ]
        (?:(?:just|also|then|want[ ]to|wanna|try[ ]to|try[ ]and)[ ])*""",
    re.VERBOSE | re.IGNORECASE,
)
_AFTER_THE_DEED = re.compile(
    r"(?i)(?:[,.;:?!]| (?:so|because|in case|to see|to find|to check|if|while|until|before|please|and see)\b).*"
)
_NO_PLAIN_DEED = re.compile(
    r"""^(?:\w+ing(?<!ring)(?<!sing)(?<!swing)(?<!fling)(?<!cling)|\w{2,}[^e]ed|am|was|do|don't|think|guess|have|had|need
        |should|could|would|can|might|like|say|tell|ask|want|try|mean|wonder|reckon|suppose|hope)\b
        | \b(?:then|but|or|um|uh|er|you|your|\w+'ll)\b | \b(?:to|the|a|my)$""",
    re.VERBOSE | re.IGNORECASE,
)
_THEIRS = {"myself": "themselves", "my": "their", "me": "them", "our": "their"}


class NounPhrase(NamedTuple):
    """A player's words for a thing, such as "my old coat"."""

    determiner: str
    """It is `own`, `theirs`, `definite`, `indefinite`, or empty."""
    text: str
    """These are the words after the determiner, as far as the head noun and any "of" that follows it."""

    @property
    def words(self) -> tuple[str, ...]:
        """The words up to the head noun, which is the last."""
        return words_of(self.text.partition(" of ")[0])

    @property
    def of(self) -> tuple[str, ...]:
        """The words after "of"."""
        return words_of(self.text.partition(" of ")[2])

    @property
    def is_plural(self) -> bool:
        return bool(self.words) and is_plural(self.words[-1])


def noun_phrase(words: str) -> NounPhrase:
    text = re.sub(r"[^\w' -]", "", one_line(words).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")).strip()
    determiner = ""
    for kind, pattern in _DETERMINERS.items():
        if found := re.match(rf"(?:{pattern}) (?=\w)", text):
            determiner, text = kind, text[found.end() :]
            break
    return NounPhrase(determiner, said_back(" ".join(_AFTER_THE_HEAD.sub("", text).split()[-_MOST_NAME_WORDS:])))


def whole_phrase(sentence: str, words: str) -> str:
    """Return some words of a sentence as a noun phrase: from their own article, or with the one just before them."""
    if re.match(rf"(?i)(?:{'|'.join(_DETERMINERS.values())}) ", words):
        return words
    if found := re.match(rf"(?i)(?:\w+ )(?<!\bit )(?={_ARTICLE} )", words):
        return words[found.end() :]
    before = re.search(rf"(?i)\b{_ARTICLE} {re.escape(words)}\b", sentence) if words else None
    return before[0] if before else words


def is_plural(noun: str) -> bool:
    return noun in _PLURALS or (noun.endswith("s") and not noun.endswith(("ss", "us", "gas", "canvas", "lens")))


def singular(noun: str) -> str:
    """Return a noun's singular, roughly, so that its two forms compare equal."""
    if not is_plural(noun):
        return noun
    if re.search(r"(?:[cs]h|ss|[^a]x)es$", noun):
        return noun[:-2]
    return noun[:-3] + "y" if len(noun) > 5 and noun.endswith("ies") else noun.removesuffix("s")


def preposition_before(sentence: str, phrase: str) -> str:
    """Return the preposition that the sentence has just before the phrase, or nothing."""
    found = re.search(rf"(?i)\b({_PLACING}) {re.escape(phrase)}", sentence) if phrase else None
    return found[1].lower() if found else ""


def retold(sentence: str, name: str | None = None, *, joined: bool = False) -> str:
    """Return "can I kneel down?" as "You kneel down", or with a name as "Mara kneels down".

    It returns nothing unless the sentence opens with one short, plain clause about the speaker. With `joined`,
    two deeds with "and" between them count as one.
    """
    text = one_line(sentence).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if not (opening := _OPENING.match(text)):
        return ""
    deed = _AFTER_THE_DEED.sub("", text[opening.end() :]).strip()
    if not deed or len(deed.split()) > _MOST_DEED_WORDS or _NO_PLAIN_DEED.search(deed):
        return ""
    if " " not in deed and "," in text[opening.end() :]:
        return ""
    words = deed.lower().split()
    if ("and" in words and (name or not joined)) or ("i" in words and (name or "and" in words)):
        return ""
    if name is None:
        return f"You {said_back(deed)}"
    verb, *rest = deed.split()
    if verb.endswith("ly"):
        return ""
    verb = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|sh|ch|x|o)$", r"\1e", verb))
    return " ".join([name, f"{verb}s", *(_THEIRS.get(word, word) for word in rest)])
