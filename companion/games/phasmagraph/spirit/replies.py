"""What the spirit says to each sort of question. Every reply is remembered in `state.secret`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.games.phasmagraph.book import Story
from companion.games.phasmagraph.slots.questions import gist
from companion.games.phasmagraph.spirit import guesses, stories, truth
from companion.games.phasmagraph.spirit.cards import by_colour, spell
from companion.games.phasmagraph.state import YES_OR_NO, Draft, Question
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.words import stem

_ONE_OF_US = "sitter"
"""The sort of question that asks for one of the players."""


def reply(turn: Turn) -> Draft | None:
    """Return the spirit's answer to the open question, or None if its cards can say nothing true."""
    question, lexicon = turn.state.open_question, turn.book.lexicon
    stories.narrow(turn)
    if question.pair == YES_OR_NO:
        return _yes_or_no(turn, question)
    key = f"{question.about}: {gist(turn.book, question.text)}"
    if question.pair:
        return _this_or_that(turn, question, key)
    if words := _particulars(turn, question):
        draft = _best_of(turn, words)
        return draft and replace(draft, tags=_story(turn).tags)
    if question.about == _ONE_OF_US or question.about in lexicon.one_of:
        return _exclusive_word(turn, question, key)
    return _any_true_word(turn, question.about, key)


def _yes_or_no(turn: Turn, question: Question) -> Draft | None:
    """Answer by colour. If no card has the colour of the true answer, spell a word that means it."""
    memory, claim = turn.state.secret, truth.claim_in(turn, question)
    allowing = {word: truth.stories_allowing(turn, claim, word == "yes") for word in YES_OR_NO}
    possible = [word for word in YES_OR_NO if allowing[word]]
    draft = by_colour(turn, possible, YES_OR_NO)
    word = draft.words[0] if draft else possible[0]
    memory.stories = allowing[word]
    truth.believe(turn, claim, word == "yes")
    return draft or spell(turn, turn.book.lexicon.replies[word])


def _this_or_that(turn: Turn, question: Question, key: str) -> Draft | None:
    """Choose one of the two words that the question offers, or say that neither is true."""
    memory, pair = turn.state.secret, question.pair
    claims = {word: truth.claim_for(turn, question, word) for word in pair}
    allowing = {word: truth.stories_allowing(turn, claims[word], True) for word in pair}
    possible = [word for word in pair if allowing[word]]
    if not possible:
        words = turn.book.lexicon.replies["neither"]
        return spell(turn, words, 1) or _contrast(turn, words) or spell(turn, words)
    if memory.said.get(key) in possible:
        possible = [memory.said[key]]
    draft = by_colour(turn, possible, pair) or spell(turn, possible)
    word = memory.said[key] = draft.words[0] if draft else possible[0]
    memory.stories = allowing[word] or memory.stories
    for one in sorted(pair, key=word.__eq__):
        truth.believe(turn, claims[one], one == word)
    return draft or _in_other_words(turn, word, pair)


def _in_other_words(turn: Turn, word: str, pair: tuple[str, ...]) -> Draft | None:
    """Give a word that no card has the colour or the length for: by a synonym, or as "former" or "latter"."""
    same, other = turn.book.vocabulary.same, next(one for one in pair if one != word)
    places = ("latter", "former") if pair.index(word) else ("former", "latter")
    pairs = (*zip(same.get(word, ()), same.get(other, ()), strict=False), places)
    spelled = spell(turn, turn.book.lexicon.replies.get(word) or same.get(word, ()))
    return spelled or next(filter(None, (by_colour(turn, one[:1], one) for one in pairs)), None)


def _any_true_word(turn: Turn, about: str, key: str) -> Draft | None:
    """Answer from a list whose words are all true together, either of any spirit or of this one's story."""
    memory, lexicon = turn.state.secret, turn.book.lexicon
    from_story = about not in lexicon.any_spirit
    words = _story(turn).words.get(about, ()) if from_story else _allowed(turn, lexicon.any_spirit[about])
    again = [memory.said[key]] if memory.said.get(key) in words else []
    draft = spell(turn, again, 1) or _best_of(turn, words)
    if draft is None:
        return None
    memory.said[key] = draft.words[0]
    return replace(draft, tags=lexicon.stories[memory.stories[0]].tags) if from_story else draft


