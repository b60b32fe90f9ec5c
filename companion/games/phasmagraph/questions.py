"""What kind of question some words are, by the cues in `questions.yaml`."""

import re

from companion.games.phasmagraph.book import BY_NOUN, Book
from companion.games.phasmagraph.spelling import tokens_of
from companion.games.phasmagraph.state import Question
from companion.kit.english import capitalised

YES_OR_NO = ("no", "yes")
_NEAR_THE_FRONT = 15
"""Letters. In "tell us about the man who did it", "who" asks nothing."""
_SCENE = re.compile(r"(when|where) (you|i|we|he|she|they|it|the)\b")
"""In "when you died, who was there?" the first clause only sets the scene."""
_OWNERS = {"yours": "mine", "mine": "yours", "his": "his", "hers": "hers", "theirs": "theirs"}
_TURNED = {"me": "you", "us": "you", "you": "me"}
_AUXILIARY = "(?:did|does|do|was|were|is|are|has|have|will|would|should|shall|can)"
_ROUND_A_VERB = ("i", "we", "he", "she", "they", "him", "them", "will", "would", "should", "shall", "can")
_CONTRACTIONS = {"'s": " is", "'re": " are", "'d": " did", "'ll": " will", "'ve": " have", "'m": " am"}


def plain(text: str) -> str:
    """Lower case, with "who's" as "who is", and no apostrophes."""
    text = " ".join(tokens_of(text))
    text = re.sub(r"\b(who|what|where|when|why|how)s\b", r"\1 is", text)
    pattern = r"\b(who|what|where|when|why|how|it|he|she|that|there|you|we|they|i)('s|'re|'d|'ll|'ve|'m)\b"
    return re.sub(pattern, lambda found: found[1] + _CONTRACTIONS[found[2]], text).replace("'", "")


def is_question(book: Book, text: str, *, awaited: bool, alone: bool = False) -> bool:
    """The question mark is no help: speech has none."""
    cues, words = book.questions, plain(text)
    clauses = (cues.openers.sub("", plain(clause)) for clause in re.split(r"[,.;:!]", text))
    late = len(words.split()) > 2 and any(cue.search(words) for cue in (cues.asking_late, cues.inverted, cues.reported))
    late = late or (awaited and alone and bool(cues.remarks.search(words)))
    return any(map(cues.asking.match, clauses)) or bool(late or (awaited and cues.follow_up.fullmatch(words)))


def is_about_the_game(book: Book, text: str) -> bool:
    """Whatever is put to the spirit by name is the spirit's."""
    return bool(book.questions.of_the_game.search(plain(text))) and not is_put_to_the_spirit(book, text)


def is_put_to_the_spirit(book: Book, text: str) -> bool:
    """By name, before the question or after it."""
    called = book.questions.to_the_spirit
    return bool(called.match(plain(text)) or called.fullmatch(plain(text.rpartition(",")[2])))


def question_in(book: Book, text: str, asker: str | None) -> Question:
    text = book.questions.noises.sub("", text)
    heart = heart_of(book, text)
    if book.questions.indirect.match(plain(text)) and not re.search(r"[,.;:]", text):
        text = f"{book.examples['indirect'][0]} {text[0].lower()}{text[1:]}"
    shown = capitalised(re.sub(r"\bi\b", "I", re.sub(r"(?i)^(spirits?) ", r"\1, ", text.strip())))
    order = book.questions.requests.match(plain(text)) and not book.questions.polar.match(plain(text))
    shown += "" if shown.endswith(("?", ".", "!")) else "." if order else "?"
    pair = _alternatives(book, heart)
    if pair or _is_polar(book, heart):
        return Question(shown, asker, fact_in(book, heart) or gist(book, heart), pair or YES_OR_NO)
    return Question(shown, asker, _about(book, heart))


def _about(book: Book, heart: str) -> str:
    kinds = book.questions.kinds
    fitting = (kind.about for kind in kinds if kind.cues.search(heart))
    sorts = (_sort_of_noun(book, heart) if about == BY_NOUN else about for about in fitting)
    return next(filter(None, sorts), kinds[-1].about)


def _sort_of_noun(book: Book, heart: str) -> str | None:
    """In "your favourite dinner song" it is the last noun that counts."""
    head = book.questions.head.match(heart)
    for word in reversed(head[0].split() if head else ()):
        for sort, nouns in book.questions.nouns.items():
            if word in nouns or word.removesuffix("s") in nouns:
                return sort
    return None


