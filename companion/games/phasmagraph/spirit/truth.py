"""What the spirit's story makes true, so that no answer contradicts an earlier one."""

from dataclasses import dataclass

from companion.games.phasmagraph.book import GUESS, Book, Story
from companion.games.phasmagraph.slots.questions import content_stems, gist
from companion.games.phasmagraph.state import Question, SpiritMemory
from companion.kit.text.words import stem

_PRONOUNS = ("i", "he", "she", "him", "her")
"""The lexicon has these for the lowest cards, but a question that uses one is not guessing it."""


@dataclass(frozen=True)
class Claim:
    """Something that a question supposes, and that a yes would make true."""

    id: str
    guess: tuple[str, str] | None = None
    """A part of the story, and the word that the question tries for it."""


def claim_in(book: Book, question: Question) -> Claim:
    """Return what a yes to the question would mean."""
    if question.about in book.questions.facts:
        return Claim(question.about)
    return _guess(book, question, question.text) or Claim(gist(book, question.text))


def claim_for(book: Book, question: Question, word: str) -> Claim:
    """Return what choosing one side of "this or that?" would mean. The question's own claim is that of its first."""
    questions = book.questions
    row = next((row for row in questions.rivals if question.about in row), ())
    if word in row or (word in questions.facts and not question.claim):
        return Claim(word)
    if question.about in questions.facts and word == question.pair[0]:
        return Claim(question.about)
    if len(row) == 2:
        return Claim(next(fact for fact in row if fact != question.about))
    return _guess(book, question, word) or Claim(f"{gist(book, question.text)}={word}")


def _guess(book: Book, question: Question, text: str) -> Claim | None:
    """Return the guess that `text` makes at a part of the story, if the question is one."""
    if not question.claim.startswith(GUESS):
        return None
    part = question.claim.removeprefix(GUESS)
    possible = {stem(word) for story in book.lexicon.stories.values() for word in story.words.get(part, ())}
    if tried := next((word for word in content_stems(book, text) if word in possible - set(_PRONOUNS)), None):
        return Claim(f"{part}={tried}", (part, tried))
    return Claim(gist(book, text), (part, "")) if part in book.questions.settled else None


def stories_allowing(book: Book, memory: SpiritMemory, claim: Claim, truth: bool) -> list[str]:
    """Return those of the spirit's remaining stories in which the claim could have this truth."""
    stories = book.lexicon.stories
    return [id for id in memory.stories if _truth_of(book, stories[id], memory.beliefs, claim) in (None, truth)]


def _truth_of(book: Book, story: Story, beliefs: dict[str, bool], claim: Claim) -> bool | None:
    """Return whether the claim is true, given the story and the earlier answers, or None if they leave it open."""
    if claim.guess:
        return claim.guess[1] in map(stem, story.words.get(claim.guess[0], ()))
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
