"""What the spirit's story makes true, so that no answer contradicts an earlier one."""

from dataclasses import dataclass

from companion.games.phasmagraph.book import Book, Story
from companion.games.phasmagraph.slots.questions import gist
from companion.games.phasmagraph.spirit import stories
from companion.games.phasmagraph.spirit.guesses import Guess, guess_in
from companion.games.phasmagraph.state import Question
from companion.games.phasmagraph.turn import Turn


@dataclass(frozen=True)
class Claim:
    """Something that a question supposes, and that a yes would make true."""

    id: str
    guess: Guess | None = None
    """If it tries some words or an age for the story, the story alone decides it."""


def claim_in(turn: Turn, question: Question) -> Claim:
    """Return what a yes to the question would mean."""
    plain = question.about if question.about in turn.book.questions.facts else gist(turn.book, question.text)
    return _guess(turn, question, question.text) or Claim(plain)


def claim_for(turn: Turn, question: Question, word: str) -> Claim:
    """Return what choosing one side of "this or that?" would mean. The question's own claim is that of its first."""
    book, questions = turn.book, turn.book.questions
    row = next((row for row in questions.rivals if question.about in row), ())
    if word in row or (word in questions.facts and not question.claim):
        return Claim(word)
    if guess := _guess(turn, question, word):
        return guess
    if question.about in questions.facts and word == question.pair[0]:
        return Claim(question.about)
    if len(row) == 2:
        return Claim(next(fact for fact in row if fact != question.about))
    return Claim(f"{gist(book, question.text)}={word}")


def _guess(turn: Turn, question: Question, text: str) -> Claim | None:
    guess = guess_in(turn.book, question, text, [sitter.name for sitter in turn.state.people])
    return Claim("", guess) if guess else None


def stories_allowing(turn: Turn, claim: Claim, truth: bool) -> list[str]:
    """Return those of the spirit's remaining stories in which the claim could have this truth."""
    memory = turn.state.secret
    truths = {id: _truth_of(turn.book, stories.as_told(turn, id), memory.beliefs, claim) for id in memory.stories}
    return [id for id, its in truths.items() if its in (None, truth)]


def believe(turn: Turn, claim: Claim, truth: bool) -> None:
    """Remember an answer that no story settles."""
    if not claim.guess:
        turn.state.secret.beliefs[claim.id] = truth


def _truth_of(book: Book, story: Story, beliefs: dict[str, bool], claim: Claim) -> bool | None:
    """Return whether the claim is true, given the story and the earlier answers, or None if they leave it open."""
    if claim.guess:
        return claim.guess.is_right(book, story)
    questions = book.questions
    known = dict.fromkeys((*questions.always, *story.holds), True) | beliefs
    known |= {implied: True for id in known if known[id] for implied in questions.implies.get(id, ())}

    def fact(id: str) -> bool | None:
        if id in known:
            return known[id]
        for group in (group for group in questions.rivals if id in group):
            rivals = [known.get(rival) for rival in group if rival != id]
            if True in rivals or rivals == [False]:
                return True not in rivals
        return None

    implied = questions.implies.get(claim.id, ())
    return False if any(fact(id) is False for id in implied) else fact(claim.id)
