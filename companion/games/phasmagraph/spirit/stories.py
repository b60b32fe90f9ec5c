"""The stories that the spirit could still be telling, given what the players have answered in its name."""

from collections.abc import Iterator

from companion.games.phasmagraph.book import Book, Story
from companion.games.phasmagraph.spirit.guesses import AGE, Guess, guess_in
from companion.games.phasmagraph.state import YES_OR_NO, State
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.english import number_name


def _allowed(turn: Turn) -> list[str]:
    """Return the stories that touch no theme that the table has ruled out."""
    ruled_out = set(turn.state.setup.ruled_out)
    return [id for id, story in turn.book.lexicon.stories.items() if ruled_out.isdisjoint(story.tags)]


def narrow(turn: Turn) -> None:
    """Give the spirit its stories if it has none yet, and drop those that a player's answer has made unlikely."""
    state, stories, able = turn.state, turn.book.lexicon.stories, _allowed(turn)
    left = [id for id in state.secret.stories if id in stories] or [id for id in able if id not in state.met] or able
    for guess, is_true in _players_answers(turn.book, state):
        left = [id for id in left if guess.is_right(turn.book, stories[id]) == is_true] or left
    state.secret.stories = left


def as_told(turn: Turn, id: str) -> Story:
    """Return a story in which each part that a player has answered otherwise is replaced by the player's word."""
    book, story = turn.book, turn.book.lexicon.stories[id]
    for guess in (guess for guess, is_true in _players_answers(book, turn.state) if is_true):
        if guess.ages and len(guess.ages) == 1:
            story = _with(book, story, AGE, number_name(guess.ages[0]))
        for word, parts in guess.words:
            if not Guess(((word, parts),)).is_right(book, story):
                story = _with(book, story, parts[0], word)
    return story


def _with(book: Book, story: Story, part: str, word: str) -> Story:
    sorts = (part, *book.questions.parts.get(part, ()))
    return story.model_copy(
        update={
            "words": story.words | {sort: (word,) for sort in sorts if sort in story.words},
            "particulars": {sort: words for sort, words in story.particulars.items() if sort not in sorts},
            "also": {sort: words for sort, words in story.also.items() if sort != part},
        }
    )


def _players_answers(book: Book, state: State) -> Iterator[tuple[Guess, bool]]:
    """Yield what the players have said of this spirit's story, each as a guess and whether it is true."""
    first = state.round
    while first in state.returns:
        first -= 1
    players = [sitter.name for sitter in state.people]
    for answer in state.answers:
        question = answer.question
        if answer.round < first or answer.by == state.companion or question.line:
            continue
        if question.pair == YES_OR_NO:
            if answer.word in YES_OR_NO and (guess := guess_in(book, question, question.text, players)):
                yield guess, answer.word == "yes"
        elif answer.word in question.pair:
            if guess := guess_in(book, question, answer.word, players):
                yield guess, True
        elif question.about in (*book.questions.settled, AGE) and not answer.colour:
            yield Guess(((answer.word, (question.about,)),)), True
