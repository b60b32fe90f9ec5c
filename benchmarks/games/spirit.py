"""Free questions put to the spirit, in solo seances: `python -m benchmarks.games.spirit [FILE] [SEED]`.

FILE has a question to a line, perhaps after the kind of answer that it wants and a bar: `place | Where did you die?`.
They are shuffled and asked in turn, so that the spirit's cards run down as they do in play. Each answer is printed, for
somebody to judge, and checked against the rules. A labelled one is scored by the list that its word is in.

`python -m benchmarks.games.spirit --stories [SEANCES] [SEED]` counts the answers that contradict an earlier one.
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.games.spirit_stories import cross_examined
from benchmarks.report import share
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.session.messages import Said

QUESTIONS = Path(__file__).with_name("spirit_questions.txt")
KINDS = {
    "person": "self name culprit beloved sitter person relation other-name his-name her-name man woman job trade",
    "place": "place hiding whereabouts spot town grave room direction distance which",
    "time": "time future duration occasion hour day month season year",
    "reason": "motive purpose want reason",
    "manner": "manner remedy feeling means entry meeting discovery loss start ending sign afterlife degree death doing",
    "thing": "thing want regret omen sound message manner remedy motive purpose feeling colour object sight weapon song"
    " missed fear meaning deed doing act event fate topic writing afterlife other-name sign animal book"
    " clothing smell character self avoid being plant",
    "number": "number duration age years amount often",
    "yes-no": "yes no",
}
"""The lexicon's lists that give each kind of answer. There is also the kind `choice`, for "this or that?"."""


@dataclass(frozen=True)
class Reply:
    question: str
    word: str | None
    cards: tuple[str, ...] = ()
    broken: str | None = None


def broken_rule(before, answer) -> str | None:
    """Return the rule that an answer breaks, if any. It does not use the game's `rules`, so that it can check them."""
    laid = [card.card for card in before.face_down[:1]]
    if not set(laid) <= set(answer.cards) <= {*laid, *before.sitter(before.companion).hand}:
        return "not its cards"
    if answer.colour:
        colour = "red" if answer.cards[0][-1] in "HD" else "black"
        known = answer.word in before.colours or answer.others or any(answer.word in c for c in before.choices)
        kept = before.colours.get(answer.word, colour) == colour
        return None if len(answer.cards) == 1 and known and kept else "wrong colour"
    letters = sum({"A": 1, "J": 10, "Q": 10, "K": 10}.get(card[:-1]) or int(card[:-1]) for card in answer.cards)
    return None if letters == len(answer.word) and len(set(answer.cards)) == len(answer.cards) <= 3 else "wrong length"


def replies(questions: list[str], seed: int) -> Iterator[Reply]:
    user_data, session = UserData(keeping=False), None
    for number, question in enumerate(questions):
        if session is None or session.play.now.state.phase != "asking":
            session = user_data.new_game(open_game("phasmagraph"), "spirit", ("Sam",), "virtual", 1000 * seed + number)
            session.hear(Said("is anybody there"))
            session.hear(Said("do you have a message for us"))
        before = session.play.now.state
        session.hear(Said(question))
        answers = session.play.now.state.answers[len(before.answers) :]
        if answers:
            yield Reply(question, answers[0].word, answers[0].cards, broken_rule(before, answers[0]))
        else:
            session = None
            yield Reply(question, None)


def is_of_kind(reply: Reply, kind: str) -> bool:
    book = open_game("phasmagraph").book
    lexicon, asked = book.lexicon, reply.question.lower()
    lists = [lexicon.replies, lexicon.any_spirit, lexicon.one_of, *(story.words for story in lexicon.stories.values())]
    names = KINDS.get(kind, "neither old young").split()
    words = {word for by_name in lists for name in names for word in by_name.get(name, ())}
    if kind == "choice":
        said = (reply.word, *book.vocabulary.same.get(reply.word, ()))
        return reply.word in words | {"former", "latter"} or any(word and word in asked for word in said)
    return reply.word in words | ({"sam"} if kind == "person" else set())


def read_questions(path: Path) -> dict[str, str]:
    """Return each question in a file with its kind of answer, or with "" if it has no label."""
    lines = (line.replace("\t", "|").rpartition("|") for line in path.read_text().splitlines() if line.strip())
    return {question.strip(): kind.strip() for kind, _, question in lines if not (kind or question).startswith("#")}


def main(file: Path = QUESTIONS, seed: str = "0") -> None:
    kinds = read_questions(Path(file))
    questions = random.Random(seed).sample(list(kinds), len(kinds))
    answered = list(replies(questions, int(seed)))
    right = {reply: is_of_kind(reply, kinds[reply.question]) for reply in answered if kinds[reply.question]}
    for reply in answered:
        notes = [reply.broken, None if right.get(reply, True) else f"not {kinds[reply.question]}"]
        word = reply.word.upper() if reply.word else "(no answer)"
        print(f"{reply.question}  {word}  {' '.join(reply.cards)}", *(f"[{note}]" for note in notes if note))
    print(f"\nAnswered: {share(sum(bool(reply.word) for reply in answered), len(answered))}")
    print(f"Broke a rule: {sum(bool(reply.broken) for reply in answered)}")
    if right:
        print(f"Of the labelled kind: {share(sum(right.values()), len(right))}")


def count_contradictions(count: str = "100", seed: str = "0") -> None:
    """Print each simulated seance in which the spirit contradicts itself, and then the shares."""
    user_data = UserData(keeping=False)
    seances = [list(cross_examined(user_data, 1000 * int(seed) + number)) for number in range(int(count))]
    faulty = [seance for seance in seances if any(one.contradicts for one in seance)]
    for seance in faulty:
        print(*(f"{one.question} {str(one.word).upper()}{' [contradicts]' * one.contradicts}" for one in seance))
    answered = [one for seance in seances for one in seance if one.word]
    print(f"\nAnswered: {share(len(answered), sum(map(len, seances)))}")
    print(f"Answers that contradict an earlier one: {share(sum(one.contradicts for one in answered), len(answered))}")
    print(f"Seances with a contradiction: {share(len(faulty), len(seances))}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--stories"]:
        count_contradictions(*sys.argv[2:])
    else:
        main(*sys.argv[1:])