def heart_of(book: Book, text: str) -> str:
    """The question itself, without whom it is put to, what leads up to it, or a "can you tell us"."""
    cues = book.questions
    clauses = [cues.openers.sub("", plain(clause)) for clause in re.split(r"[,.;:!?]", text)]
    if called := cues.to_the_spirit.match(clauses[0]):
        clauses[0] = clauses[0][called.end() :].strip()
    starts = [at for at, clause in enumerate(clauses) if cues.asking.match(clause)]
    direct = [at for at in starts if not _SCENE.match(clauses[at])]
    start = next(iter(direct or starts), 0)
    is_tag = start > 0 and len(clauses[start].split()) == 2 and cues.polar.match(clauses[start])
    heart = " ".join(filter(None, clauses[0 if is_tag else start :]))
    heart = f"is it so {heart}" if is_tag else _without_preface(book, heart)
    if cues.orders.match(heart):
        return f"tell {heart}"
    if request := cues.signs.match(heart):
        return f"is it so {heart[request.end() :].strip()}"
    if (request := cues.requests.match(heart)) and (rest := heart[request.end() :].strip()):
        heart = re.sub(r"^(if|whether)\b", "is it so", rest) if cues.open.match(rest) else f"tell {rest}"
    asks = cues.open.search(heart)
    if asks and not cues.polar.match(heart) and not (heart.startswith("tell ") and asks.start() > _NEAR_THE_FRONT):
        # "To whom…?" and "you died where?" begin with their question word, like the rest.
        return f"{heart[asks.start() :]} {cues.fillers.sub('', heart[: asks.start()])}".strip()
    return heart


def _without_preface(book: Book, heart: str) -> str:
    """Speech comes with few commas, and a question may be reported: "Jonah wants to know if…"."""
    cues = book.questions
    if cues.asking.match(heart) and not _SCENE.match(heart):
        return heart
    if reported := cues.reported.search(heart):
        heart = heart[reported.end() :].strip()
    lead, _, rest = heart.partition(" ")
    supposing = lead in ("if", "whether")
    rest = rest if supposing or _SCENE.match(heart) else heart
    asks = cues.open.search(rest)
    starts = [found.start() for found in (cues.inverted.search(rest), re.search(r"\btell (us|me)\b", rest)) if found]
    if starts and not (asks and asks.start() < min(starts)):
        return rest[min(starts) :]
    if asks and starts:
        return rest[asks.start() :]
    return f"is it so {rest}" if supposing else heart


def _is_polar(book: Book, heart: str) -> bool:
    return not (book.questions.open.match(heart) or heart.startswith("tell "))


def _alternatives(book: Book, heart: str) -> tuple[str, ...]:
    """ "A man or a woman?" offers male and female."""
    before, _, after = heart.rpartition(" or ")
    slight, same = book.questions.slight, book.vocabulary.same
    sides = [[word for word in side.split() if word not in slight] for side in (before, after)]
    if not all(sides) or re.match(
        r"(not|no|something|anything|someone|somebody|what|(did|do|does|was|were|is|are|have)nt)\b", after
    ):
        return ()
    if after in _OWNERS and before.split()[-1] in _OWNERS:
        return _OWNERS[before.split()[-1]], _OWNERS[after]
    if doers := _doers(before, after):
        return doers
    if sides_of_a_preposition := _objects(before, after):
        return sides_of_a_preposition
    usual = [[next((one for one in same if word in same[one]), word) for word in side] for side in sides]
    for pair in book.vocabulary.pairs:
        if any(one in usual[0] and other in usual[1] for one, other in (pair, pair[::-1])):
            return pair
    if re.match(rf"{_AUXILIARY} (you|i|we|he|she|they) ", after):
        # Two whole questions differ first in their verbs.
        own = [
            [word for word in side if word not in other and word not in _ROUND_A_VERB]
            for side, other in (sides, sides[::-1])
        ]
        if all(own):
            return own[0][0], own[1][0]
    if sides[0][-1] == sides[1][-1] and min(map(len, sides)) > 1:
        sides = [side[:-1] for side in sides]
    # "Or a rusty knife" ends with its word, and "or father know" begins with it.
    second = sides[1][-1 if after.split()[0] in slight else 0]
    return (sides[0][-1], second) if sides[0][-1] != second else ()


def _objects(before: str, after: str) -> tuple[str, ...]:
    """ "With me, or with Vivien?" offers the asker and Vivien."""
    second = re.fullmatch(r"(with|for|at|to|by|from|of) (?:\w+ )?(\w+)", after)
    first = second and re.search(rf"\b{second[1]} (me|us|you)$", before)
    return tuple(_TURNED.get(word, word) for word in (first[1], second[2])) if first and second else ()


def _doers(before: str, after: str) -> tuple[str, ...]:
    """ "Did you burn it, or did Clara?" offers the spirit and Clara."""
    doer = rf"{_AUXILIARY} (?:(?:the|your|my|his|her) )?(\w+)"
    first, second = (
        re.match(doer, before),
        re.fullmatch(doer, after.replace("was it ", "was ", before.startswith("did "))),
    )
    if not (first and second) or first[1] in (second[1], "it"):
        return ()
    return tuple({"you": "me", "i": "you", "he": "him", "she": "her"}.get(one[1], one[1]) for one in (first, second))


def fact_in(book: Book, heart: str) -> str | None:
    return next((id for id, fact in book.questions.facts.items() if fact.cues.search(heart)), None)


def stem(word: str) -> str:
    return re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word)


def gist(book: Book, heart: str) -> str:
    """The same for two wordings of one question."""
    return " ".join(sorted({stem(word) for word in heart.split() if word not in book.questions.slight})) or heart
