"""The companion as a spirit: an answer from its story, on cards that it really holds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.core.game import Chance
from companion.games.phasmagraph import rules, truth
from companion.games.phasmagraph.book import THE_DEATH, Book
from companion.games.phasmagraph.medium import least_met
from companion.games.phasmagraph.questions import YES_OR_NO, gist
from companion.games.phasmagraph.state import Offer, Question, State

_ONE_OF_US = "sitter"


def card_to_lay(hand: Sequence[str]) -> str:
    """A face-down card has to be used, so it keeps back the low ones, which spell least."""
    return max(hand, key=lambda card: (rules.letters_for([card]) > 2, -rules.letters_for([card])))


class Spirit:
    """One answer. Giving it changes `state.secret`."""

    def __init__(self, book: Book, state: State, chance: Chance, question: Question) -> None:
        self._book, self._state, self._chance, self._question = book, state, chance, question
        self._secret, self._lexicon = state.secret, book.lexicon
        self._gist = f"{question.about}: {gist(book, question.text)}"
        self._plays = rules.plays(state, state.sitter(state.companion))
        stories = self._lexicon.stories
        allowed = [id for id in stories if not set(stories[id].tags) & set(state.setup.ruled_out)]
        unused = [id for id in allowed if id not in state.met]
        self._secret.stories = [id for id in self._secret.stories if id in stories] or unused or allowed

    def answer(self) -> Offer | None:
        pair = self._question.pair
        return self._yes_or_no() if pair == YES_OR_NO else self._either(pair) if pair else self._word()

    def _yes_or_no(self) -> Offer | None:
        claim = truth.claim_in(self._book, self._question)
        allowing = {word: truth.stories_allowing(self._book, self._secret, claim, word == "yes") for word in YES_OR_NO}
        possible = [word for word in YES_OR_NO if allowing[word]]
        offer = self._on_a_colour(possible, YES_OR_NO)
        word = offer.words[0] if offer else possible[0]
        self._secret.stories, self._secret.beliefs[claim.id] = allowing[word], word == "yes"
        return offer or self._spelled(self._lexicon.replies[word])

    def _either(self, pair: tuple[str, ...]) -> Offer | None:
        secret = self._secret
        claims = {word: truth.claim_for(self._book, self._question, word) for word in pair}
        allowing = {word: truth.stories_allowing(self._book, secret, claims[word], True) for word in pair}
        possible = [word for word in pair if allowing[word]]
        if not possible:
            words = self._lexicon.replies["neither"]
            return self._spelled(words, 1) or self._contrast(words) or self._spelled(words)
        possible = [secret.said[self._gist]] if secret.said.get(self._gist) in pair else possible
        offer = self._on_a_colour(possible, pair) or self._spelled(possible)
        word = secret.said[self._gist] = offer.words[0] if offer else possible[0]
        secret.stories = allowing[word] or secret.stories
        secret.beliefs |= {claims[other].id: False for other in pair} | {claims[word].id: True}
        return offer or self._in_other_words(word, next(other for other in pair if other != word))

    def _in_other_words(self, word: str, other: str) -> Offer | None:
        """It has neither the colour of the true word, nor its length."""
        same, replies = self._book.vocabulary.same, self._lexicon.replies
        places = ("latter", "former") if self._question.pair.index(word) else ("former", "latter")
        pairs = (*zip(same.get(word, ()), same.get(other, ()), strict=False), places)
        spelled = self._spelled(replies.get(word) or same.get(word, ()))
        return spelled or next(filter(None, (self._on_a_colour(pair[:1], pair) for pair in pairs)), None)

    def _word(self) -> Offer | None:
        about, said, lexicon = self._question.about, self._secret.said, self._lexicon
        if about == _ONE_OF_US or about in lexicon.one_of:
            return self._one_of(about)
        words = self._allowed(lexicon.any_spirit[about]) if about in lexicon.any_spirit else self._story_words(about)
        fresh = [word for word in words if word not in said.values()]
        again = [said[self._gist]] if self._gist in said else []
        offer = self._spelled(again, 1) or self._spelled(fresh, 1) or self._spelled(words) or self._contrast(words)
        if offer is None:
            return None
        said[self._gist] = offer.words[0]
        return (
            offer if about in lexicon.any_spirit else replace(offer, tags=lexicon.stories[self._secret.stories[0]].tags)
        )

    def _one_of(self, about: str) -> Offer | None:
        """These words rule each other out, so the first is the only one."""
        said = self._secret.said
        if self._gist in said:
            word = [said[self._gist]]
            return self._spelled(word) or self._contrast(word) or self._spelled(self._lexicon.replies["same"])
        names = [sitter.name.lower() for sitter in self._state.people if sitter.name.isalpha()]
        words = self._allowed(self._lexicon.one_of.get(about, ()))
        if self._question.claim == THE_DEATH:
            told = {*self._story_words("time"), *self._story_words("place")}
            words = [word for word in words if word in told] or words
        fresh = [word for word in words if word not in said.values()]
        offer = self._spelled(names * (about == _ONE_OF_US), 1) or self._spelled(fresh, 1)
        offer = offer or self._spelled(words) or self._contrast(words)
        if offer:
            said[self._gist] = offer.words[0]
        return offer

    def _allowed(self, words: Iterable[str]) -> list[str]:
        barred = {word for theme in self._state.setup.ruled_out for word in self._lexicon.themes.get(theme, ())}
        return [word for word in words if word not in barred]

    def _story_words(self, about: str) -> tuple[str, ...]:
        story = least_met(self._secret.stories, self._state, self._chance)
        self._secret.stories = [story]
        self._state.met += [story] * (story not in self._state.met)
        return self._lexicon.stories[story].words.get(about, ())

    def _spelled(self, words: Iterable[str], most_cards: int = rules.MOST_CARDS) -> Offer | None:
        fits = [(play, word) for word in words for play in self._plays if rules.letters_for(play) == len(word)]
        fewest = min((len(play) for play, _ in fits), default=most_cards + 1)
        if fewest > most_cards:
            return None
        cards, word = self._chance.pick([fit for fit in fits if len(fit[0]) == fewest])
        return Offer(self._state.companion, cards, words=(word,), spelled=True, secret=True)

    def _on_a_colour(self, words: Sequence[str], pair: Sequence[str]) -> Offer | None:
        """On its lowest card, which it is gladdest to change."""
        known = any(set(pair) <= set(choice) for choice in self._state.choices)
        for play in sorted((play for play in self._plays if len(play) == 1), key=rules.letters_for):
            for word in words:
                others = () if known else tuple(other for other in pair if other != word)
                offer = Offer(self._state.companion, play, words=(word,), others=others, secret=True)
                try:
                    if rules.verdict(self._state, offer)[1]:
                        return offer
                except rules.Foul:
                    continue
        return None

    def _contrast(self, words: Sequence[str]) -> Offer | None:
        """An ace or a two spells little, but any card can choose between two words: "river, not attic"."""
        about, lexicon, colours = self._question.about, self._lexicon, self._state.colours
        stories = [story for story in lexicon.stories.values() if not story.tags]
        false = [word for story in stories for word in story.words.get(about, ())] or lexicon.one_of.get(about, ())
        false = [
            word for word in self._allowed(false or lexicon.replies["unlike"]) if len(word) > 3 and word not in colours
        ]
        for word in sorted(words, key=lambda word: abs(len(word) - 6)):
            others = [other for other in false if other != word and (other not in words or about in lexicon.one_of)]
            if others and (offer := self._on_a_colour([word], (word, self._chance.pick(others)))):
                return offer
        return None
