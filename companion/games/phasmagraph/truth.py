"""What the spirit's story makes true, so that no answer contradicts an earlier one."""

from dataclasses import dataclass

from companion.games.phasmagraph.book import Book, Story
from companion.games.phasmagraph.questions import fact_in, gist, stem
from companion.games.phasmagraph.state import Secret

_PRONOUNS = ("i", "he", "she", "him", "her")
"""In the lexicon for the lowest cards, and no guess at anything."""


@dataclass(frozen=True)
class Claim:
    """What a yes would mean."""

    id: str
    guess: tuple[str, str] | None = None
    """A part of the story, and the word that the question tries for it."""


def claim_in(book: Book, heart: str) -> Claim:
    if fact := fact_in(book, heart):
        return Claim(fact)
    questions = book.questions
    stems = [stem(word) for word in heart.split() if word not in questions.slight and word not in _PRONOUNS]
    for about, cues in (*questions.plain_guesses.items(), *questions.guesses.items()):
        possible = {stem(word) for story in book.lexicon.stories.values() for word in story.words.get(about, ())}
        tried = next((word for word in stems if word in possible), None)
        if tried and cues.search(heart):
            return Claim(f"{about}={tried}", (about, tried))
    wrong = next((about for about, cues in questions.plain_guesses.items() if cues.search(heart)), None)
    return Claim(gist(book, heart), (wrong, "") if wrong else None)


def claim_for(book: Book, word: str, heart: str, pair: tuple[str, ...]) -> Claim:
    """What choosing one side of "this or that?" would mean."""
    if word in book.questions.facts and " you " in f" {heart} ":
        return Claim(word)
    other = next(one for one in pair if one != word)
    before = heart.split(" or ")[0].split()
    named = [word if one == other else one for one in before]
    return claim_in(book, " ".join(named if word in named else [*named, word]))


def stories_allowing(book: Book, secret: Secret, claim: Claim, truth: bool) -> list[str]:
    stories = book.lexicon.stories
    return [id for id in secret.stories if _stance(book, stories[id], secret.beliefs, claim) in (None, truth)]


def _stance(book: Book, story: Story, beliefs: dict[str, bool], claim: Claim) -> bool | None:
    """None where the story leaves it open."""
    if claim.guess:
        return claim.guess[1] in map(stem, story.words.get(claim.guess[0], ()))
    questions = book.questions
    held = dict.fromkeys((*questions.always, *story.holds), True) | beliefs
    held |= {
        implied: True for id in held if held[id] and id in questions.facts for implied in questions.facts[id].implies
    }

    def stance(id: str) -> bool | None:
        if id in held:
            return held[id]
        for group in (group for group in questions.rivals if id in group):
            rivals = [held.get(rival) for rival in group if rival != id]
            if True in rivals or rivals == [False]:
                return True not in rivals
        return None

    implied = questions.facts[claim.id].implies if claim.id in questions.facts else ()
    return False if any(stance(id) is False for id in implied) else stance(claim.id)
