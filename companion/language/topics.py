"""Which of a scene's topics a question is about: by the things that it names, then by its meaning."""

from collections.abc import Sequence

from companion.core.moves import Topic
from companion.language.embedding import Embedder
from companion.language.words import plain, words_of

NAMED = 0.45
"""What naming one of a topic's nouns adds to its nearness in meaning."""
OWNED = 0.1
ENOUGH = 0.42


def _stem(word: str) -> str:
    return word.removesuffix("s").removesuffix("e") if len(word) > 3 else word


def topic_of(question: str, topics: Sequence[Topic], embedder: Embedder | None) -> str | None:
    stems = {_stem(word) for word in words_of(question)}
    named = {topic.id for topic in topics if any(_stem(plain(noun)) in stems for noun in topic.nouns)}
    particular = any(topic.id in named and not topic.general for topic in topics)

    def score(topic: Topic) -> float:
        near = embedder.nearness(question, topic.means) if embedder else 0.0
        weight = 0.5 if topic.general and particular else 1.0
        owned = 0.0 if not topic.whose else -OWNED if stems.isdisjoint(map(_stem, topic.whose)) else OWNED
        return weight * (near + NAMED * (topic.id in named) + owned)

    best = max(topics, key=score, default=None)
    return best.id if best and score(best) >= ENOUGH else None
