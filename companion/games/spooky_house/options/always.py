"""The options that are understood whatever has been asked. More of them open as the house and the family are made."""

from collections.abc import Iterator

from companion.core.moves import Option, Standing
from companion.gamekit.options import OptionBuilder
from companion.games.spooky_house import children, rules
from companion.games.spooky_house.moves import hands, moving_in
from companion.games.spooky_house.options.asked import SIDES
from companion.games.spooky_house.status import ALWAYS_ANSWERED
from companion.games.spooky_house.turn import Turn

HABITS = ("journal", "files", "casts", "proximity", "checks-each-hand", "sums")


def options(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    is_over = turn.task.what == "nothing"
    yield from map(build.query, (*ALWAYS_ANSWERED, "last-entry/all", "last-entry/first", "last-entry/before"))
    holds_words = turn.state.set_aside and turn.phase is not None
    yield build.unlisted("write-it", Standing.ALWAYS if holds_words else Standing.NOT_NOW)
    if turn.state.house:
        yield build.query("recall/written", trusted=True)
    if is_over:
        if turn.phase is not None:
            yield from _always(build, "add/last", "add", "add/literal")
        return
    yield from _from_the_start(turn, build)
    if not turn.state.family:
        yield from _always(build, "habit/journal/off")
        return
    yield from _with_a_family(turn, build)
    if turn.is_playing:
        yield from _in_play(turn, build)
    elif turn.task.what == "write":
        yield from _editing(build)


def _always(build: OptionBuilder, *ids: str) -> Iterator[Option]:
    return (build.unlisted(id, Standing.ALWAYS) for id in ids)


def _from_the_start(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield from _always(build, "stop-game", "oracle")
    yield build.query("rule-out/children", slots={"theme": children.THEME}, acts=True)
    if children.names_among(turn.people):
        yield build.query("rule-out/child", slots={"theme": children.THEME}, acts=True)
    yield build.query("not-okay/break")
    if turn.task.what not in ("side", "door"):
        yield from _always(build, "dealer/virtual" if turn.real_cards else "dealer/real")
    if turn.state.house:
        yield from _always(build, "rename-house")


def _with_a_family(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield from _always(build, "change", "add-room")
    if not turn.family.succumbed:
        yield build.unlisted("pet", Standing.ALWAYS, trusted=True)
    if turn.household and not turn.family.succumbed:
        yield build.unlisted("remove", Standing.ALWAYS, costly=True)
    if turn.people and not turn.family.succumbed:
        yield from (build.unlisted(id, Standing.ALWAYS, trusted=True) for id in ("amend/pronouns", "amend/age"))
        yield build.unlisted("rename-person", Standing.ALWAYS)
    yield build.query("read-back")
    for variant, topic in _answers_to_change(turn).items():
        yield build.unlisted(f"ask-again/{variant}", Standing.ALWAYS, slots={"topic": topic})
    yield from _always(build, *(f"side/{side}" for side in SIDES))
    for switch in ("on", "off"):
        yield from _always(build, f"recordings/{switch}", *(f"habit/{habit}/{switch}" for habit in HABITS))


def _answers_to_change(turn: Turn) -> dict[str, str]:
    """Return the topics that may be asked again, by the variant of `ask-again` that names each."""
    if turn.phase is None:
        topics = [topic for topic in turn.family.answers if f"ask-again/{topic}" in turn.book.sentences]
        latest = topics[-1] if topics else None
    else:
        topics = [*moving_in.HOUSE_TOPICS, *moving_in.FAMILY_TOPICS]
        # Until a card is turned, "that answer" is the one that the phase has opened with.
        latest = hands.RECALLED[turn.phase] if len(turn.family.pile) == len(rules.pile(turn.phase)) else None
    return {topic: topic for topic in topics} | ({"latest": latest} if latest else {})


def _editing(build: OptionBuilder) -> Iterator[Option]:
    yield from _always(build, "add", "add/literal", "scratch", "scratch-about", "scratch/all", "scratch-several")
    yield from _always(build, "scratch-several/two", "scratch-from", "scratch-from/after", "scratch-entry")
    yield build.query("read-back/whole")


def _in_play(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    yield from _editing(build)
    yield from _always(build, "proximity", "file", "forget", "summarise", "skip-journal")
    yield build.unlisted("newcomer", Standing.ALWAYS, trusted=True)
    if not turn.real_cards:
        yield from _always(build, f"habit/whole-hands/{'off' if turn.state.habits.whole_hands else 'on'}")
    yield build.query("experience")
    yield build.unlisted("give-in", Standing.ALWAYS, confirm=True)
    if turn.state.level is None:
        yield from _always(build, "basement")
