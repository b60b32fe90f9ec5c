"""Is what the table said the answer to a puzzle?"""

import re
from collections.abc import Sequence

import jellyfish

from companion.games.treachery_hill.material import Puzzle
from companion.kit.english import ONES, TEENS, TENS

_NUMBERS = {word: n for n, word in enumerate(ONES + TEENS)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}
_REASONS = re.compile(r"\b(?:because|since|cause|which means|so that)\b")
_DENIED = re.compile(r"\b(?:not|isnt|wasnt|never|rather than|instead of)\b.*?(?=[,.;]|\bbut\b|\bits\b|$)")
_TAKEN_BACK = re.compile(r"^.*[,.;!] *(?:no,? wait|wait,? no|no,? sorry|i mean|make that|scratch that)\b[,.!]? *(?=\w)")
_SHORTEST_ALIKE = 5
_ASKING = re.compile(
    r"(?:^|[,.;!?] *)(?:(?:what|how)(?! about)|whats|wheres?|whos?|why|which|when|please|tell|give|repeat"
    r"|(?:can|could|shall|should|will|would|do|does|did|are|have) (?:i|we|you|the|they|there)"
    r"|does|did|has|is (?:there|this|only|the(?! answer| word))|are (?:both|all|any)"
    r"|(?:can|will) (?:it|he|she)(?! be))\b"
)
_TALK = re.compile(
    r"\b(?:i|im|ive|ill|me|we|were|us|you|youre|it|its|this|that|thats|is|are|was|lets|dont|not?|yes|yeah|ok|okay|wait"
    r"|oh|ugh|hm+|um+|wow|damn|sorry|thanks|idea|clue|hint|hard|easy|tricky|again)\b"
)
_LEAD_IN = re.compile(
    r"\b(?:(?:answer|word|solution)(?: is|['\u2019]s)|(?:must|might|could|would|has to|got to|gotta) be"
    r"|(?:go|going) (?:with|for)|(?:think|reckon|believe|guess|guessing|bet|say|sure)(?: it(?:['\u2019]?s| is| was))?"
    r"|it['\u2019]?s(?= (?:an?|the|your) ))\s+",
    re.I,
)
_MOST_GUESS_WORDS = 4
_CONCLUDING = re.compile(
    r"\b(?:answers?(?: is| was)?|so|therefore|hence|means|leaves|leaving|makes(?: it)?|making it|gives"
    r"|(?:must|has to|got to|gotta) be|its|it is|it was|(?:we|i|id|wed|well|ill|lets) (?:say|think|reckon|pick"
    r"|choose|take|guess|answer)|(?:go|going) (?:with|for))\b"
)
_CLAUSE_END = re.compile(r"[,.;!?]|\b(?:and|as|but)\b")
_OF_ANOTHER = re.compile(r"\w (?:first|third|last|lying|lies|lied|innocent|out|wrong|empty)\b")


def guess_in(words: str) -> str:
    """Without the "we think it's"."""
    return _LEAD_IN.split(words)[-1]


def is_a_question(words: str) -> bool:
    """ "Is the cook lying?" is one, and "is it the cook?" is not."""
    return bool(_ASKING.search(_claim(words)))


def is_a_guess(puzzle: Puzzle, words: str) -> bool:
    """Of words that were not given as the answer: they name a likely one, or are no more than a thing."""
    claim = _claim(words)
    if is_a_question(words):
        return False
    said = _tokens(_conclusion(puzzle, words))
    if _names(said, (*puzzle.answers, *puzzle.rivals)) and not _is_a_pronoun(claim):
        return True
    guess = _claim(guess_in(words))
    return 0 < len(_tokens(guess)) <= _MOST_GUESS_WORDS and not _TALK.search(guess)


def _is_a_pronoun(claim: str) -> bool:
    """ "A hard one" names no number."""
    return bool(re.search(r"\b(?:this|that|hard|tough|tricky|good|next|another|no) one\b", claim))


