"""Puts a player's words for a thing or a deed into the narrator's grammar. It only words replies."""

import re

from companion.kit.text.english import one_line, said_back

_MOST_NAME_WORDS = 5
_MOST_DEED_WORDS = 18
_PLACING = "on top of|in front of|next to|out of|underneath|beneath|under|behind|beside|inside|into|onto|against|across"
_PLACING += "|through|around|round|over|along|among|between|towards?|near|down|up|off|from|in|on|at|by|to"
_AFTER_THE_HEAD = re.compile(rf" (?:{_PLACING}|with|for|that|which|i|and|open|shut|away|apart)(?: |$).*")
_ARTICLE = r"(?:the|an?|my(?: own)?|our|his|her|their|your|its|some|any|another|th[eo]se|this|every|each|both)"
_BEFORE_THE_NAME = re.compile(rf"^(?:.*\b(?i:{_ARTICLE}) |(?i:that|one|all) )?(?:[A-Z]\w+'s )?")
_SEVERAL = re.compile(r"(?i)(?:(?!\bi\b).)*?\b(?:we|let's|let us|everyone|everybody)\b")
_PLURALS = ("feet", "teeth", "people", "children", "mice", "men", "women", "dice")
_OPENING = re.compile(
    r"""(?:[\w ]{1,20},[ ])?
        (?:(?:ok|okay|so|um|uh|er|erm|well|right|then|now|and|fine|alright|actually|maybe|what[ ]if),?[ ])*
        (?:(?:can|could|may)[ ](?:i|we) | (?:i'm|i[ ]am|we're)[ ](?:just[ ])?(?:gonna|going[ ]to) | let[ ]me | let's
          | i'd[ ]like[ ]to | i'll | we'll | i[ ]will | i | we)[ ]
        (?:(?:just|also|then|all|both|could|should|can|want[ ]to|wanna|try[ ]to|try[ ]and)[ ])*""",
    re.VERBOSE | re.IGNORECASE,
)
_AFTER_THE_DEED = re.compile(
    r"(?i)(?:[,.;:?!]| (?:so|because|in case|to see|to find|to check|while|until|before|please|and see|saying)\b"
    r"| (?:and|to) (?:says?|shouts?|yells?),|(?<! ask) if\b).*"
)
_NO_PLAIN_DEED = re.compile(
    r"""^(?:\w+ing(?<!ring)(?<!sing)(?<!swing)(?<!fling)(?<!cling)|\w{2,}[^e]ed|am|was|do|don't|think|guess|have|had|need
        |should|could|would|can|might|like|say|tell|ask|want|try(?![ ]\w+ing)|mean|wonder|reckon|suppose|hope)\b
        | \b(?:then|but|or|um|uh|er|you|your|\w+'ll)\b | \b(?:to|the|a|my)$""",
    re.VERBOSE | re.IGNORECASE,
)
_THEIRS = {"myself": "themselves", "my": "their", "me": "them", "mine": "theirs", "our": "their", "us": "them"}


def bare_name(words: str, after: str = "") -> str:
    """Return "one of my old coats" as "old coats", to be said after an article of the narrator's.

    What came `after` the words is kept only if it is as short as "of lumber".
    """
    words += after if re.fullmatch(r" of \w+", after) and not re.fullmatch(r" of (?:it|them)", after) else ""
    text = _BEFORE_THE_NAME.sub("", one_line(words).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    text = re.sub(r"[^\w' -]", "", text.lower()).strip()
    return said_back(" ".join(_AFTER_THE_HEAD.sub("", text).split()[-_MOST_NAME_WORDS:]))


def is_told_as_we(sentence: str) -> bool:
    """Return whether a deed is better said back with "you" than with one player's name."""
    return bool(_SEVERAL.match(sentence.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))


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
    """Return the preposition that the sentence has just before the phrase, or nothing, for saying it back."""
    found = re.search(rf"(?i)\b({_PLACING}) (?:{_ARTICLE} )?{re.escape(phrase)}", sentence) if phrase else None
    return found[1].lower() if found else ""


def as_an_attempt(told: str) -> str:
    """Return "You lift the hook" as "You try to lift the hook"."""
    return told if told.startswith("You offer ") or " try " in told else told.replace("You ", "You try to ", 1)


def retold_of_several(sentence: str) -> str:
    """Return "Leo and I use a bench, quickly" as "Leo and you use a bench", or nothing if it does not begin so."""
    text = _AFTER_THE_DEED.sub("", one_line(sentence).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    is_a_pair = re.match(r"[A-Z]\w+(?: [A-Z]\w+)? and [A-Z]\w* \w", text)
    return said_back(text) if is_a_pair and len(text.split()) <= _MOST_DEED_WORDS else ""


def retold(sentence: str, name: str | None = None, *, joined: bool = False) -> str:
    """Return "can I kneel down?" as "You kneel down", or with a name as "Mara kneels down".

    It returns nothing unless the sentence opens with one short, plain clause about the speaker. With `joined`,
    two deeds with "and" between them count as one. A clause that begins with the name is kept as it is.
    """
    text = one_line(sentence).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if name and text.startswith(f"{name} "):
        deed = _AFTER_THE_DEED.sub("", text.removeprefix(name)).strip()
        is_plain = re.match(r"(?:\w+ly )?\w+s\b", deed) and not _NO_PLAIN_DEED.search(deed) and said_back(deed) == deed
        is_short = len(deed.split()) <= _MOST_DEED_WORDS and (joined or " and " not in deed)
        return f"{name} {deed}" if is_plain and is_short else ""
    # The second step of a sentence comes without its subject.
    text = re.sub(r"^and (?!(?:I|we|then)\b|[A-Z]|\w+[^s]s\b)", "I ", text)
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
