"""What `companion check` finds in a book that loads."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from companion.core.errors import CompanionError
from companion.core.moves import Phrasing
from companion.gamekit.checks import line_faults
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.passages import entry_of, head_of, line_of
from companion.games.murderous_ghosts.phrasings import OPTION
from companion.games.murderous_ghosts.prompts import HER_CHOICE, HER_DRAW, MC_TURN
from companion.games.murderous_ghosts.state import State
from companion.rulebook.lines import SLOT

_NAMED_BY_THE_RULES = (
    *("rule.*", "refuse.*", "status.*", "hint.*", "heard.*", "inquiry.*", "desk.*", "epilogue.*", "ending.*"),
    *(
        "deed.*",
        "how-to-play",
        "prompt.mc",
        "prompt.hers",
        "prompt.pick",
        "prompt.dread",
        "prompt.second",
        "prompt.draw.*",
        "prompt.turn-up.*",
    ),
    *(f"*.{kind}.*" for kind in ("closer", "known", "fact", "thing", "toward", "about", "subject", "answered")),
    *("*.stays", "*.own"),
)
_NUMBERED = ("trace", "clue", "remedy", "way")


def check_place(book: Book, state: State) -> None:
    for name, known in ((state.haunting, book.hauntings), (state.room, book.rooms), (state.at, book.passages)):
        if name not in known and name not in (MC_TURN, HER_DRAW, HER_CHOICE):
            raise CompanionError(f"This game stands at '{name}', which its rulebook has lost; put it back to go on.")


def faults(book: Book) -> Iterator[str]:
    reached, stack = {"start"}, ["start", "48"]
    while stack:
        id = stack.pop()
        reached.add(id)
        stack.extend(set(book.passages[id].targets(id)) - reached)
    yield from (f"Nothing leads to the passage '{id}'." for id in book.passages if id not in reached)
    wanted = set(_wanted_lines(book))
    yield from (f"The line '{id}' is missing." for id in sorted(wanted - book.lines.keys()) if "*" not in id)
    patterns = [*_NAMED_BY_THE_RULES, *(id for id in wanted if "*" in id)]
    optional = {line for id in book.passages for line in (line_of(id), f"prompt.{id}")}
    general = {kind + id.removeprefix(head_of(id)) for id in wanted for kind in ("ghost", "room")}
    for id in book.lines:
        name = id.removeprefix("human.").removeprefix("plain.").removeprefix("human.")
        groups = (known.startswith(f"{name}.") for known in (general | wanted if id.startswith("plain.") else ()))
        if not (name in wanted or name in optional or name in general or any(groups)) and not any(
            fnmatchcase(name, pattern) for pattern in patterns
        ):
            yield f"The line '{id}' is never said."
    for id in book.lines:
        if (aspect := id.partition(".about.")[2]) and aspect not in (*book.aspects, "answered"):
            yield f"The line '{id}' is never said: aspects.yaml has no '{aspect}'."
    yield from _unspoken(book)
    yield from line_faults(book.lines, book.about.themes)
    yield from book.owned.faults()


def _unspoken(book: Book) -> Iterator[str]:
    for id, haunting in book.hauntings.items():
        said = " ".join(wording for _, _, line in haunting.all_lines() for wording in line.say)
        for after in (*(order.after for order in haunting.orders), *(asked.after for asked in haunting.questions)):
            if after not in said:
                yield f"The ghost of '{id}' never says '{after}'."


def _wanted_lines(book: Book) -> Iterator[str]:
    """With a `*` where only play can tell."""
    values: dict[str, set[str]] = {"entrance": {"arrive", "dark"}, "sighting": {"appears", "returns"}}
    values["presence"] = {"alone", "haunted"}
    values |= {"haunting": set(book.hauntings), "room": set(book.rooms)} | {key: {"*"} for key in _NUMBERED}
    references = [question.line for question in book.questions.values()]
    for id, passage in book.passages.items():
        references += [f"{said}.*" if said.startswith("recall.") else said for said in passage.say]
        references += [f"prompt.{id}"] if passage.ask else []
        references += [f"prompter.{entry_of(id)}"] if passage.leads is not None else []
        if (pick := passage.pick) and pick.among in book.choices:
            values.setdefault(pick.into, set()).update(book.choices[pick.among] if pick.go else pick.routes)
            references += [f"does.{pick.among}.{option}" for option in book.choices[pick.among] if pick.two]
    for reference in references:
        ids = [reference]
        for key in SLOT.findall(reference):
            ids = [id.replace(f"{{{key}}}", value) for id in ids for value in values.get(key, {"*"})]
        yield from ids


def phrasings(book: Book) -> Iterator[Sequence[Phrasing]]:
    for passage in book.passages.values():
        if (pick := passage.pick) and pick.among in book.choices:
            yield [book.choices[pick.among][id] for id in (book.choices[pick.among] if pick.go else pick.routes)]
    yield from ([way.phrasing() for way in room.ways.values()] for room in book.rooms.values())
    yield from ([remedy.phrasing() for remedy in haunting.remedies.values()] for haunting in book.hauntings.values())
    yield list(book.choices["sounds"].values())
    yield from ([phrasing] for id, phrasing in book.sentences.items() if phrasing.label != OPTION)
