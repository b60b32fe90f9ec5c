"""Which of a scene's topics some words are about: by the things named, the rarer words, and the meaning."""

from collections import Counter
from collections.abc import Sequence

from companion.core.moves import Topic, Value
from companion.kit.text.english import one_line
from companion.kit.text.words import stems_in, words_of
from companion.language.language import Language
from companion.language.model import reader
from companion.language.reading import Reading
from companion.language.templates.grammar import Grammar

# A topic's score is its cosine with the words, adjusted by these.
_NOUN_BONUS = 0.4
_SHARED_WORD_BONUS = 0.2
_OWNER_BONUS = 0.12
_RECENT_BONUS = 0.28
_OTHER_ADDRESSEE_PENALTY = 0.4

_SAME_QUESTION_COSINE = 0.75
_MIN_SCORE = 0.38
_MIN_CUED_COSINE = 0.5


def names_a_thing(text: str, topics: Sequence[Topic], language: Language) -> bool:
    """Return whether `text` has a noun of any topic that is not a general one."""
    telling = stems_in(text) - stems_in(*language.talk.common)
    return any(telling & stems_in(*topic.nouns) for topic in topics if not topic.general)


def best_topic(text: str, topics: Sequence[Topic], language: Language, subject: Value = "") -> tuple[str | None, float]:
    """Return the id of the topic that `text` is about, or None, and the best score even if that was too low."""
    talk, said = language.talk, stems_in(text)
    telling = said - stems_in(*talk.common)
    named = {topic.id: telling & stems_in(*topic.nouns) for topic in topics}
    particular = names_a_thing(text, topics, language)
    mentions = {topic.id: telling & stems_in(*topic.means) - named[topic.id] for topic in topics if not topic.general}
    # A word that many topics have says little about any of them.
    spread = Counter(word for stems in (*mentions.values(), *named.values()) for word in stems)

    addressee = next((topic.subjects for topic in topics if topic.fallback), ())
    to_someone = subject in addressee

    pointing = bool(said & stems_in(*talk.pointers, "your", "the"))

    def score(topic: Topic) -> float:
        near = language.embedder.nearness(text, topic.means) if language.embedder else 0.0
        is_owned, is_theirs = topic.whose or topic.subjects, subject in topic.subjects or said & stems_in(*topic.whose)
        if topic.general and near >= _SAME_QUESTION_COSINE and (is_theirs or not is_owned):
            return near + _NOUN_BONUS
        near += _NOUN_BONUS * min(1.25, sum(0.75 + 0.25 / spread[word] for word in named[topic.id]))
        near += _SHARED_WORD_BONUS * min(1.5, sum(1 / spread[word] for word in mentions.get(topic.id, ())))
        if is_owned:
            near += _OWNER_BONUS if is_theirs else -_OWNER_BONUS * (1 + 4 * topic.general)
        # Whoever is spoken to should answer, unless the words point at a thing.
        if to_someone and topic.subjects != addressee and not (named[topic.id] and pointing):
            near -= _OTHER_ADDRESSEE_PENALTY
        if topic.recent and not particular and said & stems_in(*talk.pointers):
            near += _RECENT_BONUS
        return near * (0.65 if topic.general and particular and not (topic.sense and named[topic.id]) else 1.0)

    most, best = max(((score(topic), topic.id) for topic in topics), key=lambda pair: pair[0], default=(0.0, None))
    if most >= _MIN_SCORE:
        return best, most
    return next((topic.id for topic in topics if topic.fallback and to_someone), None), most


def cued_topics(text: str, topics: Sequence[Topic], language: Language) -> dict[str, Value]:
    """Return, by slot, the nearest of the cued topics that have a noun in `text`, if it is near enough."""
    said, embedder = stems_in(text), language.embedder
    if embedder is None:
        return {}
    near = [(embedder.nearness(text, one.means), one) for one in topics if one.cued and said & stems_in(*one.nouns)]
    return {one.slot: one.id for cosine, one in sorted(near, key=lambda pair: pair[0]) if cosine >= _MIN_CUED_COSINE}


def with_topics(grammar: Grammar, text: str, reading: Reading) -> Reading:
    """Return the reading with what its words are about, and whether they ask something."""
    option, trained = reading.option, reader.can_read(grammar, text)
    marked: dict[str, Value] = {"asks": True} if text.rstrip().endswith("?") else {}
    slots = reader.classes(grammar, text, reading) if trained else marked
    by_likeness = {topic.slot for topic in option.topics if topic.slot == "topic" or not (trained or topic.cued)}
    by_likeness |= {topic.slot for topic in option.topics if topic.by_likeness}
    slots |= cued_topics(text, option.topics, grammar.language)
    for slot in sorted(by_likeness, key=lambda slot: slot != "subject"):
        topics = [topic for topic in option.topics if topic.slot == slot]
        if id := best_topic(text, topics, grammar.language, slots.get("subject", ""))[0]:
            slots[slot] = id
    if "point" in slots:
        slots["point"] = " ".join(word for word in words_of(str(slots["point"])) if grammar.language.weight(word) == 1)
    if option.is_about_the_scene:
        slots["words"] = one_line(text).rstrip(".?!")
    return reading.with_slots(**{**slots, **option.move.slots})
