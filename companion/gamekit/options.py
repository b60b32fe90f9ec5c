"""Making a rulebook's sentences into the options that a game offers."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from companion.core.moves import Move, Option, Phrasing, Standing, Value

Slots = Mapping[str, Value]
Example = str | Mapping[str, object]
"""One legal move as a sentence, or the values that make the option's label into one."""


@dataclass(frozen=True)
class OptionBuilder:
    """Sentences are named by id: `draw`, or a variant such as `draw/afresh`, whose intent is `draw` too."""

    sentences: Mapping[str, Phrasing]
    fixed_slots: Mapping[str, Slots] = field(default_factory=dict)
    """What a variant adds to its move, by the sentence's whole id, or by a slash and one word of it: `/afresh`."""
    costly: Collection[str] = ()
    """The intents that would hurt if they were misheard."""

    def unlisted(
        self,
        id: str,
        standing: Standing = Standing.ASKED,
        *,
        slots: Slots | None = None,
        seat: str | None = None,
        **flags: Any,
    ) -> Option:
        """Return an option that is understood but not offered. With a `seat`, it is that player's secret move."""
        intent, *variants = id.split("/")
        keys = (*(f"/{variant}" for variant in variants), id)
        fixed = {name: value for key in keys for name, value in self.fixed_slots.get(key, {}).items()}
        flags.setdefault("costly", intent in self.costly)
        return Option(Move(intent, {**fixed, **(slots or {})}, seat), self.sentences[id], standing, **flags)

    def listed(self, id: str, examples: Iterable[Example] = ({},), **how: Any) -> Option:
        """Return an option that is offered, with one example for each legal move. By default that is its label."""
        label = self.sentences[id].label
        said = tuple(one if isinstance(one, str) else filled(label, one) for one in examples)
        return self.unlisted(id, examples=said, **how)

    def query(self, id: str, standing: Standing = Standing.ALWAYS, **how: Any) -> Option:
        """Return a question that gets an answer and changes nothing."""
        return self.unlisted(id, standing, query=True, **how)

    def variants(self, *intents: str, **how: Any) -> Iterator[Option]:
        """Yield every sentence of these intents, unlisted."""
        return (self.unlisted(id, **how) for id in self.ids(*intents))

    def ids(self, *intents: str) -> list[str]:
        """Return the id of every sentence of these intents."""
        return [id for intent in intents for id in self.sentences if id.partition("/")[0] == intent]


def filled(label: str, values: Mapping[str, object]) -> str:
    """Return a label with its slots filled. `{guest:target}` takes `target` if that is given, or else `guest`."""
    text, *rest = label.split("{")
    for slot, _, after in (part.partition("}") for part in rest):
        kind, _, name = slot.partition(":")
        # A user's copy of a rulebook may have a slot that the game never fills, and that must not stop the game.
        text += f"{values.get(name, values.get(kind, f'{{{slot}}}'))}{after}"
    return text
