"""What kind of question some words are, by the cues in `questions.yaml`."""

import re

from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.offers import tokens_of
from companion.games.phasmagraph.state import Question
from companion.kit.english import capitalised

YES_OR_NO = ("no", "yes")
_NEAR_THE_FRONT = 15
"""Letters. In "tell us about the man who did it", "who" asks nothing."""
_CONTRACTIONS = {"'s": " is", "'re": " are", "'d": " did", "'ll": " will", "'ve": " have", "'m": " am"}


def plain(text: str) -> str:
    """Lower case, with "who's" as "who is", and no apostrophes."""
    text = " ".join(tokens_of(text))
    text = re.sub(r"\b(who|what|where|when|why|how)s\b", r"\1 is", text)
    pattern = r"\b(who|what|where|when|why|how|it|he|she|that|there|you|we|they|i)('s|'re|'d|'ll|'ve|'m)\b"
    return re.sub(pattern, lambda found: found[1] + _CONTRACTIONS[found[2]], text).replace("'", "")


def is_question(book: Book, text: str, *, awaited: bool) -> bool:
    """The question mark is no help: speech has none."""
    cues, words = book.questions, plain(text)
    clauses = (plain(clause) for clause in re.split(r"[,.;:!]", text))
    late = len(words.split()) > 2 and cues.asking_late.search(words)
    return any(map(cues.asking.match, clauses)) or bool(late or (awaited and cues.follow_up.fullmatch(words)))


def question_in(book: Book, text: str, asker: str | None) -> Question:
    heart = heart_of(book, text)
    shown = capitalised(re.sub(r"\bi\b", "I", text.strip()))
    order = book.questions.requests.match(plain(text)) and not book.questions.polar.match(plain(text))
    shown += "" if shown.endswith(("?", ".", "!")) else "." if order else "?"
    pair = _alternatives(book, heart)
    if pair or _is_polar(book, heart):
        return Question(shown, asker, fact_in(book, heart) or gist(book, heart), pair or YES_OR_NO)
    kinds = book.questions.kinds
    kind = next((kind for kind in kinds if kind.cues.search(heart)), kinds[-1])
    return Question(shown, asker, kind.about, kind.pair)


def heart_of(book: Book, text: str) -> str:
    """The question itself, without whom it is put to, what leads up to it, or a "can you tell us"."""
    cues = book.questions
    clauses = [plain(clause) for clause in re.split(r"[,.;:!?]", text)]
    if called := cues.to_the_spirit.match(clauses[0]):
        clauses[0] = clauses[0][called.end() :].strip()
    starts = [at for at, clause in enumerate(clauses) if cues.asking.match(clause)]
    # In "when you died, who was there?" the first clause only sets the scene.
    direct = [at for at in starts if not re.match(r"(when|where) (you|i|we|he|she|they|it|the)\b", clauses[at])]
    start = next(iter(direct or starts), 0)
    is_tag = start > 0 and len(clauses[start].split()) == 2 and cues.polar.match(clauses[start])
    heart = " ".join(filter(None, clauses[0 if is_tag else start :]))
    heart = f"is it so {heart}" if is_tag else heart
    if request := cues.signs.match(heart):
        return f"is it so {heart[request.end() :].strip()}"
    if (request := cues.requests.match(heart)) and (rest := heart[request.end() :].strip()):
        heart = re.sub(r"^(if|whether)\b", "is it so", rest) if cues.open.match(rest) else f"tell {rest}"
    asks = cues.open.search(heart)
    if asks and not cues.polar.match(heart) and not (heart.startswith("tell ") and asks.start() > _NEAR_THE_FRONT):
        # "To whom…?" and "you died where?" begin with their question word, like the rest.
        return f"{heart[asks.start() :]} {cues.fillers.sub('', heart[: asks.start()])}".strip()
    return heart


def _is_polar(book: Book, heart: str) -> bool:
    return not (book.questions.open.match(heart) or heart.startswith("tell "))


def _alternatives(book: Book, heart: str) -> tuple[str, ...]:
    """ "A man or a woman?" offers male and female."""
    before, _, after = heart.rpartition(" or ")
    slight, same = book.questions.slight, book.vocabulary.same
    sides = [[word for word in side.split() if word not in slight] for side in (before, after)]
    if not all(sides) or re.match(r"(not|no|something|anything|someone|somebody|what)\b", after):
        return ()
    usual = [[next((one for one in same if word in same[one]), word) for word in side] for side in sides]
    for pair in book.vocabulary.pairs:
        if any(one in usual[0] and other in usual[1] for one, other in (pair, pair[::-1])):
            return pair
    # "Or a rusty knife" ends with its word, and "or father know" begins with it.
    second = sides[1][-1 if after.split()[0] in slight else 0]
    return (sides[0][-1], second) if sides[0][-1] != second else ()


def fact_in(book: Book, heart: str) -> str | None:
    return next((id for id, fact in book.questions.facts.items() if fact.cues.search(heart)), None)


def stem(word: str) -> str:
    return re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word)


def gist(book: Book, heart: str) -> str:
    """The same for two wordings of one question."""
    return " ".join(sorted({stem(word) for word in heart.split() if word not in book.questions.slight})) or heart