def is_hedged(puzzle: Puzzle, words: str) -> bool:
    """ "A clock or a candle" is two answers, but "a shadow, or something" is one. So is working with no conclusion."""
    guesses = re.split(r"\bor\b(?! (?:so|something|whatever)\b)", _claim(words))
    if len(guesses) > 1:
        return not all(is_right(puzzle, guess) for guess in guesses)
    said = _tokens(_conclusion(puzzle, words))
    named = sum(_names(said, one) for one in (puzzle.answers, *([rival] for rival in set(_rivals(puzzle, said)))))
    return named > 1 and not is_right(puzzle, words)


def is_right(puzzle: Puzzle, words: str) -> bool:
    said = _tokens(_conclusion(puzzle, words))
    right, wrong = _first(said, puzzle.answers), _first(said, _rivals(puzzle, said))
    return right < len(said) and right <= wrong


def _rivals(puzzle: Puzzle, said: Sequence[str]) -> list[str]:
    counts = any(answer.isdigit() for answer in puzzle.answers)
    return [*puzzle.rivals, *(word for word in said if counts and word.isdigit() and word not in puzzle.answers)]


def _names(said: Sequence[str], phrases: Sequence[str]) -> bool:
    return _first(said, phrases) < len(said)


def _names_a_likely_one(puzzle: Puzzle, text: str) -> bool:
    said = _tokens(text)
    return _names(said, (*puzzle.answers, *_rivals(puzzle, said))) and not _is_a_pronoun(text)


def _conclusion(puzzle: Puzzle, words: str) -> str:
    """What the working leads up to, as in "the priest first, so it's the doctor". With none, the whole claim."""
    claim = _claim(words)
    # Reasons follow an answer, unless nothing before them was one.
    text = claim if _names_a_likely_one(puzzle, claim) else _DENIED.sub(" ", _plain(words))
    for part in reversed(_CONCLUDING.split(text)[1:]):
        clause = _CLAUSE_END.split(part.lstrip(" ,"))[0]
        brief = len(_tokens(clause)) <= _MOST_GUESS_WORDS and not _OF_ANOTHER.search(clause.removeprefix("the "))
        if brief and _names_a_likely_one(puzzle, clause):
            return clause
    return claim


def _plain(words: str) -> str:
    return re.sub(r"['\N{RIGHT SINGLE QUOTATION MARK}]", "", words.casefold())


def _claim(words: str) -> str:
    """Without the reasons given for it, what it is said not to be, or what was taken back."""
    plain = _TAKEN_BACK.sub("", _plain(words))
    return _DENIED.sub(" ", _REASONS.split(plain)[0] or plain)


def _tokens(text: str) -> list[str]:
    """Numbers come out as digits, however they went in."""
    tokens: list[str] = []
    after_tens = False
    for word in re.findall(r"[^\W\d_]+|[0-9]+", text.casefold()):
        if after_tens and word in ONES[1:]:
            tokens[-1] = str(int(tokens[-1]) + _NUMBERS[word])
        else:
            tokens.append(str(_NUMBERS.get(word, word)))
        after_tens = word in TENS
    return tokens


def _first(said: Sequence[str], phrases: Sequence[str]) -> int:
    """Where the earliest of the phrases begins, or past the end."""
    wanted = [_tokens(phrase.replace("'", "")) for phrase in phrases]
    for at in range(len(said)):
        for phrase in wanted:
            if at + len(phrase) <= len(said) and all(map(_same, said[at:], phrase)):
                return at
    return len(said)


def _same(said: str, word: str) -> bool:
    if said in (word, f"{word}s", f"{word}es"):
        return True
    if min(len(said), len(word)) < _SHORTEST_ALIKE:
        return False
    return jellyfish.metaphone(said) == jellyfish.metaphone(word) and jellyfish.levenshtein_distance(said, word) <= 1
