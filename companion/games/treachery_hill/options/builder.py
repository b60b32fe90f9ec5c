"""Making this game's sentences into options."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.core.moves import Option, Standing
from companion.gamekit.options import Example, OptionBuilder, Slots
from companion.games.treachery_hill.state import Guest
from companion.kit.text.english import number_name

_FLAGS = ("together", "leads", "door", "lock", "all", "onward", "lethal", "openly", "back", "sent", "rests", "mine")
FIXED_SLOTS: dict[str, Slots] = {
    **{f"/{flag}": {flag: True} for flag in _FLAGS},
    "use-clues/without": {"without": True},
    "/first": {"place": 0},
    "/second": {"place": 1},
    "/third": {"place": 2},
    "/last": {"place": -1},
    "/succeed": {"succeeds": True},
    "/fail": {"succeeds": False},
    "/killer": {"ace": True},
    "/innocent": {"ace": False},
}
COSTLY = (
    "assault",
    "escape",
    "call-night",
    "leave",
    "stop-game",
    "show",
    "killer",
    "ectoplasm",
    "answer",
    "day-length",
)


class Builder(OptionBuilder):
    def offer(self, id: str, examples: Iterable[Example] = ({},), seat: str | None = None) -> Iterator[Option]:
        """Yield the sentence as a listed option, unless there is no legal move to be an example of it."""
        if examples := list(examples):
            yield self.listed(id, examples, seat=seat)

    def questions(self, *intents: str) -> Iterator[Option]:
        return self.variants(*intents, standing=Standing.ALWAYS, query=True)

    def only_to_refuse(self, id: str) -> Option:
        """Return an option that is known well enough for the rules to say why not, but is no rival to a legal move."""
        option, phrasing = self.unlisted(id, Standing.ALWAYS), self.sentences[id]
        say, aside = (tuple(one for one in ways if "{words}" not in one) for ways in (phrasing.say, phrasing.aside))
        return replace(option, phrasing=replace(phrasing, say=say, aside=aside, means=()))


def needs_context(id: str) -> bool:
    """Return whether a sentence has its meaning only after a certain prompt, as "I'll read it" does."""
    return "/unnamed" in id


def is_reply(id: str) -> bool:
    """Return whether a sentence only supplies what a held move lacks, as "fail" does."""
    return id.endswith("/reply")


def guest_examples(guests: list[Guest], slot: str = "guest") -> list[dict[str, str]]:
    return [{slot: guest.called} for guest in guests]


def number_examples(numbers: Iterable[int]) -> list[dict[str, str]]:
    return [{"number": number_name(number)} for number in numbers]