def _exclusive_word(turn: Turn, question: Question, key: str) -> Draft | None:
    """Answer from a list whose words rule each other out, so that a question keeps the first that it gets."""
    said, lexicon = turn.state.secret.said, turn.book.lexicon
    if key in said:
        return spell(turn, [said[key]]) or _contrast(turn, [said[key]]) or spell(turn, lexicon.replies["same"])
    words = _allowed(turn, lexicon.one_of.get(question.about, ()))
    names = [sitter.name.lower() for sitter in turn.state.people if sitter.name.isalpha()]
    draft = spell(turn, names if question.about == _ONE_OF_US else [], 1) or _best_of(turn, words)
    if draft:
        said[key] = draft.words[0]
    return draft


def _best_of(turn: Turn, words: Sequence[str]) -> Draft | None:
    """Prefer a new word on one card, then any word on any cards, and then a contrast."""
    unsaid = [word for word in words if word not in turn.state.secret.said.values()]
    return spell(turn, unsaid, 1) or spell(turn, words) or _contrast(turn, words)


def _contrast(turn: Turn, words: Sequence[str]) -> Draft | None:
    """Make a new pair of a true word and a false one, such as "river, not attic", which even an ace can play."""
    about, lexicon = turn.state.open_question.about, turn.book.lexicon
    in_stories = [word for story in lexicon.stories.values() if not story.tags for word in story.words.get(about, ())]
    # A surname is set against another surname.
    stories_lists = [story.particulars for story in lexicon.stories.values()]
    narrower = turn.book.questions.parts.get(guesses.NAME, ())
    sorts = [sort for sort in narrower if any(set(words) == set(lists.get(sort, ())) for lists in stories_lists)]
    in_stories = [word for lists in stories_lists for sort in sorts for word in lists.get(sort, ())] or in_stories
    of_its_sort = in_stories or lexicon.one_of.get(about) or lexicon.replies["unlike"]
    false = [word for word in _allowed(turn, of_its_sort) if len(word) > 3 and word not in turn.state.colours]
    true = _true_stems(turn, about)
    false = [word for word in false if stem(word) not in true]
    for word in sorted(words, key=lambda word: abs(len(word) - 6)):
        others = [other for other in false if other != word and (other not in words or about in lexicon.one_of)]
        if others and (draft := by_colour(turn, [word], (word, turn.chance.pick(others)))):
            return draft
    return None


def _allowed(turn: Turn, words: Iterable[str]) -> list[str]:
    """Return the words that belong to no theme that the table has ruled out."""
    barred = {word for theme in turn.state.setup.ruled_out for word in turn.book.lexicon.themes.get(theme, ())}
    return [word for word in words if word not in barred]


def _particulars(turn: Turn, question: Question) -> Sequence[str]:
    """Return the story's words for a narrow question about itself, such as its surname or the month of its death."""
    sort = question.naming if question.naming in turn.book.questions.parts.get(question.about, ()) else None
    if sort is None and guesses.is_about_the_death(turn.book, question):
        sort = question.about
    if not any(sort in story.particulars for story in turn.book.lexicon.stories.values()):
        return ()
    return _story(turn).particulars.get(str(sort), ())


def _true_stems(turn: Turn, about: str) -> set[str]:
    """Return what a contrast must not deny: whatever the spirit's story says of the part that was asked about."""
    ids, parts = turn.state.secret.stories, turn.book.questions.parts
    part = next((part for part, sorts in parts.items() if about in sorts), about)
    return guesses.true_stems(turn.book, stories.as_told(turn, ids[0]), part) if len(ids) == 1 else set()


def _story(turn: Turn) -> Story:
    """Commit the spirit to one story, and return it."""
    id = turn.pick_least_met(turn.state.secret.stories)
    turn.state.secret.stories = [id]
    return stories.as_told(turn, id)
