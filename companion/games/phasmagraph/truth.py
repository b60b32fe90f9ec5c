"""What the spirit's story makes true, so that no answer contradicts an earlier one."""

from dataclasses import dataclass

from companion.games.phasmagraph.book import GUESS, Book, Story
from companion.games.phasmagraph.questions import gist, telling_stems
from companion.games.phasmagraph.state import Question, Secret
from companion.kit.text.words import stem

_PRONOUNS = ("i", "he", "she", "him", "her")
"""In the lexicon for the lowest cards, and no guess at anything."""


@dataclass(frozen=True)
class Claim:
    """What a yes would mean."""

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
    if tried := next((word for word in telling_stems(book, text) if word in possible - set(_PRONOUNS)), None):
        return Claim(f"{part}={tried}", (part, tried))
    return Claim(gist(book, text), (part, "")) if part in book.questions.settled else None


def stories_allowing(book: Book, secret: Secret, claim: Claim, truth: bool) -> list[str]:
    stories = book.lexicon.stories
    return [id for id in secret.stories if _stance(book, stories[id], secret.beliefs, claim) in (None, truth)]


def _stance(book: Book, story: Story, beliefs: dict[str, bool], claim: Claim) -> bool | None:
    """None where the story leaves it open."""
    if claim.guess:
        return claim.guess[1] in map(stem, story.words.get(claim.guess[0], ()))
    questions = book.questions
    held = dict.fromkeys((*questions.always, *story.holds), True) | beliefs
    held |= {implied: True for id in held if held[id] for implied in questions.implies.get(id, ())}

    def stance(id: str) -> bool | None:
        if id in held:
            return held[id]
        for group in (group for group in questions.rivals if id in group):
            rivals = [held.get(rival) for rival in group if rival != id]
            if True in rivals or rivals == [False]:
                return True not in rivals
        return None

    implied = questions.implies.get(claim.id, ())
    return False if any(stance(id) is False for id in implied) else stance(claim.id)
