"""What `companion check` finds in a rulebook that loads."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from companion.core.moves import Phrasing
from companion.gamekit.checks import line_faults
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.book import OPTION, Book
from companion.games.murderous_ghosts.passages import Pick, entry_of, head_of, line_of
from companion.rulebook.lines import SLOT

_STORYLET_MOMENTS = ("again", "still", "dismissed", "recast", "glimmer", "confirmed", "unconfirmed")
_SAID_BY_THE_CODE = (
    *("rule.*", "refuse.*", "status.*", "hint.*", "heard.*", "inquiry.*", "desk.*", "epilogue.*", "ending.*", "deed.*"),
    *(f"{owner}{moment}.*" for owner in ("", "*.") for moment in _STORYLET_MOMENTS),
    *("menu.*", "*.role.*", "*.deduction.*", "*.crisis.*"),
    *("how-to-play", "*.stays", "*.own", "lending.*", "lent.*", "world.*"),
    *(f"prompt.{kind}" for kind in ("mc", "hers", "pick", "dread", "second", "draw.*", "turn-up.*")),
    *(f"*.{kind}.*" for kind in ("closer", "known", "fact", "thing", "toward", "about", "subject", "answered")),
)


def faults(book: Book) -> Iterator[str]:
    yield from _unreachable_passages(book)
    wanted = set(_wanted_lines(book))
    yield from (f"The line '{id}' is missing." for id in sorted(wanted - book.lines.keys()) if "*" not in id)
    yield from _unsaid_lines(book, wanted)
    yield from _unspoken_words(book)
    yield from line_faults(book.lines, book.about.themes)
    yield from book.imported.faults()


def phrasings(book: Book) -> Iterator[Sequence[Phrasing]]:
    """Yield each set of options that can be on offer together."""
    for passage in book.passages.values():
        if (pick := passage.pick) and pick.among in book.choices:
            yield [book.choices[pick.among][id] for id in _options_of(book, pick)]
    yield from ([way.phrasing() for way in room.ways.values()] for room in book.rooms.values())
    yield from ([remedy.phrasing() for remedy in haunting.remedies.values()] for haunting in book.hauntings.values())
    yield list(book.choices["sounds"].values())
    yield from ([phrasing] for phrasing in book.borrowing.sentences.values())
    yield from ([phrasing] for phrasing in book.sentences.values() if phrasing.label != OPTION)


def _options_of(book: Book, pick: Pick) -> list[str]:
    return list(book.choices[pick.among] if pick.go else pick.routes)


def _unreachable_passages(book: Book) -> Iterator[str]:
    reached, stack = set(), ["start", str(rules.STOP)]
    while stack:
        id = stack.pop()
        reached.add(id)
        stack.extend(set(book.passages[id].targets(id)) - reached)
    yield from (f"Nothing leads to the passage '{id}'." for id in book.passages if id not in reached)


def _wanted_lines(book: Book) -> Iterator[str]:
    """Yield the id of every line that the passages and questions need, with a `*` for what only play can tell."""
    values = {
        "haunting": set(book.hauntings),
        "room": set(book.rooms),
        "entrance": {"arrive", "dark"},
        "sighting": {"appears", "returns"},
        "presence": {"alone", "haunted"},
    }
    references = [question.line + ".yes" * bool(question.properties) for question in book.questions.values()]
    for id, passage in book.passages.items():
        references += [f"{said}.*" if said.startswith("recall.") else said for said in passage.say]
        if passage.ask:
            references.append(f"prompt.{id}")
        if passage.leads is not None:
            references.append(f"prompter.{entry_of(id)}")
        if (pick := passage.pick) and pick.among in book.choices:
            values.setdefault(pick.into, set()).update(_options_of(book, pick))
            references += [f"does.{pick.among}.{option}" for option in book.choices[pick.among] if pick.two]
    for reference in references:
        ids = [reference]
        for key in SLOT.findall(reference):
            ids = [id.replace(f"{{{key}}}", value) for id in ids for value in values.get(key, {"*"})]
        yield from ids


def _unsaid_lines(book: Book, wanted: set[str]) -> Iterator[str]:
    """Yield a fault for each line that neither a passage nor the code could ever say."""
    patterns = [*_SAID_BY_THE_CODE, *(id for id in wanted if "*" in id)]
    patterns += [f"*.{id}" for id in wanted if id.startswith("recall.")]
    optional = {line for id in book.passages for line in (line_of(id), f"prompt.{id}")}
    usable = wanted | {kind + id.removeprefix(head_of(id)) for id in wanted for kind in ("ghost", "room")}
    for id in book.lines:
        name = id.removeprefix("human.").removeprefix("plain.").removeprefix("human.")
        # A plain line may stand in for a whole group of lines.
        is_stand_in = id.startswith("plain.") and any(line.startswith(f"{name}.") for line in usable)
        if not (name in usable or name in optional or is_stand_in or any(fnmatchcase(name, one) for one in patterns)):
            yield f"The line '{id}' is never said."
    for id in book.lines:
        if (aspect := id.partition(".about.")[2]) and aspect not in (*book.aspects, "answered"):
            yield f"The line '{id}' is never said: aspects.yaml has no '{aspect}'."


def _unspoken_words(book: Book) -> Iterator[str]:
    """Yield a fault for each order, question or role that is tied to words which its ghost never says."""
    for id, haunting in book.hauntings.items():
        said = " ".join(wording for _, _, line in haunting.all_lines() for wording in line.say)
        afters = [order.after for order in haunting.orders] + [asked.after for asked in haunting.questions]
        for after in afters + [role.after for role in haunting.roles.values()]:
            if after not in said:
                yield f"The ghost of '{id}' never says '{after}'."
